// Statistics of a sweep's runs, for each combination of parameter values (see sweep.ts).
import { formatThousands } from '../../core/numbers';
import { formatTable } from '../../render/text/table';
import { experimentOf } from '../../rules/model/experiment';
import { formatMeasure } from '../experiment/run-monitor';
import type { RunningStatistics } from './statistics';
import {
  combinationOfRun,
  countNames,
  measureNames,
  resultNames,
  type Sweep,
  valuesOf,
} from './sweep';
import { type Sample, TimeSeries } from './time-series';

/** The table should fit on a screen. The CSV has every result. */
const MAX_TABLE_ROWS = 25;

export class SweepSummary {
  /** The results of each combination that has a finished run. */
  readonly combinations = new Map<number, TimeSeries>();
  runs = 0;

  constructor(readonly sweep: Sweep) {}

  /** Adds a run's last row and, for a plot against time, the samples that led to it. */
  add(run: number, last: Sample, samples: readonly Sample[] = []): void {
    const combination = combinationOfRun(this.sweep, run);
    const results = this.combinations.get(combination) ?? new TimeSeries(last.values.length);
    results.add(samples, last);
    this.combinations.set(combination, results);
    this.runs++;
  }

  /** The lines of the `--summary` file. A statistic that too few runs had a value for is left empty. */
  *csv(): Iterable<string> {
    const { sweep } = this;
    yield `${summaryColumns(sweep).join(',')}\n`;
    for (const [combination, { end }] of this.combinations) {
      const [population] = end.statistics;
      const figures = end.statistics.flatMap(({ runs, mean, deviation, marginOfError }) =>
        runs > 0 ? [mean, deviation, marginOfError].map(roundOff) : [null, null, null],
      );
      yield `${[...valuesOf(sweep, combination), population.runs, ...figures].join(',')}\n`;
    }
  }

  /** The lines of a table of the means, and of how often each species died out. */
  table(): string[] {
    const { sweep, combinations } = this;
    const [names, counts, measures] = [resultNames(sweep), countNames(sweep), measureNames(sweep)];
    const rows = [...combinations].slice(0, MAX_TABLE_ROWS).map(([combination, { end }]) => {
      const named = (name: string): RunningStatistics => end.statistics[names.indexOf(name)];
      return [
        ...valuesOf(sweep, combination).map(String),
        ...measures.map(named).map(({ mean, runs }) => formatMeasure(runs > 0 ? mean : null)),
        ...counts
          .map(named)
          .flatMap(({ mean, extinctions, runs }) => [formatMean(mean), `${extinctions}/${runs}`]),
      ];
    });
    const header = [
      ...sweep.variations.map(({ name }) => name),
      ...measures,
      ...counts.flatMap((name) => [name, 'died out']),
    ];
    const omitted = combinations.size - rows.length;
    return [
      `Means ${endOfRuns(this)}, and the runs that ended with none:`,
      ...formatTable(
        [header, ...rows],
        header.map(() => 'right'),
      ),
      ...(omitted > 0 ? [`and ${formatThousands(omitted)} more in the CSV`] : []),
    ];
  }
}

export const summaryColumns = (sweep: Sweep): string[] => [
  ...sweep.variations.map(({ name }) => name),
  'runs',
  ...resultNames(sweep).flatMap((name) => [`${name}_mean`, `${name}_sd`, `${name}_ci95`]),
];

/** Says when the last rows were taken, such as `at generation 500`. */
export function endOfRuns({ sweep: { world, pattern, generations } }: SweepSummary): string {
  if (experimentOf(world.rule).stop) return 'at their end';
  return `at generation ${formatThousands((pattern?.generation ?? 0n) + generations)}`;
}

/** Removes the rounding error that a running mean gathers, so that 2.9999999999999996 becomes 3. */
const roundOff = (value: number | null): number | null => value && Number(value.toPrecision(13));

const formatMean = (mean: number): string =>
  mean < 100 ? mean.toFixed(1) : formatThousands(Math.round(mean));
