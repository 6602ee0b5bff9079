// Samples a quadtree for display. A dot is one sample, and covers 2^scale by 2^scale cells. A node
// of level n covers 2^n by 2^n cells; store.ts describes the nodes.
import type { SampleGrid } from '../cells/cells';
import { lowestBit, powerOfTwo } from '../numbers';
import { cellCounter } from './measure';
import { NE, type NodeStore, NW, SE, SW, type Tree, WORDS } from './store';

/** Nodes up to this many levels above a dot are placed with doubles, larger ones with bigints. */
const NEAR_LEVELS = 20;
/** Positions are converted to doubles with this many binary digits after the point. */
const FRACTION_BITS = 8;
/**
 * The filled fraction of a dot is computed to this many binary digits after the point, which is
 * about as many as a double's exponent allows.
 */
const SHARE_BITS = 1000;

/**
 * Implements `Cells.paint` for a quadtree. It visits only nodes that are in view and no smaller than
 * a dot, so the cost depends on the size of the screen and not of the pattern. A node the size of a
 * dot sets the dot under its centre, although it may overlap the next one.
 */
export function paintTree(
  tree: Tree,
  grid: SampleGrid,
  dots: Uint8Array,
  density?: Float64Array,
): void {
  const { words, leaves } = tree.store;
  const { scale, width, height } = grid;
  const cellShare = 4 ** -scale;
  const count = cellCounter(tree.store);
  const shareOfDot = (cells: number | bigint): number =>
    typeof cells === 'number'
      ? cells * cellShare
      : Number(cells >> BigInt(2 * scale - SHARE_BITS)) / 2 ** SHARE_BITS;

  function setDot(x: number, y: number, share: number, state: number): void {
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    const dot = (y | 0) * width + (x | 0);
    dots[dot] = state;
    if (density) density[dot] += share;
  }

  /** `x`, `y` and `size` are in dots. */
  function paintWithDoubles(node: number, level: number, x: number, y: number, size: number): void {
    if (node === 0 || x >= width || y >= height || x + size <= 0 || y + size <= 0) return;
    const half = size / 2;
    if (size <= 1) {
      const share = density ? shareOfDot(count(node, level)) : 0;
      return setDot(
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
          setDot(x + column * cell, y + row * cell, cellShare, leaves.stateIn(cells, column));
        }
      }
      return;
    }
    paintWithDoubles(words[node * WORDS + NW], level - 1, x, y, half);
    paintWithDoubles(words[node * WORDS + NE], level - 1, x + half, y, half);
    paintWithDoubles(words[node * WORDS + SW], level - 1, x, y + half, half);
    paintWithDoubles(words[node * WORDS + SE], level - 1, x + half, y + half, half);
  }

  const [right, bottom] = [BigInt(width) << BigInt(scale), BigInt(height) << BigInt(scale)];
  const inDots = (cells: bigint): number =>
    Number(cells >> BigInt(scale - FRACTION_BITS)) / 2 ** FRACTION_BITS;

  /** `x` and `y` are in cells. */
  function paintWithBigints(node: number, level: number, x: bigint, y: bigint): void {
    const size = powerOfTwo(level);
    if (node === 0 || x >= right || y >= bottom || x + size <= 0n || y + size <= 0n) return;
    if (level - scale <= NEAR_LEVELS)
      return paintWithDoubles(node, level, inDots(x), inDots(y), 2 ** (level - scale));
    const half = size / 2n;
    for (let child = NW; child <= SE; child++) {
      paintWithBigints(
        words[node * WORDS + child],
        level - 1,
        child & 1 ? x + half : x,
        child & 2 ? y + half : y,
      );
    }
  }

  paintWithBigints(tree.root, tree.level, tree.origin.x - grid.x, tree.origin.y - grid.y);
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
