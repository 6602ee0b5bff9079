import type { Board } from './board';
import type { Cells, SampleGrid } from './cells/cells';
import type { Point, Rect } from './geometry';
import type { Rule } from './rule';
import type { TimeUp } from './work';

/** The setting in which cells evolve: everything that stays the same from one generation to the next. */
export interface World {
  readonly rule: Rule;
  /** Null is the infinite plane. */
  readonly board: Board | null;
  /** Decides the chance events of rules with species. */
  readonly seed: number;
  /** True if we chose the seed ourselves. Files then record it only if the rule uses chance. */
  readonly isSeedMadeUp?: boolean;
}

export interface Snapshot {
  readonly generation: bigint;
  readonly cells: Cells;
}

/** An edit first empties the `erase` areas, and then adds cells. On a board, both lie within it. */
export interface Edit {
  readonly erase?: readonly Rect[];
  readonly add?: Cells;
}

/** The populations of consecutive generations. Plain numbers are used only while they are exact. */
export type Populations = ArrayLike<number | bigint>;

/** The interface of every engine. Between calls it always shows a whole generation, never a part. */
export interface Universe {
  readonly world: World;
  readonly generation: bigint;
  /**
   * Under a History rule, a read-only view of the live cells without the marks. The counts and
   * `bounds` below leave out the marks too; only `extent`, `paint` and `snapshot` include them.
   */
  readonly live?: Universe;
  /** What would make advancing quicker, to tell a user who is kept waiting. */
  readonly speedHint?: string;
  /**
   * Tells the engine that snapshots or pictures will be needed. An engine that computes part of them
   * lazily then does that work in `advanceTo`, where it can be paused and its progress shown.
   */
  expectSnapshots?(): void;
  /**
   * Works towards generation `target` until it is there or the time is up. Every call gets some
   * work done, and the next call carries on from it.
   */
  advanceTo(target: bigint, timeUp: TimeUp): void;
  /**
   * Advances a little way towards `target`, and returns the population of each generation passed.
   * An engine offers this only if it is much quicker than stopping to count at every generation.
   */
  traceTowards?(target: bigint): Populations;
  edit(edit: Edit): void;
  population(): bigint;
  /** The number of cells of each of the rule's species. */
  counts(): bigint[];
  bounds(): Rect | null;
  /** The bounding box of a snapshot, where that can be larger than `bounds`. See `extentOf`. */
  extent?(): Rect | null;
  /** A hash of the cells. Different cells have the same one with a chance of about one in 2^64. */
  fingerprint(): string;
  /** Where `fingerprint` also covers ages and numbers, a hash of the states of both layers alone. */
  stateFingerprint?(): string;
  /** The same as `Cells.paint`, except that `dots` must start out empty. */
  paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void;
  paintHiddenGround?: Cells['paintHiddenGround'];
  snapshot(): Snapshot;
  /**
   * Prepares a slow snapshot until the time is up, and returns true once it is ready. The
   * preparation is lost if the universe advances.
   */
  prepareSnapshot?(timeUp: TimeUp): boolean;
  restore(snapshot: Snapshot): void;
  /**
   * Reuses this engine's memory for another world, or returns false if it cannot. `restore` must be
   * called next. Without this, dragging a slider would create engines faster than they are freed.
   */
  switchTo?(world: World): boolean;
}

/** The bounding box of all the cells that are not empty, even those that the population leaves out. */
export const extentOf = (universe: Universe): Rect | null =>
  universe.extent ? universe.extent() : universe.bounds();

export function stateAt(source: Universe | Cells, { x, y }: Point): number {
  const dot = new Uint8Array(1);
  source.paint({ x, y, scale: 0, width: 1, height: 1 }, dot);
  return dot[0];
}
