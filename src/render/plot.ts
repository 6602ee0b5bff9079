// The geometry of the population plot, in dots. The same code serves braille and pixel output.
import { max } from '../core/numbers';
import { roundAxis, roundBelow, roundStep, roundValues } from './ticks';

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

/** An axis with more rows than this is labelled on every second row. */
const MAX_ROWS_ALL_LABELLED = 6;

/** Returns the highest count of one series or, by default, of all of them. */
export function peakOf({ buckets }: PlotData, series?: number): bigint {
  const highOf = ({ highs }: PlotBucket): number =>
    series === undefined ? Math.max(...highs) : (highs[series] ?? 0);
  return BigInt(buckets.reduce((peak, one) => (one ? Math.max(peak, highOf(one)) : peak), 0));
}

/** Maps the generations of a run onto `length` dots. */
export class TimeAxis {
  private readonly span: bigint;

  constructor(
    private readonly data: PlotData,
    private readonly length: number,
  ) {
    this.span = max(MIN_SPAN, data.end - data.start);
  }

  position(generation: bigint): number {
    const doubled = ((generation - this.data.start) * BigInt(2 * (this.length - 1))) / this.span;
    return Math.min(this.length - 1, Number(doubled + 1n) >> 1);
  }

  /** Returns up to about `maxCount` round generations to label. */
  ticks(maxCount: number): bigint[] {
    return roundValues(this.data.start, this.data.start + this.span, maxCount);
  }

  /** Returns each bucket that has counts, with the position of its middle. */
  placedBuckets(): [position: number, bucket: PlotBucket][] {
    const { start, buckets, bucketBits } = this.data;
    const halfBucket = (1n << bucketBits) >> 1n;
    return buckets.flatMap((bucket, index) =>
      bucket ? [[this.position(start + (BigInt(index) << bucketBits) + halfBucket), bucket]] : [],
    );
  }
}

/** A labelled row of the axis of counts. Row 0 is the top one. */
interface CountTick {
  readonly row: number;
  readonly count: bigint;
}

/**
 * Maps counts onto rows of text. The axis is widened to round numbers, which lie at the middles of
 * the bottom and top rows.
 */
export class CountAxis {
  readonly ticks: readonly CountTick[];
  private readonly low: number;
  private readonly high: number;

  constructor(
    { buckets }: PlotData,
    readonly rows: number,
    private readonly isLog: boolean,
  ) {
    let [lowest, highest] = [Infinity, 0];
    for (const bucket of buckets) {
      for (const count of bucket?.lows ?? []) lowest = Math.min(lowest, count);
      for (const count of bucket?.highs ?? []) highest = Math.max(highest, count);
    }
    const [low, high] = [BigInt(Math.min(lowest, highest)), BigInt(highest)];
    const { start, step } = roundAxis(low, high, rows - 1);
    const ends = isLog
      ? [roundBelow(low), roundStep(max(high, roundBelow(low) + 1n))]
      : [start, start + BigInt(Math.max(1, rows - 1)) * step];
    [this.low, this.high] = ends.map((count) => Math.min(Number(count), Number.MAX_VALUE));
    // Every second multiple of a step such as 250 is rounder than the others.
    const gap = rows > MAX_ROWS_ALL_LABELLED || (rows > 3 && step !== roundStep(step)) ? 2 : 1;
    this.ticks = isLog
      ? this.logTicks(ends[0], ends[1])
      : Array.from({ length: rows }, (_, n) => ({
          row: rows - 1 - n,
          count: start + BigInt(n) * step,
        })).filter(({ count }) => (count / step) % BigInt(gap) === 0n);
  }

  /** Returns the position of a count among `length` dots, which fill the rows from the top. */
  position(count: number, length = this.rows): number {
    const high = this.onAxis(this.high);
    const range = high - this.onAxis(this.low);
    const row = range > 0 ? ((high - this.onAxis(count)) / range) * (this.rows - 1) : 0;
    return Math.floor(((row + 0.5) * length) / this.rows);
  }

  private onAxis(count: number): number {
    return this.isLog ? Math.log1p(count) : count;
  }

  /** Labels both ends, and each row between them that holds a round count. */
  private logTicks(bottom: bigint, top: bigint): CountTick[] {
    const [low, high] = [this.low, this.high].map(Math.log1p);
    const ticks = [{ row: 0, count: top }];
    for (let row = 1; row < this.rows - 1; row++) {
      const middle = BigInt(Math.round(Math.expm1(high - ((high - low) * row) / (this.rows - 1))));
      const count = [roundBelow(middle), roundStep(middle)].find(
        (round) => this.position(Number(round)) === row,
      );
      if (count !== undefined) ticks.push({ row, count });
    }
    return this.rows > 1 ? [...ticks, { row: this.rows - 1, count: bottom }] : ticks;
  }
}

/**
 * Returns one series as a path that touches the lowest and highest count of every bucket, on a plot
 * that is `height` dots high.
 */
export function seriesPath(
  series: number,
  time: TimeAxis,
  counts: CountAxis,
  height: number,
): Dot[] {
  const path: Dot[] = [];
  for (const [x, bucket] of time.placedBuckets()) {
    const low = counts.position(bucket.lows[series], height);
    const high = counts.position(bucket.highs[series], height);
    const before = path.at(-1)?.[1] ?? low;
    const near = Math.abs(before - low) <= Math.abs(before - high) ? low : high;
    path.push([x, near]);
    if (low !== high) path.push([x, near === low ? high : low]);
  }
  return path;
}
