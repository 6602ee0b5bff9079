import type { SampleGrid } from '../cells/cells';
import { lowestBit, powerOfTwo } from '../numbers';
import { cellCounter } from './measure';
import { NE, type NodeStore, NW, SE, SW, type Tree, WORDS } from './store';

/** Nodes up to this many levels above a dot are placed with doubles, larger ones with bigints. */
const NEAR_LEVELS = 20;
/** Places are kept to this many binary digits of a dot. */
const FRACTION_BITS = 8;
/** And shares of a dot to this many, about all that a double's exponent allows. */
const SHARE_BITS = 1000;

/**
 * Visits only nodes that are in view and no smaller than a dot, so the cost is the screen's.
 * A node the size of a dot lights the dot under its centre, though it may overlap the next.
 */
export function paintTree(
  tree: Tree,
  lens: SampleGrid,
  dots: Uint8Array,
  density?: Float64Array,
): void {
  const { words, leaves } = tree.store;
  const { scale, width, height } = lens;
  const cellShare = 4 ** -scale;
  const count = cellCounter(tree.store);
  const shareOfDot = (cells: number | bigint): number =>
    typeof cells === 'number'
      ? cells * cellShare
      : Number(cells >> BigInt(2 * scale - SHARE_BITS)) / 2 ** SHARE_BITS;

  function light(x: number, y: number, share: number, state: number): void {
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    const dot = (y | 0) * width + (x | 0);
    dots[dot] = state;
    if (density) density[dot] += share;
  }

  /** `x`, `y` and `size` are in dots. */
  function near(node: number, level: number, x: number, y: number, size: number): void {
    if (node === 0 || x >= width || y >= height || x + size <= 0 || y + size <= 0) return;
    const half = size / 2;
    if (size <= 1) {
      const share = density ? shareOfDot(count(node, level)) : 0;
      return light(
        x + half,
        y + half,
        share,
        leaves.depth === 1 ? 1 : firstState(tree.store, node, level),
      );
    }
    if (level === leaves.level) {
      const cell = size / leaves.size;
      for (let row = 0; row < leaves.size; row++) {
        const cells = leaves.row(words, node, row);
        for (let bits = leaves.occupied(cells); bits; bits &= bits - 1) {
          const column = lowestBit(bits);
          light(x + column * cell, y + row * cell, cellShare, leaves.stateIn(cells, column));
        }
      }
      return;
    }
    near(words[node * WORDS + NW], level - 1, x, y, half);
    near(words[node * WORDS + NE], level - 1, x + half, y, half);
    near(words[node * WORDS + SW], level - 1, x, y + half, half);
    near(words[node * WORDS + SE], level - 1, x + half, y + half, half);
  }

  const [right, bottom] = [BigInt(width) << BigInt(scale), BigInt(height) << BigInt(scale)];
  const inDots = (cells: bigint): number =>
    Number(cells >> BigInt(scale - FRACTION_BITS)) / 2 ** FRACTION_BITS;

  /** `x` and `y` are in cells. */
  function far(node: number, level: number, x: bigint, y: bigint): void {
    const size = powerOfTwo(level);
    if (node === 0 || x >= right || y >= bottom || x + size <= 0n || y + size <= 0n) return;
    if (level - scale <= NEAR_LEVELS)
      return near(node, level, inDots(x), inDots(y), 2 ** (level - scale));
    const half = size / 2n;
    for (let child = NW; child <= SE; child++) {
      far(
        words[node * WORDS + child],
        level - 1,
        child & 1 ? x + half : x,
        child & 2 ? y + half : y,
      );
    }
  }

  far(tree.root, tree.level, tree.origin.x - lens.x, tree.origin.y - lens.y);
}

/** The state of one of the cells under a node that is not empty. */
function firstState({ words, leaves }: NodeStore, root: number, rootLevel: number): number {
  let node = root;
  for (let level = rootLevel; level > leaves.level; level--) {
    const at = node * WORDS;
    node = words[at + NW] || words[at + NE] || words[at + SW] || words[at + SE];
  }
  let cells = 0;
  for (let row = 0; cells === 0 && row < leaves.size; row++) cells = leaves.row(words, node, row);
  return leaves.stateIn(cells, lowestBit(leaves.occupied(cells)));
}
