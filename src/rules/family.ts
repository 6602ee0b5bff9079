import type { Neighbourhood } from '../core/neighbourhood';
import type { Rule } from '../core/rule';
import type { GradingSupport } from './grading-support';

export interface NamedRule {
  readonly name: string;
  readonly notation: string;
  readonly description: string;
}

/** The states that a cell can be in next. There is more than one only where chance decides. */
export type Outcomes = readonly number[];

/** A cell's next state, from its own and the bits of the cells around it that are in state 1. */
export type BitStepper = (state: number, aliveBits: number) => number;

/** One statement of a rule, for a beginner. */
export interface RuleSentence {
  readonly text: string;
  /** A cell among its neighbours, and the state that the sentence gives it. */
  readonly example?: { readonly before: Neighbourhood; readonly after: number };
}

/** The rules with the fewest and the most conditions under which a pattern does just the same. */
export interface RuleRange {
  readonly minRule: string;
  readonly maxRule: string;
  /** Among the rules that tell arrangements of neighbours apart. */
  readonly minIsotropicRule?: string;
  readonly maxIsotropicRule?: string;
}

/** All that is known of a kind of rule. A new kind is a folder, and a line in registry.ts. */
export interface Family<R extends Rule = Rule> {
  readonly id: R['family'];
  /** What the rule picker offers. Each name also works wherever a rule does. */
  named(): readonly NamedRule[];
  /** Null for text that is not in this family's notation at all. */
  parse(text: string): R | null;
  /** Reads a rule's own text, from its file or a saved world. Null if that is not this family's. */
  parseText?(text: string): R | null;
  /** Can a saved world leave the rule's text out? */
  isSavedByName?(rule: R): boolean;
  /** The rule with other values for some of its parameters, all of which it has. */
  withParameters?(rule: R, values: ReadonlyMap<string, number>): R;
  /** The whole rule in plain sentences. */
  describe(rule: R): RuleSentence[];
  /**
   * Births and deaths, before any wanderer moves. The first outcome is the one without luck. Under
   * a rule with a range, `cells` may be a larger square.
   */
  outcomes(rule: R, cells: Neighbourhood, generation?: bigint): Outcomes;
  /** Says what becomes of the middle cell, and why. */
  explain(rule: R, cells: Neighbourhood, generation?: bigint): string;
  /** Can chance play a part from here on? `counts` has a figure for each species. */
  usesChance(rule: R, counts: readonly bigint[]): boolean;
  /** Might a step change nothing by luck alone, and the next one change something? */
  mayIdleByChance?(rule: R, counts: readonly bigint[]): boolean;
  /** `met` marks the neighbourhoods that a pattern has, by their bits. */
  range?(rule: R, met: Uint8Array): RuleRange;
  /** What helps in checking someone's own program. */
  readonly grading?: GradingSupport<R>;
  /** A quicker `outcomes`, for a family in which only state 1 counts as a neighbour. */
  bitStepper?(rule: R): BitStepper;
}
