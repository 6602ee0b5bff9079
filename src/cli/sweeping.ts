// A sweep, from its first row to its table and plot.
import { sweepChart } from '../analysis/sweep/chart';
import { Summary } from '../analysis/sweep/summary';
import { type RunReport, type Sweep, sweepHeader } from '../analysis/sweep/sweep';
import { InputError } from '../core/errors';
import { formatCount, formatThousands } from '../core/numbers';
import { runToCompletion } from '../core/work';
import { saveChart } from '../platform/picture-files';
import { resultsInOrder } from '../platform/threads';
import { PAPER } from '../render/themes';
import { asideIsTerminal, openOutput, type Output, showAside } from './io/output';
import { ProgressLine, timeLeft } from './io/progress';
import { HeldSignals, Interrupted } from './io/signals';

export interface SweepPlan {
  /** The runs to make. */
  readonly stretch: readonly [first: number, end: number];
  readonly threads: number;
  readonly csv: string;
  readonly plot?: string;
}

/** A sweep that is stopped early keeps its rows, and still sums up the runs that ended. */
export async function carryOut(sweep: Sweep, plan: SweepPlan): Promise<void> {
  const output = openOutput(plan.csv);
  const summary = new Summary(sweep);
  try {
    output.write(sweepHeader(sweep));
    await makeRuns(summary, output, plan);
  } catch (error) {
    if (!(error instanceof InputError || error instanceof Interrupted)) throw error;
    sumUp(summary, plan);
    error.message += `; stopped after ${formatCount(summary.runs, 'whole run')}`;
    throw error;
  } finally {
    output.close();
  }
  sumUp(summary, plan);
}

async function makeRuns(summary: Summary, output: Output, plan: SweepPlan): Promise<void> {
  const [first, end] = plan.stretch;
  const total = end - first;
  const batch = {
    worker: 'sweep',
    settings: summary.sweep,
    jobs: numbers(first, end),
    threads: plan.threads,
  };
  const [signals, line] = [new HeldSignals(), new ProgressLine()];
  let done = 0;
  try {
    for await (const reports of resultsInOrder<Sweep, number, RunReport>(batch)) {
      for (const { run, rows, progress, finalCounts } of reports) {
        output.write(rows);
        if (finalCounts) summary.add(run, finalCounts);
        done = run - first + progress;
      }
      // The rows may be bound for the same screen.
      if (reports.some(({ rows }) => rows) && !output.isFile()) line.clear();
      output.flush();
      line.show(
        (seconds) =>
          `${formatThousands(summary.runs)} of ${formatCount(total, 'run')}, ${Math.floor((100 * done) / total)}%${timeLeft(seconds, done / total)}`,
      );
      await signals.check();
    }
  } finally {
    line.clear();
    signals.release();
  }
}

function* numbers(first: number, end: number): Iterable<number> {
  for (let n = first; n < end; n++) yield n;
}

function sumUp(summary: Summary, { plot }: SweepPlan): void {
  if (summary.runs === 0) return;
  if (asideIsTerminal()) showAside(`\n${summary.table().join('\n')}\n`);
  if (plot) runToCompletion(saveChart(plot, sweepChart(summary, PAPER), PAPER));
}
