// Copies cells into and out of the tile kernel, in slices that can be paused.
import type { Cells } from '../../../core/cells/cells';
import { point, type Point, shifted } from '../../../core/geometry';
import { assembleTree, asTree } from '../../../core/quadtree/build';
import type { PlacedNode } from '../../../core/quadtree/leaves';
import type { Quadtree } from '../../../core/quadtree/quadtree';
import { ArrayStore, LEAF_SIZE, NE, NW, SE, SW, WORDS } from '../../../core/quadtree/store';
import type { Work } from '../../../core/work';
import { cellStreamOf } from '../../parts/plane/cell-stream';
import { NoRoomError } from '../../parts/plane/plane-engine';
import { TILE_LEVEL, TILE_SIZE, type TilesKernel, type TileView } from './tile-view';

const TILES_PER_SLICE = 400;
const WIDEST_TREE_LEVEL = 34;

/**
 * Loads cells of any kind into the kernel, and returns the position of tile (0, 0)'s top-left cell.
 */
export function* loadCells(kernel: TilesKernel, cells: Cells): Work<Point> {
  const stream = cellStreamOf(kernel, cells);
  if (stream) {
    if (!(yield* stream.work)) throw new NoRoomError();
    return { x: stream.box.x, y: stream.box.y };
  }
  const tree = asTree(cells);
  yield* loadTree(kernel, tree);
  return tree.origin;
}

function* loadTree(kernel: TilesKernel, { store, root, level }: Quadtree): Work {
  if (level > WIDEST_TREE_LEVEL) throw new NoRoomError();
  const { words } = store;
  let leaves = new Int32Array(0);

  function addTile({ node, column, row }: PlacedNode): void {
    // Growing the kernel's memory detaches the typed array, which then has a length of 0.
    if (leaves.length === 0) leaves = new Int32Array(kernel.memory.buffer, kernel.leavesAddress());
    for (let quadrant = NW; quadrant <= SE; quadrant++) {
      const leaf = words[node * WORDS + quadrant] * WORDS;
      for (let word = 0; word < WORDS; word++) leaves[quadrant * WORDS + word] = words[leaf + word];
    }
    if (kernel.createFromLeaves(column, row) === 0) throw new NoRoomError();
  }

  const waiting = [{ node: root, span: 2 ** (level - TILE_LEVEL), column: 0, row: 0 }];
  for (let next = waiting.pop(), visits = 1; next; next = waiting.pop(), visits++) {
    if (visits % TILES_PER_SLICE === 0) yield;
    if (next.span === 1) {
      addTile(next);
      continue;
    }
    const span = next.span / 2;
    for (let quadrant = SE; quadrant >= NW; quadrant--) {
      const node = words[next.node * WORDS + quadrant];
      const column = next.column + (quadrant & 1) * span;
      if (node !== 0) waiting.push({ node, span, column, row: next.row + (quadrant >> 1) * span });
    }
  }
}

export function* exportTree(kernel: TilesKernel, view: TileView): Work<Quadtree> {
  const store = new ArrayStore();
  const leaves = [NW, NE, SW, SE].map(
    (q) => new Uint16Array(kernel.memory.buffer, kernel.leavesAddress() + q * WORDS * 4, LEAF_SIZE),
  );
  const leaf = (quadrant: number): number => store.leaf(leaves[quadrant]);
  const tiles = view.occupiedTiles();
  // Aligning to a coarse grid keeps the tree's upper nodes in place, so HashLife can reuse their
  // results.
  const left = tiles.reduce((least, tile) => Math.min(least, kernel.columnOf(tile)), 0) & -1024;
  const top = tiles.reduce((least, tile) => Math.min(least, kernel.rowOf(tile)), 0) & -1024;
  const placed: PlacedNode[] = [];
  for (const tile of tiles) {
    kernel.copyToLeaves(tile);
    const node = store.branch(leaf(NW), leaf(NE), leaf(SW), leaf(SE));
    placed.push({ column: kernel.columnOf(tile) - left, row: kernel.rowOf(tile) - top, node });
    if (placed.length % TILES_PER_SLICE === 0) yield;
  }
  const origin = shifted(view.origin, point(left * TILE_SIZE, top * TILE_SIZE));
  return assembleTree(store, placed, TILE_LEVEL, origin);
}
