import type { CellRun, Cells, SampleGrid } from '../cells/cells';
import { ORIGIN, type Point, type Rect, rectAt, shifted } from '../geometry';
import { powerOfTwo } from '../numbers';
import { treeRuns } from './listing';
import { treeBounds, treePopulation } from './measure';
import { paintTree } from './paint';
import type { NodeStore, Tree } from './store';

/**
 * Growing a root moves its corner by half its width. From 64 cells up, that is a multiple of 32, so
 * nodes of up to 32 cells keep their alignment.
 */
export const SMALLEST_ROOT_LEVEL = 6;

/** Cells as a quadtree in which equal squares share one node, so that it can hold huge patterns. */
export class Quadtree implements Cells, Tree {
  private knownBounds?: Rect | null;
  private knownPopulation?: bigint;

  constructor(
    readonly store: NodeStore,
    readonly root = 0,
    readonly level = SMALLEST_ROOT_LEVEL,
    readonly origin: Point = ORIGIN,
  ) {}

  /** The square of the world that the root covers. */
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

  paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void {
    paintTree(this, grid, dots, density);
  }
}
