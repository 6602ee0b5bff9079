// Builds a quadtree from the nodes of a macrocell file. A node of level n is a square of side 2^n,
// and node number 0 is the empty node.
import { LimitError } from '../../core/errors';
import type { Point } from '../../core/geometry';
import { formatThousands, powerOfTwo } from '../../core/numbers';
import { BIT_LEAVES, BYTE_LEAVES } from '../../core/quadtree/leaf-kinds';
import { Quadtree, SMALLEST_ROOT_LEVEL } from '../../core/quadtree/quadtree';
import { ArrayStore, newLeaf } from '../../core/quadtree/store';

/** A two-state file's leaves are 8x8. */
export const FILE_LEAF_LEVEL = 3;
export const FILE_LEAF_SIZE = 8;

/** A distinct node takes 16 bytes or more, so only a file of duplicates has this many. */
const MAX_NODES = 2 ** 24;

const tooManyNodes = (): LimitError =>
  new LimitError(`past the limit of ${formatThousands(MAX_NODES)} nodes`);

/** The top-left cell of a root node of this level, as Golly positions it. */
export function rootCorner(level: number): Point {
  return { x: -powerOfTwo(level - 1), y: 1n - powerOfTwo(level - 1) };
}

function grow<T extends Uint8Array | Int16Array | Int32Array>(
  old: T,
  ArrayType: new (length: number) => T,
): T {
  const longer = new ArrayType(old.length * 2);
  longer.set(old);
  return longer;
}

/**
 * The nodes read so far, numbered from 1. The file's smallest nodes are smaller than the store's
 * leaves, so they are held as "small" nodes until their parents join them into a leaf.
 */
export abstract class FileNodes {
  count = 0;
  /** How many nodes are not yet a child of another. In a complete tree, only the root is not. */
  parentless = 0;
  private hasParent = new Uint8Array(256);
  private levels = new Int16Array(256);
  /** For each node of leaf size or larger, its index in the store. */
  private stored = new Int32Array(256);
  /** For each small node, its cells, in FILE_LEAF_SIZE bytes. */
  protected small = new Uint8Array(256 * FILE_LEAF_SIZE);
  protected readonly leaf = newLeaf();

  constructor(readonly store: ArrayStore) {}

  /** Adds a node of 2x2 cells. */
  abstract addStates(states: readonly number[]): void;
  /** Combines four small nodes into the `leaf` buffer. */
  protected abstract join(level: number, nw: number, ne: number, sw: number, se: number): void;

  levelOf(node: number): number {
    return this.levels[node];
  }

  /** Adds a node that is smaller than a leaf. */
  addSmall(level: number, cells: ArrayLike<number>): void {
    const at = this.add(level) * FILE_LEAF_SIZE;
    for (let n = 0; n < Math.min(cells.length, FILE_LEAF_SIZE); n++) this.small[at + n] = cells[n];
  }

  addBranch(level: number, nw: number, ne: number, sw: number, se: number): void {
    const { stored, store, leaf } = this;
    for (const child of [nw, ne, sw, se]) this.markHasParent(child);
    if (level > store.leaves.level) {
      return this.addStored(level, store.branch(stored[nw], stored[ne], stored[sw], stored[se]));
    }
    this.join(level, nw, ne, sw, se);
    if (level === store.leaves.level) this.addStored(level, store.leaf(leaf));
    else this.addSmall(level, leaf);
  }

  /** The tree whose root is the last node. */
  tree(): Quadtree {
    const { store, count } = this;
    if (count === 0) return new Quadtree(store);
    const corner = rootCorner(this.levels[count]);
    for (let level = this.levels[count] + 1; level <= SMALLEST_ROOT_LEVEL; level++)
      this.addBranch(level, this.count, 0, 0, 0);
    return new Quadtree(store, this.stored[this.count], this.levels[this.count], corner);
  }

  private markHasParent(child: number): void {
    if (child === 0 || this.hasParent[child]) return;
    this.hasParent[child] = 1;
    this.parentless--;
  }

  private addStored(level: number, node: number): void {
    const index = this.add(level);
    this.stored[index] = node;
  }

  private add(level: number): number {
    if (++this.count === this.levels.length) {
      if (this.count >= MAX_NODES) throw tooManyNodes();
      this.levels = grow(this.levels, Int16Array);
      this.hasParent = grow(this.hasParent, Uint8Array);
      this.stored = grow(this.stored, Int32Array);
      this.small = grow(this.small, Uint8Array);
    }
    this.levels[this.count] = level;
    this.parentless++;
    return this.count;
  }
}

/** With two states, a small node is up to eight rows of bits, with the lowest bit leftmost. */
export class TwoStateNodes extends FileNodes {
  constructor() {
    super(new ArrayStore(BIT_LEAVES));
  }

  addStates([nw, ne, sw, se]: readonly number[]): void {
    this.addSmall(1, [nw | (ne << 1), sw | (se << 1)]);
  }

  protected join(level: number, nw: number, ne: number, sw: number, se: number): void {
    const { small, leaf } = this;
    const half = 1 << (level - 1);
    for (let row = 0; row < half; row++) {
      leaf[row] = small[nw * FILE_LEAF_SIZE + row] | (small[ne * FILE_LEAF_SIZE + row] << half);
      leaf[half + row] =
        small[sw * FILE_LEAF_SIZE + row] | (small[se * FILE_LEAF_SIZE + row] << half);
    }
  }
}

/** With more states, a small node is 2x2 cells, with one byte for each. */
export class ManyStateNodes extends FileNodes {
  constructor() {
    super(new ArrayStore(BYTE_LEAVES));
  }

  addStates(states: readonly number[]): void {
    this.addSmall(1, states);
  }

  protected join(_level: number, ...quadrants: number[]): void {
    const { small, leaf } = this;
    quadrants.forEach((node, quadrant) => {
      const from = node * FILE_LEAF_SIZE;
      const to = (quadrant >> 1) * 4 + (quadrant & 1);
      leaf[to] = small[from] | (small[from + 1] << 8);
      leaf[to + 2] = small[from + 2] | (small[from + 3] << 8);
    });
  }
}
