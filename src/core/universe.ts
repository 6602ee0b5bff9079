import type { Board } from './board';
import type { Cells, SampleGrid } from './cells/cells';
import type { Point, Rect } from './geometry';
import type { Rule } from './rule';
import type { TimeUp } from './work';

/** What stays the same from one generation to the next. */
export interface World {
  readonly rule: Rule;
  /** Null is the infinite plane. */
  readonly board: Board | null;
  /** Decides the chance events of rules with species. */
  readonly seed: number;
  /** Neither the user nor a file gave the seed, so it is saved only where chance can use it. */
  readonly isSeedMadeUp?: boolean;
}

export interface Snapshot {
  readonly generation: bigint;
  readonly cells: Cells;
}

/** Empties some areas, then lays cells over what is left. All of it lies on the board, if any. */
export interface Edit {
  readonly erase?: readonly Rect[];
  readonly add?: Cells;
}

/** Of generations that follow one another. Each is exact, also where it is a number. */
export type Populations = ArrayLike<number | bigint>;

/** All that the rest of the program knows of an engine. It only ever shows whole generations. */
export interface Universe {
  readonly world: World;
  readonly generation: bigint;
  /**
   * Under a rule with marks: the live cells alone, to look at and not to change. The figures below
   * are theirs too, and only `extent`, `paint` and `snapshot` have the marks.
   */
  readonly live?: Universe;
  /** What would make advancing quicker, to tell a user who is kept waiting. */
  readonly speedHint?: string;
  /**
   * Says that snapshots or pictures will be asked for. An engine that would put off their work then
   * does it in `advanceTo`, where it can be paused and its progress shown.
   */
  expectSnapshots?(): void;
  /**
   * Works towards generation `target` until it is there or the time is up. Every call gets some
   * work done, and the next call carries on from it.
   */
  advanceTo(target: bigint, timeUp: TimeUp): void;
  /**
   * Does a short stretch of work towards `target`, and gives the population of each generation that
   * it completed. Only where that is much quicker than advancing by one and asking.
   */
  traceTowards?(target: bigint): Populations;
  edit(edit: Edit): void;
  population(): bigint;
  /** A figure for each of the rule's species. */
  counts(): bigint[];
  bounds(): Rect | null;
  /** The bounding box of a snapshot, where that can be larger than `bounds`. See `extentOf`. */
  extent?(): Rect | null;
  /** Equal fingerprints mean equal cells, but for a chance of about one in 2^64. */
  fingerprint(): string;
  /** As for `Cells`, on dots that start out empty. */
  paint(lens: SampleGrid, dots: Uint8Array, density?: Float64Array): void;
  snapshot(): Snapshot;
  /**
   * Where a snapshot is slow, works on it until the time is up, and gives true once it is ready.
   * What has been done is lost if the universe advances.
   */
  prepareSnapshot?(timeUp: TimeUp): boolean;
  restore(snapshot: Snapshot): void;
  /**
   * Takes on another world in the memory that it has, or gives false. A snapshot must be restored
   * next. A slider makes worlds faster than large old engines could be freed.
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
