import type { Neighbourhood } from '../core/neighbourhood';
import type { Rule } from '../core/rule';
import type { Outcomes } from './family';

/** A rule that someone might program by mistake for the one that was asked for. */
export interface MistakenRule {
  readonly kind: 'wrong-rule' | 'birth-order';
  readonly rule: Rule;
  /** What the program does, such as `a different rule, B36/S23`. */
  readonly description: string;
  /** The part of the correct rule that is left out, if that is the only mistake. */
  readonly omits?: string;
  /** Whether the mistake affects how wanderers (species that move) are born or die. */
  readonly isOfWanderers?: boolean;
}

/** A neighbourhood, and the next state that a student's program gave its centre cell. */
export type Observation = readonly [cells: Neighbourhood, next: number];

/** What a rule family provides for grading a student's implementation of one of its rules. */
export interface GradingSupport<R extends Rule = Rule> {
  /** The reason why printed grids cannot be graded under this rule, or undefined if they can. */
  obstacle?(rule: R): string | undefined;
  /** The variants of the rule that a student is likely to program by mistake. */
  misreadings?(rule: R): MistakenRule[];
  /** Infers a similar rule that agrees with every observation, or returns null if none does. */
  fitted?(rule: R, seen: Iterable<Observation>): MistakenRule | null;
  /**
   * A cell's outcomes, given how many neighbours it has in each state. A faulty program may count
   * more neighbours than a cell has. Returns null if the arrangement matters too.
   */
  byCounts?(rule: R, state: number, counts: readonly number[]): Outcomes | null;
}
