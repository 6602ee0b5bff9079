import type { Neighbourhood } from '../core/neighbourhood';
import type { Rule } from '../core/rule';
import type { Outcomes } from './family';

/** A rule that someone might program by mistake for the one that was asked for. */
export interface MistakenRule {
  readonly kind: 'wrong-rule' | 'birth-order';
  readonly rule: Rule;
  /** What the program does, such as `a different rule, B36/S23`. */
  readonly description: string;
  /** The part of the rule that it leaves out, if that is all that is wrong. */
  readonly omits?: string;
  /** It changes a rule by which wanderers are born or die. */
  readonly isOfWanderers?: boolean;
}

/** A cell among its neighbours, and the state that a program gave it. */
export type Observation = readonly [cells: Neighbourhood, next: number];

/** What a family knows that helps in marking someone's own program. */
export interface GradingSupport<R extends Rule = Rule> {
  /** Why printed grids cannot be checked under the rule, if they cannot. */
  obstacle?(rule: R): string | undefined;
  misreadings?(rule: R): MistakenRule[];
  /** A rule like this one that agrees with all that was seen, if there is one. */
  fitted?(rule: R, seen: Iterable<Observation>): MistakenRule | null;
  /**
   * A cell's outcomes from how many neighbours it has in each state, which may be more than fit
   * around it. Null where their arrangement matters.
   */
  byCounts?(rule: R, state: number, counts: readonly number[]): Outcomes | null;
}
