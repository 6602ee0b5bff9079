/**
 * What part a state plays. Species are counted, plotted and painted apart; a rule
 * table's numbered states are painted apart, and counted together. A mark is painted, and not counted.
 */
export type StateRole = 'empty' | 'life' | 'dying' | 'species' | 'numbered' | 'mark';

export interface CellState {
  readonly name: string;
  readonly plural: string;
  /** Its name takes "a" or "an", as wolf does and grass does not. */
  readonly isCountable?: boolean;
  /** Its character in a text grid; empty for the late states of a very long Generations rule. */
  readonly symbol: string;
  readonly role: StateRole;
  /** The share of the cells that it gets in a random start. */
  readonly share: number;
  /** After births and deaths, it moves at random to a free cell next to it. */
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
  /** It shapes a random start, and does nothing to a world that is under way. */
  readonly isForStart: boolean;
}

/** Plain data, so that it can cross to another thread. Its family in `rules/` knows the rest. */
export interface Rule {
  readonly family: string;
  /** The notation that files and JSON carry. */
  readonly name: string;
  readonly states: readonly CellState[];
  /** The bits of a neighbourhood that count as neighbours (see neighbourhood.ts). */
  readonly neighbours: number;
  /** How far its neighbours reach, if that is not told by those bits. */
  readonly range?: number;
  /** Odd and even generations step differently, so only an even period is a true repeat. */
  readonly alternates?: boolean;
  /** A pattern that is turned or flipped may behave differently. */
  readonly isDirected?: boolean;
  /** Under a rule that only adds marks to another: the two-state rule of its odd states. */
  readonly live?: Rule;
  /** Its own state for each that a file may have, where those differ. */
  readonly statesInFiles?: readonly number[];
  /** The text that defines it, where its name does not: a model's YAML, with today's parameters. */
  readonly text?: string;
  /** The full path of the file that it was read from. */
  readonly file?: string;
  readonly parameters?: readonly RuleParameter[];
  /** What looks wrong in `text`, each with its line. */
  readonly warnings?: readonly string[];
}

/** State 0, under every rule. */
export const EMPTY = 0;

/** None where the rule has just a population. */
export function speciesOf(rule: Rule): readonly CellState[] {
  return rule.states.filter(({ role }) => role === 'species');
}

export const hasSpecies = (rule: Rule): boolean => speciesOf(rule).length > 0;
export const hasWanderers = (rule: Rule): boolean => rule.states.some(({ wanders }) => wanders);
export const hasTwoStates = (rule: Rule): boolean => rule.states.length === 2;
export const hasMarks = (rule: Rule): boolean => rule.live !== undefined;
export const liveRule = (rule: Rule): Rule => rule.live ?? rule;
/** Does a cell's next state depend on nothing but the 3x3 square around it? */
export const isLocal = (rule: Rule): boolean => !rule.range && !rule.alternates;
/** Only two plain states are kept at a bit a cell. Species take a byte, however few they are. */
export const fitsInBits = (rule: Rule): boolean =>
  hasTwoStates(rule) && !hasSpecies(rule) && isLocal(rule);

/** Can cells of one rule go on under the other? */
export function sameStates(a: Rule, b: Rule): boolean {
  return (
    a.states.length === b.states.length &&
    a.states.every(({ name }, state) => name === b.states[state].name)
  );
}
