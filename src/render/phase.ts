// The geometry of the phase plot, which plots the count of one species against that of another.
import type { Size } from '../core/geometry';
import { max } from '../core/numbers';
import type { Dot } from './plot';
import { roundAxis } from './ticks';

/** The counts in recent generations, ending with the current one. */
export interface TrailData {
  /** For each species, its count in each recorded generation. */
  readonly series: readonly Float64Array[];
  /**
   * For each recorded generation, 1 if it directly follows the previous one, and 0 after a jump.
   */
  readonly follows: Uint8Array;
}

/** The ends of an axis are multiples of a round step, of which it spans at most this many. */
const MAX_STEPS = 12;

/**
 * An axis that spans only the range of the counts, widened to round numbers. From zero, a cycle
 * would be a speck in a corner.
 */
export class PhaseAxis {
  readonly low: bigint;
  readonly high: bigint;

  constructor(private readonly counts: Float64Array) {
    const [lowest, highest] = [Math.min(...counts), Math.max(...counts)].map(BigInt);
    const { step } = roundAxis(lowest, highest, MAX_STEPS);
    this.low = (lowest / step) * step;
    this.high = max(this.low + step, ((highest + step - 1n) / step) * step);
  }

  /** Returns the position of the nth count on an axis that is `dots` long. */
  place(n: number, dots: number): number {
    return Math.round(
      ((this.counts[n] - Number(this.low)) / Number(this.high - this.low)) * (dots - 1),
    );
  }
}

/**
 * Returns polylines with a point for each generation. A new one starts wherever generations were
 * skipped.
 */
export function phaseStrokes(
  { follows }: TrailData,
  [across, up]: readonly PhaseAxis[],
  { width, height }: Size,
): Dot[][] {
  const strokes: Dot[][] = [];
  follows.forEach((isJoined, n) => {
    if (!isJoined) strokes.push([]);
    strokes.at(-1)?.push([across.place(n, width), height - 1 - up.place(n, height)]);
  });
  return strokes;
}
