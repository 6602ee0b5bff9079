// What the runs of each setting came to.
import { formatThousands } from '../../core/numbers';
import { countedNames, settingOfRun, type Sweep, valuesOf } from './sweep';

const MAX_TABLE_ROWS = 25;

/** Of one species under one setting, by Welford's method. */
export class RunningStatistics {
  runs = 0;
  mean = 0;
  /** The runs that ended with none. */
  extinctions = 0;
  private squares = 0;

  add(count: number): void {
    const surprise = count - this.mean;
    this.mean += surprise / ++this.runs;
    this.squares += surprise * (count - this.mean);
    if (count === 0) this.extinctions++;
  }

  /** The sample's standard deviation. */
  get deviation(): number {
    return this.runs > 1 ? Math.sqrt(this.squares / (this.runs - 1)) : 0;
  }
}

export class Summary {
  /** For each setting that has had a run, a tally of each species. */
  readonly tallies = new Map<number, RunningStatistics[]>();
  runs = 0;

  constructor(readonly sweep: Sweep) {}

  add(run: number, finalCounts: readonly number[]): void {
    const setting = settingOfRun(this.sweep, run);
    const tallies = this.tallies.get(setting) ?? finalCounts.map(() => new RunningStatistics());
    finalCounts.forEach((count, species) => tallies[species].add(count));
    this.tallies.set(setting, tallies);
    this.runs++;
  }

  /** Lines of text: the means, and how often each species died out. */
  table(): string[] {
    const { sweep, tallies } = this;
    const names = countedNames(sweep).flatMap((name) => [name, 'died out']);
    const rows = [...tallies]
      .slice(0, MAX_TABLE_ROWS)
      .map(([setting, species]) => [
        ...valuesOf(sweep, setting).map(String),
        ...species.flatMap(({ mean, extinctions, runs }) => [
          meanText(mean),
          `${extinctions}/${runs}`,
        ]),
      ]);
    const left = tallies.size - rows.length;
    return [
      `Means at generation ${formatThousands(sweep.generations)}, and the runs that ended with none:`,
      ...aligned([[...sweep.variations.map(({ name }) => name), ...names], ...rows]),
      ...(left > 0 ? [`and ${formatThousands(left)} more in the CSV`] : []),
    ];
  }
}

const meanText = (mean: number): string =>
  mean < 100 ? mean.toFixed(1) : formatThousands(Math.round(mean));

function aligned(rows: readonly string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) => row.map((cell, column) => cell.padStart(widths[column])).join('  '));
}
