// A family is a kind of rule, such as Life-like rules, rule tables or ecosystem models. Code
// outside this folder handles any rule through the Family interface defined here.
import type { Neighbourhood } from '../core/neighbourhood';
import type { Rule } from '../core/rule';

export interface NamedRule {
  readonly name: string;
  readonly notation: string;
  readonly description: string;
}

/** The states that a cell can be in next. There is more than one only where chance decides. */
export type Outcomes = readonly number[];

/** Computes a cell's next state from its state and a 9-bit mask of the cells in state 1. */
export type BitStepper = (state: number, aliveBits: number) => number;

/** One sentence of a rule's description for beginners. */
export interface RuleSentence {
  readonly text: string;
  /** A neighbourhood that illustrates the sentence, and its centre cell's next state. */
  readonly example?: { readonly before: Neighbourhood; readonly after: number };
  /** Neighbourhoods to draw below the sentence, each under its label. */
  readonly drawings?: readonly { readonly label: string; readonly cells: Neighbourhood }[];
}

/**
 * The rules with the fewest and the most birth and survival conditions under which a pattern
 * evolves identically.
 */
export interface RuleRange {
  readonly minRule: string;
  readonly maxRule: string;
  /** The same limits among isotropic rules, which distinguish arrangements of neighbours. */
  readonly minIsotropicRule?: string;
  readonly maxIsotropicRule?: string;
}

/** To add a family, implement this interface in a new folder and list it in registry.ts. */
export interface Family<R extends Rule = Rule> {
  readonly id: R['family'];
  /** The rules that the rule picker lists. Their names are accepted wherever a rule is. */
  named(): readonly NamedRule[];
  /** Parses a rule string. Returns null if the text is not in this family's notation. */
  parse(text: string): R | null;
  /** Parses the contents of a rule file. Returns null if they belong to another family. */
  parseText?(text: string): R | null;
  /** Whether the name is enough to restore the rule, so that a saved world can omit its text. */
  isSavedByName?(rule: R): boolean;
  /** Returns a copy of the rule with new parameter values. The caller has checked the names. */
  withParameters?(rule: R, values: ReadonlyMap<string, number>): R;
  /** Describes the whole rule in plain sentences. */
  describe(rule: R): RuleSentence[];
  /**
   * The possible next states of the centre cell, before any wanderer (a species that moves) takes
   * its move. The first is the state that results if no random transition fires. For a rule with a
   * range, `cells` may be a square larger than 3x3.
   */
  outcomes(rule: R, cells: Neighbourhood, generation?: bigint): Outcomes;
  /** Says in words what happens to the centre cell, and why. */
  explain(rule: R, cells: Neighbourhood, generation?: bigint): string;
  /** Whether randomness can affect any later generation, given each species' population. */
  usesChance(rule: R, counts: readonly bigint[]): boolean;
  /**
   * Whether a step might change nothing by chance, although a later step would change something.
   */
  mayIdleByChance?(rule: R, counts: readonly bigint[]): boolean;
  /** Finds a pattern's rule range. `seen` is non-zero for each neighbourhood that occurs in it. */
  range?(rule: R, seen: Uint8Array): RuleRange;
  /** Support for grading a student's implementation of the rule. */
  readonly grading?: GradingSupport<R>;
  /** A faster form of `outcomes`, for families in which only state 1 counts as a neighbour. */
  bitStepper?(rule: R): BitStepper;
}

/** A rule that someone might program by mistake for the one that was asked for. */
export interface MistakenRule {
  readonly kind: 'wrong-rule' | 'birth-order';
  readonly rule: Rule;
  /** What the program does, such as `a different rule, B36/S23`. */
  readonly description: string;
  /** Whether the mistake affects how wanderers (species that move) are born or die. */
  readonly affectsWanderers?: boolean;
}

/** A neighbourhood, and the next state that a student's program gave its centre cell. */
export type Observation = readonly [cells: Neighbourhood, next: number];

/** What a rule family provides for grading a student's implementation of one of its rules. */
export interface GradingSupport<R extends Rule = Rule> {
  /** The reason why printed grids cannot be graded under this rule, or undefined if they can. */
  ungradableReason?(rule: R): string | undefined;
  /** The variants of the rule that a student is likely to program by mistake. */
  likelyMistakes?(rule: R): MistakenRule[];
  /** Infers a similar rule that agrees with every observation, or returns null if none does. */
  inferRule?(rule: R, seen: Iterable<Observation>): MistakenRule | null;
  /**
   * A cell's outcomes, given how many neighbours it has in each state. A faulty program may count
   * more neighbours than a cell has. Returns null if the arrangement matters too.
   */
  outcomesFromCounts?(rule: R, state: number, counts: readonly number[]): Outcomes | null;
}
