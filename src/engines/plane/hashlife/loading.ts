// Loads cells into HashLife's store. Most patterns go through the kernel's staging area
// (kernel/staging.ts), because JavaScript would spend longer warming up its JIT compiler than doing
// the work. A pattern too large for the staging area is large enough to repay the warm-up.
import type { Cells } from '../../../core/cells/cells';
import type { Point } from '../../../core/geometry';
import { bitLength, max } from '../../../core/numbers';
import { copyInSlices, isTreeOf, NODES_PER_SLICE } from '../../../core/quadtree/build';
import { BIT_LEAVES } from '../../../core/quadtree/leaf-kinds';
import { Quadtree, SMALLEST_ROOT_LEVEL } from '../../../core/quadtree/quadtree';
import { WORDS } from '../../../core/quadtree/store';
import type { Work } from '../../../core/work';
import { cellStreamOf } from '../../parts/plane/cell-stream';
import { type HashLifeKernel, type KernelStore, StoreFull } from './kernel-store';

const UNFINISHED = -1;

/**
 * Creates at most NODES_PER_SLICE nodes between pauses. Returns null if the cells cannot be loaded
 * in slices.
 */
export function* loadInSlices(
  kernel: HashLifeKernel,
  store: KernelStore,
  cells: Cells,
): Work<Quadtree | null> {
  function* internInSlices(level: number, { x, y }: Point): Work<Quadtree> {
    for (;;) {
      const room = Math.min(NODES_PER_SLICE, kernel.freeRecords());
      if (room === 0) throw new StoreFull();
      const root = kernel.internStagedTree(room);
      if (root !== UNFINISHED) return new Quadtree(store, root, level, { x, y });
      yield;
    }
  }

  if (isTreeOf(store.leaves, cells)) {
    const { words } = cells.store;
    if (!kernel.expectStagedTree(words.length / WORDS, cells.root, cells.level))
      return yield* copyInSlices(store, cells);
    new Int32Array(kernel.memory.buffer, kernel.stagingAddress()).set(words);
    return yield* internInSlices(cells.level, cells.origin);
  }
  const stream = store.leaves === BIT_LEAVES && cellStreamOf(kernel, cells);
  if (!stream) return null;
  const { box, work } = stream;
  const level = Math.max(SMALLEST_ROOT_LEVEL, bitLength(max(box.width, box.height) - 1n));
  kernel.beginStagedTree(level);
  return (yield* work) ? yield* internInSlices(level, box) : null;
}
