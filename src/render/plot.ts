// The population plot's scales and lines, as dots. Nothing here knows how they get drawn.
import type { Size } from '../core/geometry';
import { max } from '../core/numbers';

/** The extremes of each series over some generations. */
export interface PlotBucket {
  readonly lows: readonly number[];
  readonly highs: readonly number[];
}

export interface PlotData {
  readonly start: bigint;
  readonly end: bigint;
  /** Each stretch covers 2^stretchBits generations. */
  readonly stretchBits: bigint;
  /** Those that a jump passed over are missing. */
  readonly stretches: readonly (PlotBucket | undefined)[];
  /** Some generations are not in the stretches, so the true peak may be higher than theirs. */
  readonly hasGaps: boolean;
}

export type Dot = readonly [x: number, y: number];

const SHORTEST_SPAN = 10n;

/** Up to `most` multiples of 1, 2 or 5 times a power of ten, above `low` and up to `high`. */
function roundValues(low: bigint, high: bigint, most: number): bigint[] {
  const least = (high - low) / BigInt(Math.max(1, most));
  const power = 10n ** BigInt(String(least).length - 1);
  const step = [power, 2n * power, 5n * power].find((one) => one >= least) ?? 10n * power;
  const first = low / step + 1n;
  return Array.from(
    { length: Number(high / step - first) + 1 },
    (_, n) => (first + BigInt(n)) * step,
  );
}

/** The highest count that a series has had, or that any has. */
export function peakOf({ stretches }: PlotData, series?: number): bigint {
  const highOf = ({ highs }: PlotBucket): number =>
    series === undefined ? Math.max(...highs) : (highs[series] ?? 0);
  return BigInt(stretches.reduce((peak, one) => (one ? Math.max(peak, highOf(one)) : peak), 0));
}

/** Maps a run onto a grid of dots. Its lowest and highest counts lie level with the end rows. */
export class PlotScale {
  readonly span: bigint;
  private readonly low: number;
  private readonly high: number;

  /** `rows` is how many rows of text the dots fill. */
  constructor(
    private readonly data: PlotData,
    private readonly dots: Size,
    private readonly isLog: boolean,
    readonly rows = dots.height,
  ) {
    let [low, high] = [Infinity, 0];
    for (const stretch of data.stretches) {
      for (const count of stretch?.lows ?? []) low = Math.min(low, count);
      for (const count of stretch?.highs ?? []) high = Math.max(high, count);
    }
    low = Math.min(low, high);
    // Counts are whole, so a range that is shorter than the rows is widened.
    const spare = Math.max(0, rows - 1 - (high - low));
    this.low = Math.max(0, low - (spare >> 1));
    this.high = Math.max(high, this.low + rows - 1);
    this.span = max(SHORTEST_SPAN, data.end - data.start);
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

  /** The count that lies level with the middle of a row. */
  countAt(row: number): bigint {
    const { low, high, rows } = this;
    if (row === 0 || row === rows - 1) return BigInt(row === 0 ? high : low);
    const between = (top: number, foot: number): number => top + (foot - top) * (row / (rows - 1));
    const count = this.isLog
      ? Math.expm1(between(Math.log1p(high), Math.log1p(low)))
      : between(high, low);
    return BigInt(Math.round(count));
  }

  /** The generations to label, the most important first: both ends, then round ones between. */
  generations(wanted: number): bigint[] {
    const { start } = this.data;
    return [start + this.span, start, ...roundValues(start, start + this.span, wanted)];
  }

  /** One series as a path that touches the lowest and highest count of every stretch. */
  path(series: number): Dot[] {
    const { start, stretches, stretchBits } = this.data;
    const path: Dot[] = [];
    stretches.forEach((stretch, index) => {
      if (!stretch) return;
      const x = this.x(start + (BigInt(index) << stretchBits) + ((1n << stretchBits) >> 1n));
      const low = this.y(stretch.lows[series]);
      const high = this.y(stretch.highs[series]);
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
