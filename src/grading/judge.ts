// The third stage of checking (see check.ts): gives the verdict that the trials (trials.ts) are
// evidence for. `right` needs every step decided. `wrong` needs a step that is missing or clearly
// wrong, or a grid of the wrong size. With evidence for neither, there is no verdict.
// An interpretation, or reading, is one way to read the text as grids (transcripts/interpretations.ts).
import { CHECK } from '../core/check-constants';
import { formatSize } from '../core/geometry';
import { earlyStop, wrongStepVerdict } from './diagnose';
import { sameGrid, sameSize, transposed } from './grid';
import { generationAt } from './mistakes/steps';
import { checkRuleIsDecidable, type CheckOptions } from './options';
import { warningsOn } from './reports/warnings';
import type { Interpretation } from './transcripts/interpretations';
import { stepCountOf, type Trial, trialsOf } from './trials';
import type { Fault, Verdict } from './verdict';

/** Returns the verdict, if there is one, and the trials that were made to reach it. */
export function judge(
  interpretations: readonly Interpretation[],
  options: CheckOptions,
): { verdict?: Verdict; trials: readonly Trial[] } {
  const trials = trialsUntilPass(interpretations, options);
  // A trial that may yet be right outweighs any number that have a wrong step.
  const isUndecided = trials.some(
    ({ problems }) => problems.length > 0 && problems.every((one) => one.relation === 'undecided'),
  );
  const verdict =
    right(trials, options) ??
    missingStep(trials, options) ??
    (isUndecided
      ? undefined
      : (transposition(interpretations, options) ??
        wrongSize(trials, options) ??
        wrongStepVerdict(trials, options) ??
        noStepAtAll(trials, options)));
  // Rows that were not read may be the very steps that seem to be wrong or missing.
  const isSound = !verdict?.fault || !verdict.trial.interpretation.skipsRows;
  return { verdict: isSound ? verdict : undefined, trials };
}

/** Tries the interpretations in order, until one passes or the limit on work is reached. */
function trialsUntilPass(all: readonly Interpretation[], options: CheckOptions): Trial[] {
  const trials: Trial[] = [];
  let cells = 0;
  for (const interpretation of all.slice(0, CHECK.interpretationsTried)) {
    checkRuleIsDecidable(interpretation.rule);
    const latest = trialsOf(interpretation, options);
    trials.push(...latest);
    const [first] = latest;
    cells += first.run.grids[0].states.length * (stepCountOf(first) + first.setAside.length + 1);
    if (cells > CHECK.cellsTried || latest.some((trial) => passes(trial, options))) break;
  }
  return trials;
}

/** Counts the steps that were asked for and are there. With a given start, later runs do not count. */
function stepsShown(trial: Trial, { start }: CheckOptions): number {
  const nextStart = trial.run.spans?.indexOf(0, 1) ?? -1;
  return start && nextStart > 0 ? generationAt(trial.run, nextStart) : stepCountOf(trial);
}

/** Without `--start`, the first grid may itself be a step, so one step fewer is enough. */
const stopsEarly = (trial: Trial, options: CheckOptions): boolean =>
  stepsShown(trial, options) < (options.steps ?? 0) - (options.start ? 0 : 1);

const hasRightSize = ({ interpretation }: Trial, { size }: CheckOptions): boolean =>
  !size || !interpretation.size || sameSize(interpretation.size, size);

/**
 * A few columns picked from a faulty output can happen to form a still life. So a grid that never
 * changes, and is too small to hold one cell's neighbours, counts only if its size was asked for.
 */
function mayBeCoincidence({ run }: Trial, { start, size }: CheckOptions): boolean {
  const [first] = run.grids;
  const isTiny = !!run.edges && Math.min(first.width, first.height) < 3;
  return isTiny && !start && !size && run.grids.every((grid) => sameGrid(grid, first));
}

/**
 * Part of a faulty output may be right when the whole is not. A partial reading therefore counts
 * only if it has just the steps that were asked for, from the given start.
 */
function hasOnlyRightSteps(trial: Trial, options: CheckOptions): boolean {
  const steps = stepCountOf(trial);
  const isComplete =
    !trial.interpretation.isPartial || (!!options.start && steps === options.steps);
  const isEvidence = steps > 0 && isComplete && !mayBeCoincidence(trial, options);
  return trial.problems.length === 0 && isEvidence && hasRightSize(trial, options);
}

const passes = (trial: Trial, options: CheckOptions): boolean =>
  hasOnlyRightSteps(trial, options) && !stopsEarly(trial, options);

function right(trials: readonly Trial[], options: CheckOptions): Verdict | undefined {
  const passing = trials
    .filter((one) => passes(one, options))
    .sort((a, b) => a.setAside.length - b.setAside.length);
  const [trial] = passing;
  if (!trial) return undefined;
  const edges = passing
    .filter(({ correct }) => correct.moveOrder === trial.correct.moveOrder)
    .filter(({ setAside }) => setAside.length === trial.setAside.length)
    .map(({ run }) => run.edges);
  return { trial, edges, fault: null, warnings: warningsOn(trial, options) };
}

function faultWithoutCells(trial: Trial, fault: Omit<Fault, 'comparison'>): Verdict {
  return { trial, edges: [trial.run.edges], fault: { ...fault, comparison: null }, warnings: [] };
}

function stoppedEarly(trial: Trial, options: CheckOptions): Verdict {
  const steps = stepsShown(trial, options);
  return faultWithoutCells(trial, { step: steps + 1, mistakes: [earlyStop(steps, options)] });
}

function missingStep(trials: readonly Trial[], options: CheckOptions): Verdict | undefined {
  const trial = trials.find((one) => hasOnlyRightSteps(one, options));
  return trial && stoppedEarly(trial, options);
}

/** A single grid shows that the program stopped, unless it is tall enough to be several grids. */
function noStepAtAll(trials: readonly Trial[], options: CheckOptions): Verdict | undefined {
  const trial = trials.find((one) => stepCountOf(one) === 0 && hasRightSize(one, options));
  if (!trial || !stopsEarly(trial, options)) return undefined;
  const { width, height } = trial.run.grids[0];
  const isOneGrid =
    options.start ?? options.size ?? height <= Math.min(2 * width, CHECK.tallestSingle);
  return isOneGrid ? stoppedEarly(trial, options) : undefined;
}

/**
 * Detects a program that swaps rows and columns throughout. Most rules are symmetric under that
 * swap, so it shows only by comparison with the given start.
 */
function transposition(all: readonly Interpretation[], given: CheckOptions): Verdict | undefined {
  if (!given.start) return undefined;
  const options = { ...given, start: transposed(given.start), size: undefined };
  const trial = trialsUntilPass(all, options).find((one) => hasOnlyRightSteps(one, options));
  const description = 'swapping rows and columns in reading or printing the grid';
  const mistakes = [{ kind: 'transposed', description }] as const;
  return trial && faultWithoutCells(trial, { step: 1, mistakes });
}

/** A size is clearly wrong if it is not the one asked for, or if it changes at every step. */
function wrongSize(trials: readonly Trial[], options: CheckOptions): Verdict | undefined {
  const asked = options.size ?? (options.steps === undefined ? undefined : options.start);
  const hasSizeAsked = ({ run }: Trial): boolean =>
    !!asked && run.grids.every((grid) => sameSize(grid, asked));
  if (trials.some(hasSizeAsked)) return undefined;
  for (const trial of trials) {
    const { run, problems, interpretation } = trial;
    const { guesses, symbols, blocks, isPartial } = interpretation;
    // Where blanks are cells, the text does not show where a grid ends.
    const isVisible = guesses.length === 0 && symbols.every(({ name }) => name !== ' ');
    if (!run.edges || !isVisible || isPartial || blocks.length < 2) continue;
    const resized = problems.filter(({ relation }) => relation === 'resized');
    const keepsChanging = resized.length > 1 && resized.length === run.grids.length - 1;
    const wanted = asked ?? run.grids[0];
    const step = run.grids.findIndex((grid) => !sameSize(grid, wanted));
    const found = run.grids[step];
    // "10 8" may be taken as rows and columns or as width and height, and either is fair.
    const isTurned = !options.start && found && sameSize(transposed(found), wanted);
    // Several grids that stand side by side are read as one wide grid.
    const mayBeSideBySide = found?.height === wanted.height && found.width % wanted.width === 0;
    if (!(asked ?? keepsChanging) || isTurned || mayBeSideBySide) continue;
    const remark = `Grid ${step} is ${formatSize(found)}, but it should be ${formatSize(wanted)}.`;
    return faultWithoutCells(trial, { step, mistakes: [], remark });
  }
}
