import type { Cells } from '../../../core/cells/cells';
import type { Quadtree } from '../../../core/quadtree/quadtree';
import type { Populations } from '../../../core/universe';
import type { Work } from '../../../core/work';

export type EngineName = 'hashlife' | 'tiles';

/** Cells that can be looked at where they are, without a copy. */
export type CellsView = Pick<Cells, 'bounds' | 'population' | 'paint'> &
  Partial<Pick<Cells, 'bytes'>>;

/** The engine has no room for this pattern. Its last whole generation can still be exported. */
export class NoRoomError extends Error {}

/** One way to run two-state cells on the plane. Trees carry the cells from one to the other. */
export interface PlaneEngine {
  readonly view: CellsView;
  /** Work has been done that a change of engine would throw away. */
  readonly isMidStep: boolean;
  /**
   * Roughly how many milliseconds its work has taken in all, reckoned from counts. A clock would
   * also measure the compiler and whatever else the machine is doing, and make runs differ.
   */
  readonly effort: number;
  /** If this is left unfinished, the engine is of no use until it is loaded again. */
  load(cells: Cells): Work;
  /** A copy of the cells that outlives the engine's next move. */
  export(): Work<Quadtree>;
  /** Does a short stretch of work, and gives how many generations it completed: `most` or fewer. */
  advance(most: bigint): bigint;
  /** The same, but gives the population of each of those generations. */
  trace(most: bigint): Populations;
  fingerprint(): string;
}
