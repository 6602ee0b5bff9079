import { clamp } from '../../../core/numbers';
import type { LeafKind } from '../../../core/quadtree/leaf-kinds';
import { LEAF_SIZE, type NodeStore, WORDS } from '../../../core/quadtree/store';
import { runToCompletion, type Work } from '../../../core/work';
import { reserve } from '../../../runtime/wasm';
import type { CircuitKernel } from '../../parts/circuit/compile';
import type { StreamingKernel } from '../../parts/plane/cell-stream';

export interface HashLifeKernel extends CircuitKernel, StreamingKernel {
  nodesAddress(): number;
  piecesAddress(): number;
  placesAddress(): number;
  tallyAddress(): number;
  leafInputAddress(): number;
  freeRecords(): number;
  memoEntries(): number;
  beginMoving(address: number, buckets: number): void;
  moveSome(afterMarking: boolean): boolean;
  setCapacity(records: number): void;
  makeLeaf(): number;
  makeBranch(nw: number, ne: number, sw: number, se: number): number;
  draftAddress(): number;
  expectDraft(records: number, root: number, level: number): number;
  beginDraft(level: number): void;
  enterDraft(mostNodes: number): number;
  beginMarking(root: number, withResults: boolean): void;
  markSome(portion: number): boolean;
  markedCount(): number;
  beginSweeping(): void;
  sweepSome(portion: number, afterMarking: boolean): boolean;
  begin(root: number, level: number, exponent: number): void;
  beginForecast(root: number, level: number): void;
  beginMosaic(pieces: number, level: number, turns: number): void;
  pieceCount(): number;
  run(work: number, mostEntries: number): number;
  result(): number;
  workDone(): number;
  abandon(): void;
}

/** The store is as large as it may be, and has no free record. */
export class StoreFull extends Error {}

/** A record, two hash slots and a kind. */
const BYTES_PER_NODE = 41;
const BYTES_PER_BUCKET = 64;
const [FIRST_RECORDS, FIRST_BUCKETS] = [2 ** 13, 2 ** 12];
const LARGE_MEMO_BUCKETS = 2 ** 17;
const MIN_GROWTH = 1.25;

interface GrowthPolicy {
  /** Of three. The fuller the memo, the more it forgets. */
  readonly entriesPerBucket: number;
  /** Growing enters everything anew, so steps are large until the memory itself costs more. */
  readonly mostGrowth: number;
  /** So that the memo is the first to be full again, even if it is then let fill further. */
  readonly spareRecords: number;
}

const WHILE_SMALL: GrowthPolicy = { entriesPerBucket: 2, mostGrowth: 4, spareRecords: 1.25 };
const WHEN_LARGE: GrowthPolicy = { entriesPerBucket: 2, mostGrowth: 2.3, spareRecords: 1.7 };
/** What is forgotten in a jump's last step is seldom missed, and a large memo is dear to grow. */
const IN_LAST_STEP: GrowthPolicy = { entriesPerBucket: 2.7, mostGrowth: 1.6, spareRecords: 1.7 };

/** The parts of the memory that the memo may count on, and may not go beyond. */
const [MIN_MEMO_SHARE, MAX_MEMO_SHARE] = [1 / 8, 2 / 3];
/** About a millisecond of collecting. */
const [NODES_PER_PORTION, MOVES_PER_PORTION] = [10_000, 60];

const even = (count: number): number => 2 * Math.floor(count / 2);

/** The kernel's nodes and memo: how many there may be, and how room is made for more. */
export class KernelStore implements NodeStore {
  words = new Int32Array(0);
  /** A node's index means the same cells only until the next collection. */
  collections = 0;
  isInLastStep = false;
  private leafInput = new Uint16Array(0);
  private capacity = 0;
  private buckets = 0;

  constructor(
    private readonly kernel: HashLifeKernel,
    private readonly memoryBytes: number,
    readonly leaves: LeafKind,
  ) {
    runToCompletion(this.grow());
  }

  /** With this many results the memo should grow. One that cannot forgets some instead. */
  get mostEntries(): number {
    const { buckets } = this;
    return buckets < this.mostBuckets
      ? Math.floor(buckets * this.policy.entriesPerBucket)
      : 2 ** 31;
  }

  private get policy(): GrowthPolicy {
    if (this.buckets < LARGE_MEMO_BUCKETS) return WHILE_SMALL;
    return this.isInLastStep ? IN_LAST_STEP : WHEN_LARGE;
  }

  private get mostRecords(): number {
    const memo = Math.max(this.buckets * BYTES_PER_BUCKET, this.memoryBytes * MIN_MEMO_SHARE);
    return Math.max(64, even((this.memoryBytes - memo) / BYTES_PER_NODE));
  }

  private get canGrow(): boolean {
    return this.capacity < this.mostRecords;
  }

  private get mostBuckets(): number {
    const left = this.memoryBytes - this.capacity * BYTES_PER_NODE;
    return Math.max(2, even(Math.min(left, this.memoryBytes * MAX_MEMO_SHARE) / BYTES_PER_BUCKET));
  }

  private get memoAddress(): number {
    const pair = 2 * BYTES_PER_BUCKET;
    return this.kernel.nodesAddress() + Math.ceil((this.capacity * BYTES_PER_NODE) / pair) * pair;
  }

  /** Is so much in use that collecting again and again would be all the work done? */
  get isCrowded(): boolean {
    return this.kernel.freeRecords() < Math.max(32, this.capacity / 16);
  }

  leaf(rows: Uint16Array): number {
    this.ensureRecord();
    this.leafInput.set(rows);
    return this.kernel.makeLeaf();
  }

  branch(nw: number, ne: number, sw: number, se: number): number {
    this.ensureRecord();
    return this.kernel.makeBranch(nw, ne, sw, se);
  }

  /** Never collects, since the caller may hold nodes that the collector cannot see. */
  private ensureRecord(): void {
    if (this.kernel.freeRecords() > 0) return;
    if (!this.canGrow) throw new StoreFull();
    runToCompletion(this.grow());
  }

  /** Grows if fewer records than this are free, and it may. */
  *growingFor(records: number): Work {
    if (this.kernel.freeRecords() < records && this.canGrow) yield* this.grow();
  }

  /** For when the kernel has stopped for want of records, or of room in the memo. */
  makeRoom(root: number): Work {
    const isMemoFull = this.kernel.memoEntries() >= this.mostEntries;
    return isMemoFull || this.canGrow ? this.grow() : this.collect(root, true);
  }

  /** Records and memo grow together, each by how much of it is in use, since either moves the other. */
  private *grow(): Work {
    const { kernel } = this;
    const before = this.capacity;
    const { entriesPerBucket, mostGrowth, spareRecords } = this.policy;
    const recordsNeeded = spareRecords * (before - kernel.freeRecords());
    const bucketsNeeded = kernel.memoEntries() / entriesPerBucket;
    const bytesNeeded = recordsNeeded * BYTES_PER_NODE + bucketsNeeded * BYTES_PER_BUCKET;
    // The last growth shares out the memory in proportion, or the records would starve the memo.
    const growth = clamp(this.memoryBytes / bytesNeeded, MIN_GROWTH, mostGrowth);
    const records = Math.max(FIRST_RECORDS, growth * recordsNeeded);
    const buckets = Math.max(FIRST_BUCKETS, growth * bucketsNeeded);
    this.capacity = even(clamp(records, before, this.mostRecords));
    this.buckets = even(clamp(buckets, this.buckets, this.mostBuckets));
    this.reserveAhead(this.memoAddress + this.buckets * BYTES_PER_BUCKET);
    this.words = new Int32Array(kernel.memory.buffer, kernel.nodesAddress(), this.capacity * WORDS);
    this.leafInput = new Uint16Array(kernel.memory.buffer, kernel.leafInputAddress(), LEAF_SIZE);
    yield* this.moveMemo(false);
    if (this.capacity === before) return;
    kernel.setCapacity(this.capacity);
    yield* this.sweep(false);
  }

  /** Addresses that are not written to cost nothing, but V8 may collect each time it adds some. */
  private reserveAhead(bytes: number): void {
    if (bytes <= this.kernel.memory.buffer.byteLength) return;
    const most = this.kernel.nodesAddress() + this.memoryBytes;
    reserve(this.kernel, Math.max(bytes, Math.min(most, 2 * bytes)));
  }

  /** Keeps the tree at `root` and the step in flight, and their results too if there is room. */
  *collect(root: number, withResults: boolean): Work {
    const { kernel } = this;
    this.collections++;
    kernel.beginMarking(root, withResults);
    while (!kernel.markSome(NODES_PER_PORTION)) yield;
    if (withResults && kernel.markedCount() > this.capacity * 0.75)
      return yield* this.collect(root, false);
    yield* this.moveMemo(true);
    yield* this.sweep(true);
  }

  private *moveMemo(afterMarking: boolean): Work {
    this.kernel.beginMoving(this.memoAddress, this.buckets);
    for (let moves = 1; !this.kernel.moveSome(afterMarking); moves++)
      if (moves % MOVES_PER_PORTION === 0) yield;
  }

  private *sweep(afterMarking: boolean): Work {
    this.kernel.beginSweeping();
    while (!this.kernel.sweepSome(NODES_PER_PORTION, afterMarking)) yield;
  }
}
