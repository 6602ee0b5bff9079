import type { Point, Rect } from '../geometry';

/** Neighbouring cells of one row, all in the same state, which is not empty. */
export interface CellRun {
  readonly x: number;
  readonly y: number;
  readonly length: number;
  readonly state: number;
}

/** A grid of dots laid over the world. Each dot covers 2^scale cells each way. */
export interface SampleGrid extends Point {
  readonly scale: number;
  readonly width: number;
  readonly height: number;
}

/** A set of cells that never changes: what files hold, edits add and snapshots keep. */
export interface Cells {
  /** The box around the cells, or null when there are none. */
  readonly bounds: Rect | null;
  readonly population: bigint;
  /** Roughly how much memory they take. */
  readonly bytes: number;
  /** The cells in reading order, placed relative to the top-left of `bounds`. */
  runs(): Iterable<CellRun>;
  moved(by: Point): Cells;
  /**
   * Sets each dot that covers a cell to the state of one of its cells, and leaves the rest alone.
   * To the dot's `density` it adds the share of it that they fill.
   */
  paint(lens: SampleGrid, dots: Uint8Array, density?: Float64Array): void;
}

/** Where `place` falls under a lens, as a dot and the cells into it, in doubles. */
export function offsetInSampleGrid(
  lens: SampleGrid,
  place: Point,
): { left: number; top: number; size: number } {
  // Listed cells span less than 2^50, so from further out than this they are one dot.
  const coarse = BigInt(Math.max(0, lens.scale - 52));
  return {
    left: Number((place.x - lens.x) >> coarse),
    top: Number((place.y - lens.y) >> coarse),
    size: 2 ** Math.min(lens.scale, 52),
  };
}
