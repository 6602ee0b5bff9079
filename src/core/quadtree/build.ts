// Builds quadtrees from any kind of cells, and copies them between stores.
import { throwIfCancelled } from '../cancel';
import type { Cells } from '../cells/cells';
import { isBitmap, type Raster } from '../cells/raster';
import type { Point } from '../geometry';
import { runToCompletion, type Work } from '../work';
import { BIT_LEAVES, type LeafKind } from './leaf-kinds';
import { checkRoomForLeaves, LeafBuilder, type PlacedNode } from './leaves';
import { NodeMap } from './node-map';
import { Quadtree, SMALLEST_ROOT_LEVEL } from './quadtree';
import {
  ArrayStore,
  childrenOf,
  LEAF_SIZE,
  NE,
  newLeaf,
  type NodeStore,
  NW,
  SE,
  SW,
  WORDS,
} from './store';

export const NODES_PER_SLICE = 2000;
const UNFINISHED = -1;

export const isTreeOf = (leaves: LeafKind, cells: Cells): cells is Quadtree =>
  cells instanceof Quadtree && cells.store.leaves === leaves;

/** Converts cells of any kind to a tree in `store`. */
export function treeOf(store: NodeStore, cells: Cells): Quadtree {
  if (isTreeOf(store.leaves, cells)) return runToCompletion(copyInSlices(store, cells));
  if (!cells.bounds) return new Quadtree(store);
  if (isTreeOf(BIT_LEAVES, cells)) return widened(store, cells);
  if (isBitmap(cells) && store.leaves === BIT_LEAVES) return bitmapTree(store, cells);
  checkRoomForLeaves(cells, Infinity, store.leaves);
  const builder = new LeafBuilder(store);
  for (const { x, y, length, state } of cells.runs()) builder.add(x, y, length, state);
  return assembleTree(store, builder.finish(), store.leaves.level, cells.bounds);
}

/** Converts cells to a tree in a new store, unless they are a tree with such leaves already. */
export function asTree(cells: Cells, leaves = BIT_LEAVES): Quadtree {
  return isTreeOf(leaves, cells) ? cells : treeOf(new ArrayStore(leaves), cells);
}

/** Copies a two-state tree into a store whose leaves hold a byte per cell. */
function widened(store: NodeStore, tree: Quadtree): Quadtree {
  const { leaves } = store;
  const copies = new NodeMap();

  function part(leaf: number, x: number, y: number, size: number): number {
    const half = size / 2;
    const quarter = (q: number): number =>
      part(leaf, x + (q & 1) * half, y + (q >> 1) * half, half);
    if (size > leaves.size) return store.branch(quarter(NW), quarter(NE), quarter(SW), quarter(SE));
    const record = newLeaf();
    for (let row = 0; row < size; row++) {
      const bits = BIT_LEAVES.row(tree.store.words, leaf, y + row) >> x;
      for (let column = 0; column < size; column++)
        leaves.addRow(record, 0, row, leaves.run(column, column + 1, (bits >> column) & 1));
    }
    return store.leaf(record);
  }

  function copy(node: number, level: number): number {
    if (node === 0 || copies.get(node) !== 0) return copies.get(node);
    throwIfCancelled();
    if (level === BIT_LEAVES.level) copies.add(node, part(node, 0, 0, LEAF_SIZE));
    else {
      const [nw, ne, sw, se] = childrenOf(tree.store, node);
      const below = level - 1;
      copies.add(
        node,
        store.branch(copy(nw, below), copy(ne, below), copy(sw, below), copy(se, below)),
      );
    }
    return copies.get(node);
  }

  return new Quadtree(store, copy(tree.root, tree.level), tree.level, tree.origin);
}

/** Builds a tree from a bitmap without listing its cells: a leaf is two bytes from each of 16 rows. */
function bitmapTree(store: NodeStore, { shape, data, origin }: Raster): Quadtree {
  const { width, height, stride } = shape;
  const rows = new Uint16Array(LEAF_SIZE);

  function leafAt(x: number, y: number): number {
    const inside = (1 << Math.min(LEAF_SIZE, width - x)) - 1;
    const rowCount = Math.min(LEAF_SIZE, height - y);
    let any = 0;
    if (rowCount < LEAF_SIZE) rows.fill(0);
    for (let row = 0, at = y * stride + x / 8; row < rowCount; row++, at += stride)
      any |= rows[row] = (data[at] | (data[at + 1] << 8)) & inside;
    return any && store.leaf(rows);
  }

  function nodeAt(x: number, y: number, size: number): number {
    if (x >= width || y >= height) return 0;
    if (size === LEAF_SIZE) return leafAt(x, y);
    const half = size / 2;
    return store.branch(
      nodeAt(x, y, half),
      nodeAt(x + half, y, half),
      nodeAt(x, y + half, half),
      nodeAt(x + half, y + half, half),
    );
  }

  const level = Math.max(SMALLEST_ROOT_LEVEL, Math.ceil(Math.log2(Math.max(width, height))));
  return new Quadtree(store, nodeAt(0, 0, 2 ** level), level, origin);
}

/** Joins nodes of one level into a tree. Column 0, row 0 lies at `origin`. */
export function assembleTree(
  store: NodeStore,
  placed: PlacedNode[],
  nodeLevel: number,
  origin: Point,
  leastLevel = SMALLEST_ROOT_LEVEL,
): Quadtree {
  let [nodes, level] = [placed, nodeLevel];
  const isRoot = ({ column, row }: PlacedNode): boolean => column === 0 && row === 0;
  for (; level < leastLevel || !nodes.every(isRoot); level++) nodes = parents(store, nodes);
  return new Quadtree(store, nodes[0]?.node ?? 0, level, { x: origin.x, y: origin.y });
}

/** Groups nodes in fours, and returns their parents. */
function parents(store: NodeStore, nodes: PlacedNode[]): PlacedNode[] {
  const rows = new Map<number, Map<number, number[]>>();
  nodes.forEach(({ column, row, node }) => {
    const x = Math.floor(column / 2);
    const y = Math.floor(row / 2);
    let groups = rows.get(y);
    if (!groups) rows.set(y, (groups = new Map()));
    let children = groups.get(x);
    if (!children) groups.set(x, (children = [0, 0, 0, 0]));
    children[(row - 2 * y) * 2 + column - 2 * x] = node;
  });
  const joined: PlacedNode[] = [];
  rows.forEach((groups, row) =>
    groups.forEach((children, column) => {
      const node = store.branch(children[NW], children[NE], children[SW], children[SE]);
      joined.push({ column, row, node });
    }),
  );
  return joined;
}

/** Copies a tree into `store`, yielding after every NODES_PER_SLICE new nodes. */
export function* copyInSlices(store: NodeStore, tree: Quadtree): Work<Quadtree> {
  if (tree.store === store) return tree;
  const copies = new NodeMap();
  const rows = new Uint16Array(LEAF_SIZE);
  const rowPairs = new Int32Array(rows.buffer);
  let allowance = 0;

  function copy(node: number, level: number): number {
    let result = copies.get(node);
    if (result !== 0 || node === 0) return result;
    if (allowance === 0) return UNFINISHED;
    const { words } = tree.store;
    const at = node * WORDS;
    if (level === store.leaves.level) {
      for (let word = 0; word < WORDS; word++) rowPairs[word] = words[at + word];
      result = store.leaf(rows);
    } else {
      const nw = copy(words[at + NW], level - 1);
      const ne = copy(words[at + NE], level - 1);
      const sw = copy(words[at + SW], level - 1);
      const se = copy(words[at + SE], level - 1);
      if (allowance === 0) return UNFINISHED;
      result = store.branch(nw, ne, sw, se);
    }
    allowance--;
    copies.add(node, result);
    return result;
  }

  // Each slice starts again from the root, and skips the nodes that are already in `copies`.
  for (;;) {
    allowance = NODES_PER_SLICE;
    const root = copy(tree.root, tree.level);
    if (root !== UNFINISHED) return new Quadtree(store, root, tree.level, tree.origin);
    yield;
  }
}
