// The types that describe a rule. A model is a rule that is written in YAML, with named species. A
// History rule is a two-state rule with extra states that mark cells, such as those that once lived.

/**
 * How a state is counted and drawn. Each `species` of a model has its own count, plot line and
 * colour. A rule table's `numbered` states have their own colours, but are counted together. A
 * History rule's `mark` is drawn, but not counted.
 */
export type StateRole = 'empty' | 'life' | 'dying' | 'species' | 'numbered' | 'mark';

export const STARTING_PLACES = ['centre', 'left', 'right', 'top', 'bottom'] as const;
export type StartingPlace = (typeof STARTING_PLACES)[number];

export interface CellState {
  readonly name: string;
  readonly plural: string;
  /** True if the name takes "a" or "an", as wolf does and grass does not. */
  readonly isCountable?: boolean;
  /** Its character in a text grid; empty for the late states of a very long Generations rule. */
  readonly symbol: string;
  readonly role: StateRole;
  /** The share of the cells that it gets in a random start. */
  readonly share: number;
  /** In a random start, exactly this many of the cells that the shares leave empty get it. */
  readonly count?: number;
  /** In a random start, it replaces this share of another state's cells. */
  readonly of?: { readonly state: number; readonly share: number };
  /** In a random start, it covers this cell or edge. */
  readonly at?: StartingPlace;
  /** True for a state of a model's ground: a second layer, whose states come after all the others. */
  readonly isGround?: boolean;
  /** True if, after births and deaths, the cell moves at random to a free cell next to it. */
  readonly wanders?: boolean;
  /** A colour's name, or `#rrggbb`. Without one, the theme chooses. */
  readonly colour?: string;
}

/** A number in a rule that can be changed by name. */
export interface RuleParameter {
  readonly name: string;
  readonly value: number;
  /** The value in the text that the rule was read from. */
  readonly written: number;
  /** The range and step that suit a slider. Other values may be allowed too. */
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly isWhole: boolean;
  /** True if the parameter only affects a random start, and not a world that is already running. */
  readonly isForStart: boolean;
}

/**
 * A rule is plain data, so that it can be sent to another thread. Its behaviour belongs to its
 * family, which `rules/registry.ts` finds by the `family` field.
 */
export interface Rule {
  readonly family: string;
  /** The notation that files and JSON carry. */
  readonly name: string;
  readonly states: readonly CellState[];
  /** The bits of a neighbourhood that count as neighbours (see neighbourhood.ts). */
  readonly neighbours: number;
  /** The radius of the neighbourhood, for a rule that looks beyond the 3x3 square. */
  readonly range?: number;
  /** Odd and even generations step differently, so only an even period is a true repeat. */
  readonly alternates?: boolean;
  /** A pattern that is turned or flipped may behave differently. */
  readonly isDirected?: boolean;
  /** Cells have ages, numbers or ground besides their states (see cells/attributes.ts). */
  readonly hasAttributes?: boolean;
  /** Whatever the rule has that needs a bounded board, such as `turns`. */
  readonly boundedFeatures?: readonly string[];
  /** For a History rule, the underlying two-state rule that its live cells follow. */
  readonly live?: Rule;
  /** Maps the state numbers in a pattern file to this rule's states, if the two differ. */
  readonly statesInFiles?: readonly number[];
  /** The definition of a rule that its name does not define: a rule file, or a model's YAML. */
  readonly text?: string;
  /** The full path of the file that it was read from. */
  readonly file?: string;
  readonly parameters?: readonly RuleParameter[];
  /** Likely mistakes in `text`, each with its line number. */
  readonly warnings?: readonly string[];
}

/** State 0, under every rule. */
export const EMPTY = 0;

/** The states that are counted separately. Only a model has any. */
export function speciesOf(rule: Rule): readonly CellState[] {
  return rule.states.filter(({ role }) => role === 'species');
}

/** The first state of a model's ground, which is the bare one, or undefined if there is no ground. */
export function bareGround(rule: Rule): number | undefined {
  const state = rule.states.findIndex(({ isGround }) => isGround);
  return state < 0 ? undefined : state;
}

export const hasSpecies = (rule: Rule): boolean => speciesOf(rule).length > 0;
export const hasWanderers = (rule: Rule): boolean => rule.states.some(({ wanders }) => wanders);
export const hasTwoStates = (rule: Rule): boolean => rule.states.length === 2;
export const hasMarks = (rule: Rule): boolean => rule.live !== undefined;
export const liveRule = (rule: Rule): Rule => rule.live ?? rule;
/** Does a cell's next state depend on nothing but the 3x3 square around it? */
export const isLocal = (rule: Rule): boolean => !rule.range && !rule.alternates;
/** Whether the bit-per-cell engines can run the rule. A model needs bytes even with two states. */
export const fitsInBits = (rule: Rule): boolean =>
  hasTwoStates(rule) && !hasSpecies(rule) && isLocal(rule);

/** Whether cells keep their meaning when one of these rules replaces the other. */
export function sameStates(a: Rule, b: Rule): boolean {
  return (
    a.states.length === b.states.length &&
    a.states.every(({ name }, state) => name === b.states[state].name)
  );
}
