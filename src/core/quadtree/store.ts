import type { Point } from '../geometry';
import { BIT_LEAVES, type LeafKind, WORDS } from './leaf-kinds';

// A node is an index into an array of eight-word records. Node 0 is empty at every level.
//
//   leaf     its cells, as leaf-kinds.ts describes
//   branch   NW, NE, SW, SE, three words for HashLife's results, population
//
// The HashLife kernel keeps the same records, so one set of algorithms serves both stores.
export { WORDS };
export const [NW, NE, SW, SE] = [0, 1, 2, 3];
/** The word that caches a branch's population: 0 until it is counted, and -1 if it is too large. */
export const POPULATION = 7;
/** Shorthands for two-state leaves. */
export const { level: LEAF_LEVEL, size: LEAF_SIZE, row: leafRow } = BIT_LEAVES;

/** Interns nodes, so equal nodes get equal indices. Making a node may replace the `words` array. */
export interface NodeStore {
  readonly leaves: LeafKind;
  readonly words: Int32Array;
  leaf(rows: Uint16Array): number;
  branch(nw: number, ne: number, sw: number, se: number): number;
}

/** A square of 2^level cells each way, whose top-left cell is `origin`. */
export interface Tree {
  readonly store: NodeStore;
  readonly root: number;
  readonly level: number;
  readonly origin: Point;
}

/** An empty record, for `NodeStore.leaf`. */
export const newLeaf = (): Uint16Array => new Uint16Array(2 * WORDS);

export function childOf(store: NodeStore, node: number, quadrant: number): number {
  return store.words[node * WORDS + quadrant];
}

export function childrenOf(store: NodeStore, node: number): number[] {
  const { words } = store;
  const at = node * WORDS;
  return [words[at + NW], words[at + NE], words[at + SW], words[at + SE]];
}

/** In a hash, this keeps a leaf apart from a branch with the same words. */
const LEAF_BIT = 1 << 31;

/** The store for trees that live outside an engine: files, snapshots, the clipboard. */
export class ArrayStore implements NodeStore {
  words = new Int32Array(16 * WORDS);
  private hashes = new Int32Array(16);
  private slots = new Int32Array(32);
  private count = 1;

  constructor(readonly leaves = BIT_LEAVES) {}

  leaf(rows: Uint16Array): number {
    const { words } = this;
    const at = this.count * WORDS;
    for (let word = 0; word < WORDS; word++)
      words[at + word] = rows[2 * word] | (rows[2 * word + 1] << 16);
    return this.intern(WORDS);
  }

  branch(nw: number, ne: number, sw: number, se: number): number {
    const { words } = this;
    const at = this.count * WORDS;
    words[at + NW] = nw;
    words[at + NE] = ne;
    words[at + SW] = sw;
    words[at + SE] = se;
    for (let word = SE + 1; word < WORDS; word++) words[at + word] = 0;
    return this.intern(SE + 1);
  }

  /**
   * Looks up the record that was just written after the last node, by its first `significant` words.
   * Returns the equal node if there is one, and otherwise keeps the record as a new node.
   */
  private intern(significant: number): number {
    const { words, slots, hashes } = this;
    const at = this.count * WORDS;
    let hash = 0;
    let any = 0;
    for (let word = 0; word < significant; word++) {
      any |= words[at + word];
      hash = Math.imul(hash ^ (hash >>> 15) ^ words[at + word], 0x9e3779b1);
    }
    if (any === 0) return 0;
    hash = ((hash ^ (hash >>> 16)) & ~LEAF_BIT) | (significant === WORDS ? LEAF_BIT : 0);

    let slot = hash & (slots.length - 1);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const known = slots[slot];
      if (hashes[known] !== hash) continue;
      let word = 0;
      while (word < significant && words[known * WORDS + word] === words[at + word]) word++;
      if (word === significant) return known;
    }
    const node = this.count++;
    slots[slot] = node;
    hashes[node] = hash;
    if (this.count === hashes.length) this.grow();
    return node;
  }

  private grow(): void {
    const capacity = this.count * 2;
    const [words, hashes] = [new Int32Array(capacity * WORDS), new Int32Array(capacity)];
    const slots = new Int32Array(capacity * 2);
    words.set(this.words);
    hashes.set(this.hashes);
    for (let node = 1; node < this.count; node++) {
      let slot = hashes[node] & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = node;
    }
    [this.words, this.hashes, this.slots] = [words, hashes, slots];
  }
}
