// The population plot's scales and lines, as dots. Nothing here knows how they get drawn.
import type { Size } from '../core/geometry';
import { max } from '../core/numbers';

/** The extremes of each series over some generations. */
export interface Stretch {
  readonly lows: readonly number[];
  readonly highs: readonly number[];
}

export interface PlotData {
  readonly start: bigint;
  readonly end: bigint;
  /** Each stretch covers 2^stretchBits generations. */
  readonly stretchBits: bigint;
  /** Those that a jump passed over are missing. */
  readonly stretches: readonly (Stretch | undefined)[];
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

/** Maps a run onto a grid of dots. The top of the plot is the run's highest count. */
export class PlotScale {
  readonly peak: number;
  readonly span: bigint;

  constructor(
    private readonly data: PlotData,
    private readonly dots: Size,
    private readonly isLog: boolean,
  ) {
    let peak = 1;
    for (const stretch of data.stretches)
      if (stretch) for (const high of stretch.highs) peak = Math.max(peak, high);
    this.peak = peak;
    this.span = max(SHORTEST_SPAN, data.end - data.start);
  }

  x(generation: bigint): number {
    const doubled =
      ((generation - this.data.start) * BigInt(2 * (this.dots.width - 1))) / this.span;
    return Math.min(this.dots.width - 1, Number(doubled + 1n) >> 1);
  }

  y(count: number): number {
    const height = this.isLog ? Math.log1p(count) / Math.log1p(this.peak) : count / this.peak;
    return Math.round((1 - height) * (this.dots.height - 1));
  }

  /** The counts to label, the most important first: both ends, then round ones between. */
  counts(wanted: number): bigint[] {
    const peak = BigInt(this.peak);
    if (!this.isLog) return [peak, 0n, ...roundValues(0n, peak, wanted)];
    const exponents = roundValues(0n, BigInt(String(peak).length - 1), wanted);
    return [peak, 0n, ...exponents.map((exponent) => 10n ** exponent)];
  }

  /** The generations to label, likewise. */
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
}
