// The geometry of the phase plot, which plots the count of one species against that of another.
import type { Size } from '../core/geometry';
import type { Dot } from './plot';

/** The counts in recent generations, ending with the current one. */
export interface TrailData {
  /** For each species, its count in each recorded generation. */
  readonly series: readonly Float64Array[];
  /**
   * For each recorded generation, 1 if it directly follows the previous one, and 0 after a jump.
   */
  readonly follows: Uint8Array;
}

/**
 * An axis that spans only the range of the counts. From zero, a cycle would be a speck in a corner.
 */
export class PhaseAxis {
  readonly low: number;
  readonly high: number;

  constructor(private readonly counts: Float64Array) {
    this.low = Math.min(...counts);
    this.high = Math.max(this.low + 1, ...counts);
  }

  /** Returns the position of the nth count on an axis that is `dots` long. */
  place(n: number, dots: number): number {
    return Math.round(((this.counts[n] - this.low) / (this.high - this.low)) * (dots - 1));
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
