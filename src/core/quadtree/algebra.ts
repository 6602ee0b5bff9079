// Operations on whole quadtrees. Each one caches its result for every node that it visits, so its
// cost depends on the number of distinct nodes and not on the number of cells. The recursion uses
// only one call per level, with no callbacks in between, so that the deepest tree fits on the stack.
// store.ts describes the nodes. Node 0 is empty, and `SE - quadrant` is the opposite quadrant.
import type { Cells } from '../cells/cells';
import { LimitError } from '../errors';
import { containsRect, intersection, type Point, type Rect, rectAt } from '../geometry';
import { LIMITS } from '../limits';
import { bitLength, formatThousands, powerOfTwo } from '../numbers';
import { runToCompletion, type Work } from '../work';
import { treeOf } from './build';
import { Quadtree, SMALLEST_ROOT_LEVEL } from './quadtree';
import { childOf, childrenOf, NE, newLeaf, type NodeStore, NW, SE, SW } from './store';

export function treeTooDeepError(): LimitError {
  return new LimitError(
    `the pattern is past the limit of ${formatThousands(LIMITS.treeLevels)} tree levels`,
  );
}

/** The same cells in a root twice as wide, around the same centre. */
export function grown({ store, root, level, origin }: Quadtree): Quadtree {
  if (level >= LIMITS.treeLevels) throw treeTooDeepError();
  const wider = store.branch(
    store.branch(0, 0, 0, childOf(store, root, NW)),
    store.branch(0, 0, childOf(store, root, NE), 0),
    store.branch(0, childOf(store, root, SW), 0, 0),
    store.branch(childOf(store, root, SE), 0, 0, 0),
  );
  const margin = powerOfTwo(level - 1);
  return new Quadtree(store, wider, level + 1, { x: origin.x - margin, y: origin.y - margin });
}

/** Do all the cells lie in the central half of the root? */
function hasEmptyRim({ store, root }: Quadtree): boolean {
  for (let quadrant = NW; quadrant <= SE; quadrant++) {
    const child = childOf(store, root, quadrant);
    for (let part = NW; part <= SE; part++)
      if (part !== SE - quadrant && childOf(store, child, part) !== 0) return false;
  }
  return true;
}

/** The same cells in the smallest root around the same centre. */
export function shrunk(tree: Quadtree): Quadtree {
  const { store, root, level, origin } = tree;
  if (level === SMALLEST_ROOT_LEVEL || !hasEmptyRim(tree)) return tree;
  const inner = (q: number): number => childOf(store, childOf(store, root, q), SE - q);
  const margin = powerOfTwo(level - 2);
  const corner = { x: origin.x + margin, y: origin.y + margin };
  return shrunk(new Quadtree(store, branchFrom(store, inner), level - 1, corner));
}

function leafFrom(store: NodeStore, rowAt: (row: number) => number): number {
  const [{ leaves }, record] = [store, newLeaf()];
  for (let row = 0; row < leaves.size; row++) leaves.addRow(record, 0, row, rowAt(row));
  return store.leaf(record);
}

function branchFrom(store: NodeStore, childAt: (quadrant: number) => number): number {
  return store.branch(childAt(NW), childAt(NE), childAt(SW), childAt(SE));
}

/** Rebuilds a tree so that its root is the square of 2^rootLevel cells at `origin`. */
export function reframed(source: Quadtree, origin: Point, rootLevel: number): Quadtree {
  return runToCompletion(reframeInSlices(source, origin, rootLevel));
}

const NODES_BETWEEN_PAUSES = 1024;
const UNFINISHED = -1;

/** Like `reframed`, but yields regularly. After a yield it restarts from the root, using its cache. */
export function* reframeInSlices(
  source: Quadtree,
  origin: Point,
  rootLevel: number,
): Work<Quadtree> {
  const { store } = source;
  let tree = source;
  const square = rectAt(origin, powerOfTwo(rootLevel), powerOfTwo(rootLevel));
  while (!containsRect(tree.square, square)) tree = grown(tree);
  const [dx, dy] = [origin.x - tree.origin.x, origin.y - tree.origin.y];
  const bit = (offset: bigint, level: number): number => Number((offset >> BigInt(level)) & 1n);
  // Up to this level the old and new nodes line up, so they can be reused as they are.
  const alignedUpTo = dx | dy ? bitLength((dx | dy) & -(dx | dy)) - 1 : Infinity;
  const { leaves } = store;
  const { size, depth } = leaves;
  const [leafDx, leafDy] = [dx, dy].map((offset) => Number(offset & BigInt(size - 1)));
  const cache = new Map<string, number>();
  let pauseAt = NODES_BETWEEN_PAUSES;

  /** A 2x2 block of nodes has 4x4 children. Returns the 2x2 of them at this column and row. */
  function within(block: number[], column: number, row: number): number[] {
    return [NW, NE, SW, SE].map((quadrant) => {
      const [x, y] = [column + (quadrant & 1), row + (quadrant >> 1)];
      return childrenOf(store, block[(y & 2) + (x >> 1)])[(y & 1) * 2 + (x & 1)];
    });
  }

  /** Cuts one node out of a 2x2 block of nodes, at the offset (dx, dy) modulo the node's size. */
  function cut(block: number[], level: number): number {
    if (level <= alignedUpTo || block.every((node) => node === 0)) return block[NW];
    const key = block.join();
    let node = cache.get(key);
    if (node !== undefined) return node;
    if (cache.size >= pauseAt) return UNFINISHED;
    if (level === leaves.level) {
      node = leafFrom(store, (row) => {
        const [west, y] = [row + leafDy < size ? NW : SW, (row + leafDy) % size];
        const east =
          leafDx && leaves.row(store.words, block[west + 1], y) << ((size - leafDx) * depth);
        return (leaves.row(store.words, block[west], y) >>> (leafDx * depth)) | east;
      });
    } else {
      const [column, row] = [bit(dx, level - 1), bit(dy, level - 1)];
      const children: number[] = [];
      for (let q = NW; q <= SE; q++)
        children.push(cut(within(block, column + (q & 1), row + (q >> 1)), level - 1));
      if (children.includes(UNFINISHED)) return UNFINISHED;
      node = branchFrom(store, (q) => children[q]);
    }
    cache.set(key, node);
    return node;
  }

  let block = [tree.root, 0, 0, 0];
  for (let level = tree.level - 1; level >= rootLevel; level--)
    block = within(block, bit(dx, level), bit(dy, level));
  for (; ; pauseAt += NODES_BETWEEN_PAUSES) {
    const root = cut(block, rootLevel);
    if (root !== UNFINISHED) return new Quadtree(store, root, rootLevel, origin);
    yield;
  }
}

/** Adds cells to a tree. Where both have a cell, the added one wins. */
export function union(base: Quadtree, cells: Cells): Quadtree {
  const { store } = base;
  const { leaves } = store;
  const added = treeOf(store, cells);
  if (base.root === 0) return added;
  let tree = base;
  while (added.bounds && !containsRect(tree.square, added.bounds)) tree = grown(tree);
  const cache = new Map<string, number>();

  function merge(a: number, b: number, level: number): number {
    if (a === 0 || b === 0 || a === b) return a || b;
    if (level === leaves.level) {
      return leafFrom(store, (row) =>
        leaves.overlaid(leaves.row(store.words, a, row), leaves.row(store.words, b, row)),
      );
    }
    const key = `${a},${b}`;
    let node = cache.get(key);
    if (node !== undefined) return node;
    const children = childrenOf(store, a);
    for (let q = NW; q <= SE; q++)
      children[q] = merge(children[q], childOf(store, b, q), level - 1);
    node = branchFrom(store, (q) => children[q]);
    cache.set(key, node);
    return node;
  }

  const root = merge(tree.root, reframed(added, tree.origin, tree.level).root, tree.level);
  return new Quadtree(store, root, tree.level, tree.origin);
}

/** Keeps only the cells inside a rectangle, or only those outside it, as a tree in `store`. */
export function clip(
  store: NodeStore,
  cells: Quadtree,
  area: Rect,
  keep: 'inside' | 'outside',
): Quadtree {
  const tree = treeOf(store, cells);
  const { leaves } = store;
  const cache = new Map<string, number>();

  /** `x` and `y` are the position of the area relative to the node's top-left corner. */
  function visit(node: number, level: number, x: bigint, y: bigint): number {
    if (node === 0) return 0;
    const size = powerOfTwo(level);
    const part = intersection({ ...area, x, y }, { x: 0n, y: 0n, width: size, height: size });
    if (!part) return keep === 'inside' ? 0 : node;
    if (part.width === size && part.height === size) return keep === 'inside' ? node : 0;
    if (level === leaves.level) {
      const columns = leaves.run(Number(part.x), Number(part.x + part.width), 0xff);
      return leafFrom(store, (row) => {
        const inside = row >= part.y && row < part.y + part.height ? columns : 0;
        return leaves.row(store.words, node, row) & (keep === 'inside' ? inside : ~inside);
      });
    }
    const key = [node, part.x, part.y, part.width, part.height].map((n) => n.toString(32)).join();
    let result = cache.get(key);
    if (result !== undefined) return result;
    const children = childrenOf(store, node);
    const half = size / 2n;
    for (let q = NW; q <= SE; q++)
      children[q] = visit(children[q], level - 1, q & 1 ? x - half : x, q & 2 ? y - half : y);
    result = branchFrom(store, (q) => children[q]);
    cache.set(key, result);
    return result;
  }

  const root = visit(tree.root, tree.level, area.x - tree.origin.x, area.y - tree.origin.y);
  return new Quadtree(store, root, tree.level, tree.origin);
}
