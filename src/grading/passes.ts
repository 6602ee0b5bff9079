// Compares each interpretation of a transcript with a correct program, until one passes. A
// transcript is the text that a student's program printed, and an interpretation is one way to read
// it as grids (transcripts/interpretations.ts). A trial pairs an interpretation with a kind of
// edges and a simulated correct program (trials.ts).
import { InputError } from '../core/errors';
import { formatCount } from '../core/numbers';
import { isLocal, type Rule } from '../core/rule';
import { familyOf } from '../rules/registry';
import { sameSize } from './grid';
import { firstWrongStep } from './mistakes/steps';
import type { CheckOptions } from './options';
import { compareStepCount, weaknessesOf } from './reports/warnings';
import { isPartial } from './transcripts/coverage';
import type { Interpretation } from './transcripts/interpretations';
import { type Trial, trialsOf } from './trials';
import type { Fault, Verdict } from './verdict';

/**
 * To bound the time, less likely interpretations are skipped once this many cells have been tried.
 */
const MAX_CELLS_TRIED = 2 ** 25;
const MAX_INTERPRETATIONS = 400;

/** Refuses a rule under which grids cannot show whether a step is right. */
export function checkRuleIsDecidable(rule: Rule): void {
  const obstacle = isLocal(rule)
    ? familyOf(rule).grading?.ungradableReason?.(rule)
    : 'a step depends on more than the 3x3 square around each cell';
  if (obstacle) throw new InputError(`programs cannot be checked under ${rule.name}: ${obstacle}`);
}

/** The results of trying the interpretations, from the most plausible to the least. */
interface TrialResults {
  /** The trials that have a wrong step. */
  readonly failed: Trial[];
  /** Why some interpretations could not be tried at all. */
  readonly errors: InputError[];
  /** The verdict, if an interpretation has every step and all of them are correct. */
  pass?: Verdict;
  /** The verdict on the first interpretation whose steps are correct but too few. */
  tooFewSteps?: Verdict;
  /**
   * The first interpretation whose steps are correct, but which ignores other lines that look like
   * rows.
   */
  partial?: Interpretation;
  /** The first trial with only one grid, and so no step to check. */
  singleGrid?: Trial;
}

export function tryInterpretations(
  interpretations: readonly Interpretation[],
  options: CheckOptions,
): TrialResults {
  const results: TrialResults = { failed: [], errors: [] };
  const isShort = (trial: Trial): boolean =>
    compareStepCount(stepCountOf(trial), options).stopsEarly;
  let cells = 0;
  for (const interpretation of interpretations.slice(0, MAX_INTERPRETATIONS)) {
    if (cells > MAX_CELLS_TRIED) break;
    checkRuleIsDecidable(interpretation.rule);
    const trials = collectInputErrors(() => trialsOf(interpretation, options), results.errors);
    cells += trials[0]?.run.grids.reduce((sum, { states }) => sum + states.length, 0) ?? 0;
    const withSteps = trials.filter((trial) => stepCountOf(trial) > 0);
    results.singleGrid ??= trials.find((trial) => stepCountOf(trial) === 0);
    const passing = withSteps
      .toSorted((a, b) => Number(isShort(a)) - Number(isShort(b)))
      .find(({ correct, run }) => !firstWrongStep(correct, run));
    if (!passing) {
      results.failed.push(...withSteps);
    } else if (isPartial(interpretation) && !isAllThatWasAsked(passing, options)) {
      results.partial ??= interpretation;
    } else {
      const verdict = verdictOnCorrectSteps(passing, withSteps, options);
      if (!verdict.fault) return { ...results, pass: verdict };
      results.tooFewSteps ??= verdict;
    }
  }
  return results;
}

/** If a trial has just the requested size and steps, no ignored line can be part of the answer. */
const isAllThatWasAsked = (trial: Trial, { start, steps }: CheckOptions): boolean =>
  !!start && sameSize(trial.run.grids[0], start) && stepCountOf(trial) === steps;

function collectInputErrors(make: () => Trial[], errors: InputError[]): Trial[] {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    errors.push(error);
    return [];
  }
}

export const stepCountOf = ({ run }: Trial): number => run.grids.length - 1;

/** Describes stopping early as a mistake. */
export const earlyStopMistake = (
  trial: Trial,
  { steps = 0 }: CheckOptions,
): Fault['mistakes'][number] => ({
  kind: 'stops-early',
  description: `stopping after ${stepCountOf(trial)} of ${formatCount(steps, 'step')}`,
});

/**
 * Makes the verdict for a trial whose steps are all correct. It still has a fault if they are too
 * few. `alternatives` are the trials of the same interpretation, which show what other edges fit
 * too.
 */
export function verdictOnCorrectSteps(
  trial: Trial,
  alternatives: readonly Trial[],
  options: CheckOptions,
): Verdict {
  const fits = (other: Trial): boolean =>
    other === trial ||
    (other.run.grids === trial.run.grids &&
      other.correct.moveOrder === trial.correct.moveOrder &&
      !firstWrongStep(other.correct, other.run));
  const edges = alternatives.filter(fits).map(({ run }) => run.edges);
  const { stopsEarly, warnings } = compareStepCount(stepCountOf(trial), options);
  if (!stopsEarly)
    return { trial, edges, fault: null, warnings: [...warnings, ...weaknessesOf(trial)] };
  const mistakes = [earlyStopMistake(trial, options)];
  return {
    trial,
    edges,
    fault: { step: stepCountOf(trial) + 1, comparison: null, mistakes },
    warnings,
  };
}
