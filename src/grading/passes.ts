// Holds each interpretation against a right program, until one passes.
import { InputError } from '../core/errors';
import { formatCount } from '../core/numbers';
import { isLocal, type Rule } from '../core/rule';
import { familyOf } from '../rules/registry';
import { sameSize } from './grid';
import { firstMisfit } from './mistakes/steps';
import type { CheckOptions } from './options';
import { countSteps, weaknessesOf } from './reports/warnings';
import { isPartial } from './transcripts/coverage';
import type { Interpretation } from './transcripts/interpretations';
import { type Trial, trialsOf } from './transcripts/trials';
import type { Fault, Verdict } from './verdict';

/** The unlikelier interpretations are dropped once those before them have this many cells. */
const MAX_CELLS_TRIED = 2 ** 25;
const MAX_INTERPRETATIONS = 400;

/** Refuses a rule under which grids cannot show whether a step is right. */
export function checkRuleIsDecidable(rule: Rule): void {
  const obstacle = isLocal(rule)
    ? familyOf(rule).grading?.obstacle?.(rule)
    : 'a step depends on more than the 3x3 square around each cell';
  if (obstacle) throw new InputError(`programs cannot be checked under ${rule.name}: ${obstacle}`);
}

interface Tried {
  readonly failed: Trial[];
  readonly faults: InputError[];
  /** Every step is there, and right. */
  pass?: Verdict;
  /** The first whose steps are right, but too few. */
  short?: Verdict;
  /** The first whose steps are right, but which leaves out other rows. */
  partial?: Interpretation;
  /** The first that has one grid. */
  lone?: Trial;
}

export function tryEach(interpretations: readonly Interpretation[], options: CheckOptions): Tried {
  const tried: Tried = { failed: [], faults: [] };
  const isShort = (trial: Trial): boolean => countSteps(stepsIn(trial), options).stopsEarly;
  let cells = 0;
  for (const interpretation of interpretations.slice(0, MAX_INTERPRETATIONS)) {
    if (cells > MAX_CELLS_TRIED) break;
    checkRuleIsDecidable(interpretation.rule);
    const trials = attempt(() => trialsOf(interpretation, options), tried.faults);
    cells += trials[0]?.run.grids.reduce((sum, { states }) => sum + states.length, 0) ?? 0;
    const stepping = trials.filter((trial) => stepsIn(trial) > 0);
    tried.lone ??= trials.find((trial) => stepsIn(trial) === 0);
    const passing = stepping
      .toSorted((a, b) => Number(isShort(a)) - Number(isShort(b)))
      .find(({ right, run }) => !firstMisfit(right, run));
    if (!passing) {
      tried.failed.push(...stepping);
    } else if (isPartial(interpretation) && !isAllThatWasAsked(passing, options)) {
      tried.partial ??= interpretation;
    } else {
      const verdict = passed(passing, stepping, options);
      if (!verdict.fault) return { ...tried, pass: verdict };
      tried.short ??= verdict;
    }
  }
  return tried;
}

/** Then no other line can be a part of the answer. */
const isAllThatWasAsked = (trial: Trial, { start, steps }: CheckOptions): boolean =>
  !!start && sameSize(trial.run.grids[0], start) && stepsIn(trial) === steps;

function attempt(make: () => Trial[], faults: InputError[]): Trial[] {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    faults.push(error);
    return [];
  }
}

export const stepsIn = ({ run }: Trial): number => run.grids.length - 1;

export const stoppingEarly = (
  trial: Trial,
  { steps = 0 }: CheckOptions,
): Fault['mistakes'][number] => ({
  kind: 'stops-early',
  description: `stopping after ${stepsIn(trial)} of ${formatCount(steps, 'step')}`,
});

export function passed(trial: Trial, rivals: readonly Trial[], options: CheckOptions): Verdict {
  const fits = (other: Trial): boolean =>
    other === trial ||
    (other.run.grids === trial.run.grids &&
      other.right.reading === trial.right.reading &&
      !firstMisfit(other.right, other.run));
  const edges = rivals.filter(fits).map(({ run }) => run.edges);
  const { stopsEarly, warnings } = countSteps(stepsIn(trial), options);
  if (!stopsEarly)
    return { trial, edges, fault: null, warnings: [...warnings, ...weaknessesOf(trial)] };
  const mistakes = [stoppingEarly(trial, options)];
  return {
    trial,
    edges,
    fault: { step: stepsIn(trial) + 1, comparison: null, mistakes },
    warnings,
  };
}
