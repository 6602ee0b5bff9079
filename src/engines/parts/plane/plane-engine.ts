import type { Cells } from '../../../core/cells/cells';
import type { Quadtree } from '../../../core/quadtree/quadtree';
import type { Populations } from '../../../core/universe';
import type { Work } from '../../../core/work';

export type EngineName = 'hashlife' | 'tiles';

/** Cells that can be read in place, without copying them out of an engine. */
export type CellsView = Pick<Cells, 'bounds' | 'population' | 'paint'> &
  Partial<Pick<Cells, 'bytes'>>;

/** The engine has no room for this pattern. Its last whole generation can still be exported. */
export class NoRoomError extends Error {}

/**
 * One of the two algorithms that run the infinite plane: HashLife or tiles. Cells pass from one to
 * the other as a quadtree.
 */
export interface PlaneEngine {
  readonly view: CellsView;
  /** True while a step is partly done, so that switching engines would throw work away. */
  readonly isMidStep: boolean;
  /**
   * An estimate of the total milliseconds of work so far, computed from counts of operations. A
   * clock would also measure the JIT compiler and other processes, and make runs differ.
   */
  readonly effort: number;
  /**
   * Replaces the cells. If this is abandoned partway, the engine is unusable until it is loaded
   * again.
   */
  load(cells: Cells): Work;
  /** Copies the cells into a tree that stays valid when the engine advances. */
  export(): Work<Quadtree>;
  /** Works briefly, and returns the number of generations completed, which may be 0. */
  advance(maxGenerations: bigint): bigint;
  /** Works like `advance`, but returns the population of each generation completed. */
  trace(maxGenerations: bigint): Populations;
  fingerprint(): string;
}
