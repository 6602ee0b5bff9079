// Manages the HashLife kernel's memory, which holds node records and the memo, a cache of results.
// kernel/nodes.ts and kernel/memo.ts describe their layouts.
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
  quadCountsAddress(): number;
  leafInputAddress(): number;
  freeRecords(): number;
  memoEntries(): number;
  beginRehashing(address: number, buckets: number): void;
  rehashSome(afterMarking: boolean): boolean;
  setCapacity(records: number): void;
  makeLeaf(): number;
  makeBranch(nw: number, ne: number, sw: number, se: number): number;
  stagingAddress(): number;
  expectStagedTree(records: number, root: number, level: number): number;
  beginStagedTree(level: number): void;
  internStagedTree(maxNodes: number): number;
  beginMarking(root: number, withResults: boolean): void;
  markSome(portion: number): boolean;
  markedCount(): number;
  beginSweeping(): void;
  sweepSome(portion: number, afterMarking: boolean): boolean;
  begin(root: number, level: number, exponent: number): void;
  beginForecast(root: number, level: number): void;
  beginMosaic(pieces: number, level: number, passes: number): void;
  pieceCount(): number;
  run(work: number, maxEntries: number): number;
  result(): number;
  workDone(): number;
  abandon(): void;
}

/** Thrown when the store has reached its maximum size and has no free record. */
export class StoreFull extends Error {}

/** A 32-byte record, two 4-byte hash slots, and a byte for the node's kind. */
const BYTES_PER_NODE = 41;
const BYTES_PER_BUCKET = 64;
const FIRST_RECORDS = 2 ** 13;
const FIRST_BUCKETS = 2 ** 12;
const LARGE_MEMO_BUCKETS = 2 ** 17;
const MIN_GROWTH = 1.25;

interface GrowthPolicy {
  /** The average load, out of three, at which the memo grows. A fuller memo evicts more results. */
  readonly entriesPerBucket: number;
  /**
   * The largest growth factor. Growing rehashes everything, so it is large while memory is small.
   */
  readonly maxGrowth: number;
  /** Extra headroom for records, as a factor, so that the memo fills up again before they do. */
  readonly spareRecords: number;
}

const WHILE_SMALL: GrowthPolicy = { entriesPerBucket: 2, maxGrowth: 4, spareRecords: 1.25 };
const WHEN_LARGE: GrowthPolicy = { entriesPerBucket: 2, maxGrowth: 2.3, spareRecords: 1.7 };
/**
 * A result evicted in a jump's last step is seldom needed again, and a large memo is costly to
 * grow.
 */
const IN_LAST_STEP: GrowthPolicy = { entriesPerBucket: 2.7, maxGrowth: 1.6, spareRecords: 1.7 };

// The fraction of the memory that is reserved for the memo, and the most that it may use.
const MIN_MEMO_SHARE = 1 / 8;
const MAX_MEMO_SHARE = 2 / 3;
// Each of these amounts of garbage collection or rehashing takes about a millisecond.
const NODES_PER_COLLECTOR_SLICE = 10_000;
const REHASHES_PER_SLICE = 60;

const roundDownToEven = (count: number): number => 2 * Math.floor(count / 2);

/** Decides how much memory the nodes and the memo get, and grows them or collects garbage. */
export class KernelStore implements NodeStore {
  words = new Int32Array(0);
  /** Counts garbage collections. After one, a node's index may be reused for different cells. */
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

  /** The number of results at which the memo should grow. If it cannot grow, it evicts instead. */
  get maxEntries(): number {
    const { buckets } = this;
    return buckets < this.maxBuckets ? Math.floor(buckets * this.policy.entriesPerBucket) : 2 ** 31;
  }

  private get policy(): GrowthPolicy {
    if (this.buckets < LARGE_MEMO_BUCKETS) return WHILE_SMALL;
    return this.isInLastStep ? IN_LAST_STEP : WHEN_LARGE;
  }

  private get maxRecords(): number {
    const memo = Math.max(this.buckets * BYTES_PER_BUCKET, this.memoryBytes * MIN_MEMO_SHARE);
    return Math.max(64, roundDownToEven((this.memoryBytes - memo) / BYTES_PER_NODE));
  }

  private get canGrow(): boolean {
    return this.capacity < this.maxRecords;
  }

  private get maxBuckets(): number {
    const left = this.memoryBytes - this.capacity * BYTES_PER_NODE;
    return Math.max(
      2,
      roundDownToEven(Math.min(left, this.memoryBytes * MAX_MEMO_SHARE) / BYTES_PER_BUCKET),
    );
  }

  private get memoAddress(): number {
    const pair = 2 * BYTES_PER_BUCKET;
    return this.kernel.nodesAddress() + Math.ceil((this.capacity * BYTES_PER_NODE) / pair) * pair;
  }

  /** True if so few records are free that nearly all the time would go on garbage collection. */
  get isNearlyFull(): boolean {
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

  /** Never collects garbage, because the caller may hold nodes that the collector cannot see. */
  private ensureRecord(): void {
    if (this.kernel.freeRecords() > 0) return;
    if (!this.canGrow) throw new StoreFull();
    runToCompletion(this.grow());
  }

  /** Grows the store, if the limit allows, when fewer than this many records are free. */
  *growFor(records: number): Work {
    if (this.kernel.freeRecords() < records && this.canGrow) yield* this.grow();
  }

  /** Grows or collects after the kernel has stopped because the records or the memo are full. */
  makeRoom(root: number): Work {
    const isMemoFull = this.kernel.memoEntries() >= this.maxEntries;
    return isMemoFull || this.canGrow ? this.grow() : this.collect(root, true);
  }

  /**
   * Grows the records and the memo together, each in proportion to its use. The memo lies after the
   * records, so it has to be moved even if only the records grow.
   */
  private *grow(): Work {
    const { kernel } = this;
    const before = this.capacity;
    const { entriesPerBucket, maxGrowth, spareRecords } = this.policy;
    const recordsNeeded = spareRecords * (before - kernel.freeRecords());
    const bucketsNeeded = kernel.memoEntries() / entriesPerBucket;
    const bytesNeeded = recordsNeeded * BYTES_PER_NODE + bucketsNeeded * BYTES_PER_BUCKET;
    // Near the limit both grow by a smaller factor, so that the records do not starve the memo.
    const growth = clamp(this.memoryBytes / bytesNeeded, MIN_GROWTH, maxGrowth);
    const records = Math.max(FIRST_RECORDS, growth * recordsNeeded);
    const buckets = Math.max(FIRST_BUCKETS, growth * bucketsNeeded);
    this.capacity = roundDownToEven(clamp(records, before, this.maxRecords));
    this.buckets = roundDownToEven(clamp(buckets, this.buckets, this.maxBuckets));
    this.reserveAhead(this.memoAddress + this.buckets * BYTES_PER_BUCKET);
    this.words = new Int32Array(kernel.memory.buffer, kernel.nodesAddress(), this.capacity * WORDS);
    this.leafInput = new Uint16Array(kernel.memory.buffer, kernel.leafInputAddress(), LEAF_SIZE);
    yield* this.rehashMemo(false);
    if (this.capacity === before) return;
    kernel.setCapacity(this.capacity);
    yield* this.sweep(false);
  }

  /**
   * Reserves twice what is needed. Untouched pages cost nothing, but V8 may collect garbage each
   * time that the memory grows.
   */
  private reserveAhead(bytes: number): void {
    if (bytes <= this.kernel.memory.buffer.byteLength) return;
    const limit = this.kernel.nodesAddress() + this.memoryBytes;
    reserve(this.kernel, Math.max(bytes, Math.min(limit, 2 * bytes)));
  }

  /**
   * Collects garbage. Keeps the tree at `root` and the step in progress and, if `withResults` is
   * set and there is room, the results cached in their nodes.
   */
  *collect(root: number, withResults: boolean): Work {
    const { kernel } = this;
    this.collections++;
    kernel.beginMarking(root, withResults);
    while (!kernel.markSome(NODES_PER_COLLECTOR_SLICE)) yield;
    if (withResults && kernel.markedCount() > this.capacity * 0.75)
      return yield* this.collect(root, false);
    yield* this.rehashMemo(true);
    yield* this.sweep(true);
  }

  private *rehashMemo(afterMarking: boolean): Work {
    this.kernel.beginRehashing(this.memoAddress, this.buckets);
    for (let moves = 1; !this.kernel.rehashSome(afterMarking); moves++)
      if (moves % REHASHES_PER_SLICE === 0) yield;
  }

  private *sweep(afterMarking: boolean): Work {
    this.kernel.beginSweeping();
    while (!this.kernel.sweepSome(NODES_PER_COLLECTOR_SLICE, afterMarking)) yield;
  }
}
