// The geometry of the population plot, in dots. The same code serves braille and pixel output.
import type { Size } from '../core/geometry';
import { max } from '../core/numbers';

/** The lowest and highest count of each series over a range of generations. */
export interface PlotBucket {
  readonly lows: readonly number[];
  readonly highs: readonly number[];
}

/** A run's population history, divided into buckets of equally many generations. */
export interface PlotData {
  readonly start: bigint;
  readonly end: bigint;
  /** Each bucket covers 2^bucketBits generations. */
  readonly bucketBits: bigint;
  /** A bucket is undefined if a jump skipped all of its generations. */
  readonly buckets: readonly (PlotBucket | undefined)[];
  /** Some generations were not recorded, so the true peak may be higher than any bucket's. */
  readonly hasGaps: boolean;
}

export type Dot = readonly [x: number, y: number];

const MIN_SPAN = 10n;

/**
 * Returns up to `maxCount` round values above `low` and up to `high`. Their step is 1, 2 or 5 times
 * a power of ten.
 */
function roundValues(low: bigint, high: bigint, maxCount: number): bigint[] {
  const minStep = (high - low) / BigInt(Math.max(1, maxCount));
  const power = 10n ** BigInt(String(minStep).length - 1);
  const step = [power, 2n * power, 5n * power].find((one) => one >= minStep) ?? 10n * power;
  const first = low / step + 1n;
  return Array.from(
    { length: Number(high / step - first) + 1 },
    (_, n) => (first + BigInt(n)) * step,
  );
}

/** Returns the highest count of one series or, by default, of all of them. */
export function peakOf({ buckets }: PlotData, series?: number): bigint {
  const highOf = ({ highs }: PlotBucket): number =>
    series === undefined ? Math.max(...highs) : (highs[series] ?? 0);
  return BigInt(buckets.reduce((peak, one) => (one ? Math.max(peak, highOf(one)) : peak), 0));
}

/**
 * Maps a run onto a grid of dots. The lowest and highest counts are centred on the bottom and top
 * text rows, so that they line up with the axis labels.
 */
export class PlotScale {
  readonly span: bigint;
  private readonly low: number;
  private readonly high: number;

  /** `rows` is the number of text rows that the dots fill. */
  constructor(
    private readonly data: PlotData,
    private readonly dots: Size,
    private readonly isLog: boolean,
    readonly rows = dots.height,
  ) {
    let [low, high] = [Infinity, 0];
    for (const bucket of data.buckets) {
      for (const count of bucket?.lows ?? []) low = Math.min(low, count);
      for (const count of bucket?.highs ?? []) high = Math.max(high, count);
    }
    low = Math.min(low, high);
    // Counts are integers, so the range is widened until each row can have a different label.
    const spare = Math.max(0, rows - 1 - (high - low));
    this.low = Math.max(0, low - (spare >> 1));
    this.high = Math.max(high, this.low + rows - 1);
    this.span = max(MIN_SPAN, data.end - data.start);
  }

  x(generation: bigint): number {
    const doubled =
      ((generation - this.data.start) * BigInt(2 * (this.dots.width - 1))) / this.span;
    return Math.min(this.dots.width - 1, Number(doubled + 1n) >> 1);
  }

  y(count: number): number {
    const high = this.onAxis(this.high);
    const range = high - this.onAxis(this.low);
    const row = range > 0 ? ((high - this.onAxis(count)) / range) * (this.rows - 1) : 0;
    return Math.floor(((row + 0.5) * this.dots.height) / this.rows);
  }

  /** Returns the count at the middle of a text row. */
  countAt(row: number): bigint {
    const { low, high, rows } = this;
    if (row === 0 || row === rows - 1) return BigInt(row === 0 ? high : low);
    const between = (top: number, bottom: number): number =>
      top + (bottom - top) * (row / (rows - 1));
    const count = this.isLog
      ? Math.expm1(between(Math.log1p(high), Math.log1p(low)))
      : between(high, low);
    return BigInt(Math.round(count));
  }

  /**
   * Returns the generations to label, the most important first: both ends, then round ones between.
   */
  generations(wanted: number): bigint[] {
    const { start } = this.data;
    return [start + this.span, start, ...roundValues(start, start + this.span, wanted)];
  }

  /** Returns one series as a path that touches the lowest and highest count of every bucket. */
  path(series: number): Dot[] {
    const { start, buckets, bucketBits } = this.data;
    const path: Dot[] = [];
    buckets.forEach((bucket, index) => {
      if (!bucket) return;
      const x = this.x(start + (BigInt(index) << bucketBits) + ((1n << bucketBits) >> 1n));
      const low = this.y(bucket.lows[series]);
      const high = this.y(bucket.highs[series]);
      const before = path.at(-1)?.[1] ?? low;
      const near = Math.abs(before - low) <= Math.abs(before - high) ? low : high;
      path.push([x, near]);
      if (low !== high) path.push([x, near === low ? high : low]);
    });
    return path;
  }

  private onAxis(count: number): number {
    return this.isLog ? Math.log1p(count) : count;
  }
}
