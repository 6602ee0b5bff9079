// Statistics of the final counts of a sweep's runs, for each combination of parameter values.
import { formatThousands } from '../../core/numbers';
import { formatTable } from '../../render/text/table';
import { seriesNames, combinationOfRun, type Sweep, valuesOf } from './sweep';

/** The table should fit on a screen. The CSV has every result. */
const MAX_TABLE_ROWS = 25;

/** The mean and deviation of a series of counts, updated one count at a time by Welford's method. */
export class RunningStatistics {
  runs = 0;
  mean = 0;
  /** How many runs ended with a count of zero. */
  extinctions = 0;
  private sumOfSquares = 0;

  add(count: number): void {
    const delta = count - this.mean;
    this.mean += delta / ++this.runs;
    this.sumOfSquares += delta * (count - this.mean);
    if (count === 0) this.extinctions++;
  }

  /** The sample's standard deviation. */
  get deviation(): number {
    return this.runs > 1 ? Math.sqrt(this.sumOfSquares / (this.runs - 1)) : 0;
  }
}

export class SweepSummary {
  /** For each combination that has a finished run, the statistics of each of `seriesNames`. */
  readonly statistics = new Map<number, RunningStatistics[]>();
  runs = 0;

  constructor(readonly sweep: Sweep) {}

  add(run: number, finalCounts: readonly number[]): void {
    const combination = combinationOfRun(this.sweep, run);
    const statistics =
      this.statistics.get(combination) ?? finalCounts.map(() => new RunningStatistics());
    finalCounts.forEach((count, species) => statistics[species].add(count));
    this.statistics.set(combination, statistics);
    this.runs++;
  }

  /** The lines of a table of the means, and of how often each species died out. */
  table(): string[] {
    const { sweep, statistics } = this;
    const names = seriesNames(sweep).flatMap((name) => [name, 'died out']);
    const rows = [...statistics]
      .slice(0, MAX_TABLE_ROWS)
      .map(([combination, species]) => [
        ...valuesOf(sweep, combination).map(String),
        ...species.flatMap(({ mean, extinctions, runs }) => [
          formatMean(mean),
          `${extinctions}/${runs}`,
        ]),
      ]);
    const header = [...sweep.variations.map(({ name }) => name), ...names];
    const omitted = statistics.size - rows.length;
    return [
      `Means at generation ${formatThousands(sweep.generations)}, and the runs that ended with none:`,
      ...formatTable(
        [header, ...rows],
        header.map(() => 'right'),
      ),
      ...(omitted > 0 ? [`and ${formatThousands(omitted)} more in the CSV`] : []),
    ];
  }
}

const formatMean = (mean: number): string =>
  mean < 100 ? mean.toFixed(1) : formatThousands(Math.round(mean));
