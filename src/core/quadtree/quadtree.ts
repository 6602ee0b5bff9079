import type { CellRun, Cells, SampleGrid } from '../cells/cells';
import { ORIGIN, type Point, type Rect, rectAt, shifted } from '../geometry';
import { powerOfTwo } from '../numbers';
import { treeRuns } from './listing';
import { treeBounds, treePopulation } from './measure';
import { paintTree } from './paint';
import type { NodeStore, Tree } from './store';

/** Small enough to be cheap, and large enough that growing keeps a 32-cell grid in place. */
export const SMALLEST_ROOT_LEVEL = 6;

/** Cells as a tree that shares its equal parts, so that it can hold any number. */
export class Quadtree implements Cells, Tree {
  private knownBounds?: Rect | null;
  private knownPopulation?: bigint;

  constructor(
    readonly store: NodeStore,
    readonly root = 0,
    readonly level = SMALLEST_ROOT_LEVEL,
    readonly origin: Point = ORIGIN,
  ) {}

  /** All that the root covers. */
  get square(): Rect {
    return rectAt(this.origin, powerOfTwo(this.level), powerOfTwo(this.level));
  }

  get bounds(): Rect | null {
    return (this.knownBounds ??= treeBounds(this));
  }

  get population(): bigint {
    return (this.knownPopulation ??= treePopulation(this));
  }

  get bytes(): number {
    // A store's hash table adds three words to every eight.
    return this.store.words.byteLength * 1.375;
  }

  runs(): Iterable<CellRun> {
    return this.bounds ? treeRuns(this, this.bounds, this.population) : [];
  }

  moved(by: Point): Quadtree {
    return new Quadtree(this.store, this.root, this.level, shifted(this.origin, by));
  }

  paint(lens: SampleGrid, dots: Uint8Array, density?: Float64Array): void {
    paintTree(this, lens, dots, density);
  }
}
