import { LEAF_SIZE, type NodeStore, WORDS } from '../../core/quadtree/store';
import { finish, type Work } from '../../core/work';
import type { CircuitKernel } from '../circuit/compile';
import { reserve } from '../wasm';

export interface HashLifeKernel extends CircuitKernel {
  nodesAddress(): number;
  leafInputAddress(): number;
  freeRecords(): number;
  setCapacity(records: number): void;
  makeLeaf(): number;
  makeBranch(nw: number, ne: number, sw: number, se: number): number;
  beginMarking(root: number, withResults: boolean): void;
  markSome(portion: number): boolean;
  markedCount(): number;
  beginSweeping(): void;
  sweepSome(portion: number, afterMarking: boolean): boolean;
  begin(root: number, level: number, exponent: number): void;
  run(work: number): number;
  result(): number;
  nodesEvolved(): number;
  abandon(): void;
}

/** The store is as large as it may be, and has no free record. */
export class StoreFull extends Error {}

/** A record, two hash slots and a kind. */
const BYTES_PER_NODE = 41;
const FIRST_CAPACITY = 2 ** 16;
/** About a millisecond of collecting. */
const PORTION = 20_000;

/** The kernel's nodes: how many there may be, and how room is made for more. */
export class KernelStore implements NodeStore {
  words = new Int32Array(0);
  /** A node's index means the same cells only until the next collection. */
  collections = 0;
  private leafInput = new Uint16Array(0);
  private capacity = 0;
  private readonly largestCapacity: number;

  constructor(
    private readonly kernel: HashLifeKernel,
    memoryBytes: number,
  ) {
    this.largestCapacity = Math.max(64, Math.floor(memoryBytes / BYTES_PER_NODE) & ~1);
    finish(this.grow());
  }

  get canGrow(): boolean {
    return this.capacity < this.largestCapacity;
  }

  /** Is so much in use that collecting again and again would be all the work done? */
  get isCrowded(): boolean {
    return this.kernel.freeRecords() < Math.max(32, this.capacity / 16);
  }

  leaf(rows: Uint16Array): number {
    this.ensureRoom(1);
    this.leafInput.set(rows);
    return this.kernel.makeLeaf();
  }

  branch(nw: number, ne: number, sw: number, se: number): number {
    this.ensureRoom(1);
    return this.kernel.makeBranch(nw, ne, sw, se);
  }

  /** Never collects, since the caller may hold nodes that the collector cannot see. */
  ensureRoom(records: number): void {
    while (this.kernel.freeRecords() < records) {
      if (!this.canGrow) throw new StoreFull();
      finish(this.grow());
    }
  }

  *grow(): Work {
    const { kernel } = this;
    // Growing enters every node anew. Larger steps save that, while a sparse table costs little.
    const wanted = this.capacity * (this.capacity < 2 ** 22 ? 4 : 2);
    this.capacity = Math.min(Math.max(FIRST_CAPACITY, wanted), this.largestCapacity);
    reserve(kernel, kernel.nodesAddress() + this.capacity * BYTES_PER_NODE);
    kernel.setCapacity(this.capacity);
    this.words = new Int32Array(kernel.memory.buffer, kernel.nodesAddress(), this.capacity * WORDS);
    this.leafInput = new Uint16Array(kernel.memory.buffer, kernel.leafInputAddress(), LEAF_SIZE);
    yield* this.sweep(false);
  }

  /** Keeps the tree at `root` and the step in flight, and their results too if there is room. */
  *collect(root: number, withResults: boolean): Work {
    const { kernel } = this;
    this.collections++;
    kernel.beginMarking(root, withResults);
    while (!kernel.markSome(PORTION)) yield;
    if (withResults && kernel.markedCount() > this.capacity * 0.75)
      yield* this.collect(root, false);
    else yield* this.sweep(true);
  }

  private *sweep(afterMarking: boolean): Work {
    this.kernel.beginSweeping();
    while (!this.kernel.sweepSome(PORTION, afterMarking)) yield;
  }
}
