// Finds a quadtree's population, bounding box and highest state. store.ts describes the nodes.
import type { Rect } from '../geometry';
import { powerOfTwo } from '../numbers';
import { childrenOf, NE, type NodeStore, NW, POPULATION, SE, SW, type Tree, WORDS } from './store';

const TOO_LARGE = -1;

export function treePopulation({ store, root, level }: Tree): bigint {
  return BigInt(cellCounter(store)(root, level));
}

/** Returns a function that counts the cells under a node. It is valid until the store gains a node. */
export function cellCounter({
  words,
  leaves,
}: NodeStore): (node: number, level: number) => number | bigint {
  const large = new Map<number, bigint>();

  /** Counts in 32 bits, and caches the answer in the branch's record. Larger counts are TOO_LARGE. */
  function small(node: number, level: number): number {
    const at = node * WORDS;
    let total = 0;
    if (node === 0) return 0;
    if (level === leaves.level) return leaves.population(words, node);
    if (words[at + POPULATION] !== 0) return words[at + POPULATION];
    for (let child = NW; child <= SE; child++) {
      const count = small(words[at + child], level - 1);
      total += count === TOO_LARGE ? Infinity : count;
    }
    return (words[at + POPULATION] = total < 2 ** 31 ? total : TOO_LARGE);
  }

  function exact(node: number, level: number): bigint {
    const count = small(node, level);
    if (count !== TOO_LARGE) return BigInt(count);
    let total = large.get(node) ?? 0n;
    if (total === 0n) {
      for (let child = NW; child <= SE; child++)
        total += exact(words[node * WORDS + child], level - 1);
      large.set(node, total);
    }
    return total;
  }

  return (node, level) => {
    const count = small(node, level);
    return count === TOO_LARGE ? exact(node, level) : count;
  };
}

/** One of the four sides of a node. */
interface Side {
  /** The two quadrants that touch this side. */
  readonly near: readonly number[];
  readonly far: readonly number[];
  /** The distance from this side to a leaf's nearest cell, given masks of its occupied lines. */
  inset(rows: number, columns: number, size: number): number;
}

const fromLow = (bits: number): number => 31 - Math.clz32(bits & -bits);
const fromHigh = (bits: number, size: number): number => Math.clz32(bits) - 32 + size;
const SIDES: readonly Side[] = [
  { near: [NW, SW], far: [NE, SE], inset: (_, columns) => fromLow(columns) },
  { near: [NE, SE], far: [NW, SW], inset: (_, columns, size) => fromHigh(columns, size) },
  { near: [NW, NE], far: [SW, SE], inset: (rows) => fromLow(rows) },
  { near: [SW, SE], far: [NW, NE], inset: (rows, _, size) => fromHigh(rows, size) },
];

export function treeBounds(tree: Tree): Rect | null {
  if (tree.root === 0) return null;
  const [left, right, top, bottom] = SIDES.map((side) => margin(tree, side));
  const { x, y } = tree.origin;
  const size = powerOfTwo(tree.level);
  return { x: x + left, y: y + top, width: size - left - right, height: size - top - bottom };
}

/** The distance from one side of the root to the nearest cell. It visits only distinct nodes. */
function margin({ store: { words, leaves }, root, level: rootLevel }: Tree, side: Side): bigint {
  let front = new Set([root]);
  const descend = (quadrants: readonly number[]): Set<number> => {
    const children = new Set<number>();
    for (const node of front) for (const q of quadrants) children.add(words[node * WORDS + q]);
    children.delete(0);
    return children;
  };
  let distance = 0n;
  for (let level = rootLevel; level > leaves.level; level--) {
    const near = descend(side.near);
    if (near.size === 0) distance += powerOfTwo(level - 1);
    front = near.size > 0 ? near : descend(side.far);
  }
  let [rows, columns] = [0, 0];
  for (const leaf of front) {
    for (let row = 0; row < leaves.size; row++) {
      const bits = leaves.occupied(leaves.row(words, leaf, row));
      if (bits) rows |= 1 << row;
      columns |= bits;
    }
  }
  return distance + BigInt(side.inset(rows, columns, leaves.size));
}

export function highestStateIn({ store, root, level: rootLevel }: Tree): number {
  const { words, leaves } = store;
  // Leaves with one bit per cell can hold no higher state.
  if (leaves.depth === 1) return 1;
  let nodes = new Set([root]);
  for (let level = rootLevel; level > leaves.level; level--)
    nodes = new Set([...nodes].flatMap((node) => childrenOf(store, node)));
  let highest = 0;
  for (const leaf of nodes)
    for (let row = 0; row < leaves.size; row++)
      for (let column = 0; column < leaves.size; column++)
        highest = Math.max(highest, leaves.stateIn(leaves.row(words, leaf, row), column));
  return highest;
}
