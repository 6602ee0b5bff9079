// The statistics of one combination's runs at each generation that has a row, for a plot against
// time. A run that has stopped keeps its last values. If it were left out instead, the later means
// would describe only the longest runs. Combinations and `resultNames` are defined in sweep.ts.
import { RunningStatistics } from './statistics';

/** The values of a row of a sweep, one for each of `resultNames`. */
export interface Sample {
  /** The generations since the start of the run. */
  readonly elapsed: number;
  readonly values: readonly (number | null)[];
}

export interface TimePoint {
  readonly elapsed: number;
  readonly statistics: readonly RunningStatistics[];
}

export class TimeSeries {
  readonly points: TimePoint[] = [];
  /** The statistics of the runs' last rows, at the generation where the longest run ended. */
  end: TimePoint;

  constructor(valueCount: number) {
    const statistics = Array.from({ length: valueCount }, () => new RunningStatistics());
    this.end = { elapsed: 0, statistics };
  }

  /** Adds a whole run. Its `samples` are at the same generations as every other run's, until it ends. */
  add(samples: readonly Sample[], last: Sample): void {
    const { points, end } = this;
    // All the earlier runs had stopped by any generation that has no point yet.
    for (const { elapsed } of samples.slice(points.length))
      points.push({ elapsed, statistics: end.statistics.map((one) => one.clone()) });
    [...points, end].forEach(({ statistics }, index) => {
      const { values } = samples[index] ?? last;
      values.forEach((value, n) => statistics[n].add(value));
    });
    this.end = { ...end, elapsed: Math.max(end.elapsed, last.elapsed) };
  }

  /** The points from the start to `elapsed`, which is no earlier than the end of the longest run. */
  pointsUntil(elapsed: number): TimePoint[] {
    const { points, end } = this;
    const tail = [...new Set([end.elapsed, elapsed])].map((at) => ({ ...end, elapsed: at }));
    return [...points.filter((point) => point.elapsed < end.elapsed), ...tail];
  }
}
