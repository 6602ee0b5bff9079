import type { Point, Rect } from '../geometry';

/** Consecutive cells of one row that share a state other than empty, as in run-length encoding. */
export interface CellRun {
  readonly x: number;
  readonly y: number;
  readonly length: number;
  readonly state: number;
}

/**
 * A grid laid over the world in order to draw it, with its top-left corner at (x, y). Each of its
 * `width` by `height` samples is called a dot, and covers a square of 2^scale cells each way.
 */
export interface SampleGrid extends Point {
  readonly scale: number;
  readonly width: number;
  readonly height: number;
}

/**
 * An immutable set of cells, such as a file holds, an edit adds or a snapshot keeps. It is
 * implemented as a `RunList`, a `Raster` or a `Quadtree`.
 */
export interface Cells {
  /** The bounding box, or null when there are no cells. */
  readonly bounds: Rect | null;
  readonly population: bigint;
  /** Roughly how much memory the set takes. */
  readonly bytes: number;
  /** The cells in reading order, placed relative to the top-left of `bounds`. */
  runs(): Iterable<CellRun>;
  moved(by: Point): Cells;
  /**
   * Sets each dot that covers a cell to the state of one of its cells, and leaves the rest alone.
   * If `density` is given, the fraction of each dot that the cells fill is added to it.
   */
  paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void;
  /** Like `paint`, for the ground that a model's creatures stand on. It leaves out bare ground. */
  paintHiddenGround?(grid: SampleGrid, dots: Uint8Array): void;
}

/**
 * How many cells `place` lies from the grid's top-left corner, and how many cells a dot is wide.
 * These are plain numbers, so that painting loops need no bigints.
 */
export function offsetInSampleGrid(
  grid: SampleGrid,
  place: Point,
): { left: number; top: number; size: number } {
  // A double is exact to 2^53, so a coarser grid is scaled down. No precision that matters is lost,
  // because a run list or a raster spans less than 2^50 cells, and so is within about one dot.
  const coarse = BigInt(Math.max(0, grid.scale - 52));
  return {
    left: Number((place.x - grid.x) >> coarse),
    top: Number((place.y - grid.y) >> coarse),
    size: 2 ** Math.min(grid.scale, 52),
  };
}
