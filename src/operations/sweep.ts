// A sweep runs a model with every combination of some parameter values, and writes the populations
// as CSV. `prepareSweep` checks the options, and `runSweep` does the work. The caller holds the
// summary, and so has the results of the finished runs even after a failure.
import { checkChart, sweepChart } from '../analysis/sweep/chart';
import { quantitiesNamed } from '../analysis/sweep/quantities';
import type { RunUpdate } from '../analysis/sweep/runner';
import { summaryColumns, SweepSummary } from '../analysis/sweep/summary';
import {
  checkColumns,
  checkSweep,
  isStartingDensity,
  runCount,
  type Sweep,
  sweepColumns,
} from '../analysis/sweep/sweep';
import { parseVariation } from '../analysis/sweep/variation';
import { InputError, withErrorContext } from '../core/errors';
import { formatCount, formatThousands, parseCount } from '../core/numbers';
import { randomSeed } from '../core/random';
import { type Shard, SINGLE_SHARD } from '../core/shard';
import { runToCompletion } from '../core/work';
import { sourceName } from '../platform/files-reading';
import { checkOutputs, isStandardOutput, writeAtomically } from '../platform/files-writing';
import { patternFile } from '../platform/pattern-files';
import { Interrupted } from '../platform/interruptions';
import { chartFormatOf, saveChart } from '../platform/picture-files';
import { openTextOutput, stdout } from '../platform/text-output';
import { resultsInOrder } from '../platform/threads';
import { PAPER } from '../render/themes';
import { LIFE, withParameters } from '../rules/registry';
import { sceneOf } from '../rules/setup';
import { threadLimit } from '../runtime/threads';
import { openPattern } from './open';
import type { OperationContext, Reporter } from './operation';
import {
  fileOption,
  listOption,
  type OptionValues,
  parsePositiveCount,
  required,
  valueOption,
} from './options';
import { toRle } from './save';
import { THREAD_OPTIONS } from './thread-options';
import { resolveWorldOptions, WORLD_OPTIONS } from './world-options';

export const SWEEP_OPTIONS = {
  vary: listOption(
    'A list, like hunt=0.2,0.3, or FROM:TO:STEP, like hunt=0.1:0.5:0.1; may be repeated. density varies the random start',
    parseVariation,
  ),
  runs: valueOption('Runs of each set of parameters; 1 unless set', parsePositiveCount),
  generations: {
    ...required(
      valueOption('How far each run goes, unless its model stops first', parseCount),
      'say how far to run, like -n 100',
    ),
    alias: 'n',
  },
  every: valueOption(
    'Generations between rows; only the last has one unless set',
    parsePositiveCount,
  ),
  csv: fileOption('Write the rows to this file, not to standard output'),
  summary: fileOption(
    "Write each combination's means, deviations and 95% confidence intervals to this file, or -",
  ),
  plot: fileOption('Draw the means in this .png or .svg file; with --every, against time'),
  series: listOption(
    "The counts and measures to plot, like sheep,wolves; a model's measures unless set",
    (text) => text.split(',').map((name) => name.trim()),
  ),
  ...THREAD_OPTIONS,
  ...WORLD_OPTIONS,
};

type SweepOptions = OptionValues<typeof SWEEP_OPTIONS>;

interface SweepContext extends OperationContext {
  /** Receives the CSV as it is made, header first, whether or not it also goes to a file. */
  onCsv?(lines: string): void;
}

/**
 * Returns an empty summary of the sweep that the options describe, for `runSweep` to fill. `source`
 * names the pattern that the runs start from, if they do not start at random.
 */
export function prepareSweep(
  source: string | undefined,
  options: SweepOptions,
  reporter: Reporter,
): SweepSummary {
  const { vary: variations, generations, every, plot } = options;
  const conflict = variations.find(({ name }) => options.set.some(([fixed]) => fixed === name));
  if (conflict) throw new InputError(`${conflict.name} has both --set and --vary; drop one`);
  if (options.shard && options.seed === undefined)
    throw new InputError('--shard needs a --seed, so that the shards belong to one sweep');
  const sweep: Sweep = {
    ...prepareStart(source, options, reporter),
    variations,
    runsPerCombination: Number(options.runs ?? 1),
    generations,
    every,
    sendsSamples: every !== undefined && plot !== undefined,
    memoryBytes: options.memory,
  };
  checkSweep(sweep);
  checkResults(sweep, source, options);
  const { seed } = sweep.world;
  for (const { warning } of variations) if (warning) reporter.warn?.(warning);
  if (options.seed === undefined)
    reporter.note?.(`seed ${seed}; add --seed ${seed} to repeat this sweep`);
  return new SweepSummary(sweep);
}

function prepareStart(
  source: string | undefined,
  options: SweepOptions,
  reporter: Reporter,
): Pick<Sweep, 'world' | 'pattern'> {
  const world = resolveWorldOptions(options, reporter, source ? [source] : []);
  const { seed = randomSeed() } = world;
  const pattern = source === undefined ? undefined : openPattern(source, world.rule, reporter);
  const rule = withParameters(world.rule ?? pattern?.rule ?? LIFE, world.parameters ?? []);
  const variesDensity = options.vary.some(({ name }) => isStartingDensity(name, rule));
  // Some names in the library, such as a model's, stand for a random start. Each run makes its own.
  if (source !== undefined && pattern && !pattern.randomStart) {
    if (variesDensity)
      throw new InputError('--vary density makes its own cells, so it cannot go with a pattern');
    const scene = withErrorContext(sourceName(source), () => sceneOf(pattern, { ...world, seed }));
    const saved = { rle: toRle(scene), board: scene.world.board, generation: scene.generation };
    return { world: { rule, seed }, pattern: saved };
  }
  if (!world.rule && !pattern && !variesDensity)
    throw new InputError('name a model, like --rule Meadow, or a pattern');
  if (variesDensity && typeof world.random === 'number')
    throw new InputError('density has both --random and --vary; drop one');
  const random = world.random ?? pattern?.randomStart ?? true;
  return { world: { ...world, parameters: undefined, rule, seed, random } };
}

/** Throws if a result could not be written or drawn, which is best known before the runs start. */
function checkResults(sweep: Sweep, source: string | undefined, options: SweepOptions): void {
  const { csv, summary, plot, series } = options;
  const inputs = [sweep.world.rule.file, source && patternFile(source)];
  checkOutputs({ '--csv': csv, '--summary': summary, '--plot': plot }, inputs);
  if (csv && summary && isStandardOutput(csv) && isStandardOutput(summary))
    throw new InputError('--csv and --summary cannot both go to standard output');
  if (summary) checkColumns(summaryColumns(sweep));
  withErrorContext('--series', () => quantitiesNamed(sweep, series.flat()));
  if (plot) {
    chartFormatOf(plot);
    withErrorContext('--plot', () => checkChart(sweep));
  } else if (series.length > 0) throw new InputError('--series needs --plot');
}

/** A sweep that stops early keeps its rows, and summarises and plots the runs that finished. */
export async function runSweep(
  summary: SweepSummary,
  options: SweepOptions,
  context: SweepContext,
): Promise<void> {
  const { csv, shard = SINGLE_SHARD, threads = threadLimit() } = options;
  const { sweep } = summary;
  const [first, end] = runsOfShard(shard, runCount(sweep));
  const batch = { worker: 'sweep', settings: sweep, jobs: range(first, end), threads };
  const output = csv ? openTextOutput(csv) : undefined;
  const writeCsv = (lines: string): void => {
    output?.write(lines);
    context.onCsv?.(lines);
  };
  let runsDone = 0;
  try {
    writeCsv(`${sweepColumns(sweep).join(',')}\n`);
    for await (const updates of resultsInOrder<Sweep, number, RunUpdate>(batch)) {
      for (const { run, rows, progress, result } of updates) {
        writeCsv(rows);
        if (result) summary.add(run, result.last, result.samples);
        runsDone = run - first + progress;
      }
      output?.flush();
      context.progress?.({
        text: `${formatThousands(summary.runs)} of ${formatCount(end - first, 'run')}`,
        fraction: runsDone / (end - first),
      });
      context.signal?.throwIfAborted();
    }
  } catch (error) {
    if (error instanceof InputError || error instanceof Interrupted)
      error.message += `; stopped after ${formatCount(summary.runs, 'whole run')}`;
    throw error;
  } finally {
    output?.close();
    if (summary.runs > 0) saveResults(summary, options);
  }
}

function saveResults(summary: SweepSummary, { summary: path, plot, series }: SweepOptions): void {
  if (path && isStandardOutput(path)) for (const line of summary.csv()) stdout.write(line);
  else if (path) runToCompletion(writeAtomically(path, summary.csv()));
  if (plot) runToCompletion(saveChart(plot, sweepChart(summary, series.flat(), PAPER), PAPER));
}

/** Each shard takes consecutive runs, so the rows of all shards in order make up the whole sweep. */
function runsOfShard({ index, count }: Shard, total: number): [first: number, end: number] {
  const start = (shard: number): number => Number((BigInt(total) * BigInt(shard)) / BigInt(count));
  return [start(index), start(index + 1)];
}

function* range(first: number, end: number): Iterable<number> {
  for (let n = first; n < end; n++) yield n;
}
