// A sweep runs a model with every combination of some parameter values, and writes the populations
// as CSV. `prepareSweep` checks the options, and `runSweep` does the work. The caller holds the
// summary, and so has the results of the finished runs even after a failure.
import { chartAxes, sweepChart } from '../analysis/sweep/chart';
import { SweepSummary } from '../analysis/sweep/summary';
import {
  checkSweep,
  runCount,
  type RunUpdate,
  type Sweep,
  sweepHeader,
} from '../analysis/sweep/sweep';
import { parseVariation } from '../analysis/sweep/variation';
import { InputError, withErrorContext } from '../core/errors';
import { formatCount, formatThousands, parseCount } from '../core/numbers';
import { randomSeed } from '../core/random';
import { type Shard, SINGLE_SHARD } from '../core/shard';
import { runToCompletion } from '../core/work';
import { checkOutputs } from '../platform/files-writing';
import { Interrupted } from '../platform/interruptions';
import { chartFormatOf, saveChart } from '../platform/picture-files';
import { openTextOutput } from '../platform/text-output';
import { resultsInOrder } from '../platform/threads';
import { PAPER } from '../render/themes';
import { LIFE } from '../rules/registry';
import { threadLimit } from '../runtime/threads';
import type { OperationContext, Reporter } from './operation';
import {
  fileOption,
  listOption,
  type OptionValues,
  parsePositiveCount,
  required,
  valueOption,
} from './options';
import { THREAD_OPTIONS } from './thread-options';
import { resolveWorldOptions, WORLD_OPTIONS } from './world-options';

export const SWEEP_OPTIONS = {
  vary: listOption(
    'A list, like hunt=0.2,0.3, or FROM:TO:STEP, like hunt=0.1:0.5:0.1; may be repeated',
    parseVariation,
  ),
  runs: valueOption('Runs of each set of parameters; 1 unless set', parsePositiveCount),
  generations: {
    ...required(
      valueOption('How far each run goes', parseCount),
      'say how far to run, like -n 100',
    ),
    alias: 'n',
  },
  every: valueOption(
    'Generations between rows; only the last has one unless set',
    parsePositiveCount,
  ),
  csv: fileOption('Write the rows to this file, not to standard output'),
  plot: fileOption('Draw the means in this .png or .svg file'),
  ...THREAD_OPTIONS,
  ...WORLD_OPTIONS,
  rule: required(WORLD_OPTIONS.rule, 'name a model, like --rule Meadow'),
};

type SweepOptions = OptionValues<typeof SWEEP_OPTIONS>;

interface SweepContext extends OperationContext {
  /** Receives the CSV as it is made, header first, whether or not it also goes to a file. */
  onCsv?(lines: string): void;
}

/** Returns an empty summary of the sweep that the options describe, for `runSweep` to fill. */
export function prepareSweep(options: SweepOptions, reporter: Reporter): SweepSummary {
  const { vary: variations, generations, every, csv, plot } = options;
  const world = resolveWorldOptions(options, reporter);
  const { rule = LIFE, seed = randomSeed(), random = true } = world;
  const conflict = variations.find(({ name }) => options.set.some(([fixed]) => fixed === name));
  if (conflict) throw new InputError(`${conflict.name} has both --set and --vary; drop one`);
  if (options.shard && options.seed === undefined)
    throw new InputError('--shard needs a --seed, so that the shards belong to one sweep');
  const sweep: Sweep = {
    world: { ...world, rule, seed, random },
    variations,
    runsPerCombination: Number(options.runs ?? 1),
    generations,
    every,
    memoryBytes: options.memory,
  };
  checkSweep(sweep);
  checkOutputs({ '--csv': csv, '--plot': plot }, [rule.file]);
  if (plot) {
    // Both calls throw if the plot could not be drawn, which is best known before the runs start.
    chartFormatOf(plot);
    withErrorContext('--plot', () => chartAxes(sweep));
  }
  for (const { warning } of variations) if (warning) reporter.warn?.(warning);
  if (options.seed === undefined)
    reporter.note?.(`seed ${seed}; add --seed ${seed} to repeat this sweep`);
  return new SweepSummary(sweep);
}

/** A sweep that stops early keeps the rows that it has written, and plots the runs that finished. */
export async function runSweep(
  summary: SweepSummary,
  { csv, plot, shard = SINGLE_SHARD, threads = threadLimit() }: SweepOptions,
  context: SweepContext,
): Promise<void> {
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
    writeCsv(sweepHeader(sweep));
    for await (const updates of resultsInOrder<Sweep, number, RunUpdate>(batch)) {
      for (const { run, rows, progress, finalCounts } of updates) {
        writeCsv(rows);
        if (finalCounts) summary.add(run, finalCounts);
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
    if (plot && summary.runs > 0)
      runToCompletion(saveChart(plot, sweepChart(summary, PAPER), PAPER));
  }
}

/** Each shard takes consecutive runs, so the rows of all shards in order make up the whole sweep. */
function runsOfShard({ index, count }: Shard, total: number): [first: number, end: number] {
  const start = (shard: number): number => Number((BigInt(total) * BigInt(shard)) / BigInt(count));
  return [start(index), start(index + 1)];
}

function* range(first: number, end: number): Iterable<number> {
  for (let n = first; n < end; n++) yield n;
}
