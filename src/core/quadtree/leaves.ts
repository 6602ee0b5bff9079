import type { Cells } from '../cells/cells';
import { RunList } from '../cells/run-list';
import { LimitError, MemoryLimitError } from '../errors';
import { formatThousands } from '../numbers';
import { BIT_LEAVES } from './leaf-kinds';
import { newLeaf, type NodeStore, WORDS } from './store';

/** A node with its position on a grid of nodes of the same level. Neither index is negative. */
export interface PlacedNode {
  readonly column: number;
  readonly row: number;
  readonly node: number;
}

/** The length of a leaf's record, in 16-bit units. */
const RECORD = 2 * WORDS;

/**
 * Builds quadtree leaves from runs in reading order. It works on one band at a time, where a band is
 * a horizontal strip of the world that is one leaf high.
 */
export class LeafBuilder {
  private readonly placed: PlacedNode[] = [];
  /** The column of each leaf in this band, in the order that they were first met. */
  private readonly columns: number[] = [];
  /** The reverse of `columns`: from a column to its index there and in `records`. */
  private readonly places = new Map<number, number>();
  private records = new Uint16Array(16 * RECORD);
  private readonly size: number;
  private bandTop = 0;
  // The leaf that the last run ended in, and that the next one is likely to start in.
  private openLeft: number;
  private openRecord = 0;

  constructor(private readonly store: NodeStore) {
    this.size = store.leaves.size;
    this.openLeft = -this.size;
  }

  add(x: number, y: number, length: number, state: number): void {
    const { size } = this;
    const { leaves } = this.store;
    if (y >= this.bandTop + size) this.startBand(y);
    if (x < this.openLeft || x >= this.openLeft + size) this.open(Math.floor(x / size));
    const row = y - this.bandTop;
    let start = x - this.openLeft;
    let end = start + length;
    for (; end > size; end -= size, start = 0) {
      leaves.addRow(this.records, this.openRecord, row, leaves.run(start, size, state));
      this.open(this.openLeft / size + 1);
    }
    leaves.addRow(this.records, this.openRecord, row, leaves.run(start, end, state));
  }

  finish(): PlacedNode[] {
    this.startBand(0);
    return this.placed;
  }

  private open(column: number): void {
    // Where cells are dense, each row meets the leaves in the order that the first row did.
    const next = this.openRecord / RECORD + 1;
    const isNext = next < this.columns.length && this.columns[next] === column;
    this.openLeft = column * this.size;
    this.openRecord = (isNext ? next : (this.places.get(column) ?? this.addLeaf(column))) * RECORD;
  }

  private addLeaf(column: number): number {
    const place = this.columns.push(column) - 1;
    this.places.set(column, place);
    if (place * RECORD === this.records.length) {
      const longer = new Uint16Array(this.records.length * 2);
      longer.set(this.records);
      this.records = longer;
    }
    return place;
  }

  private startBand(y: number): void {
    const { records, size } = this;
    const leaf = newLeaf();
    const row = this.bandTop / size;
    this.columns.forEach((column, place) => {
      for (let n = 0; n < RECORD; n++) leaf[n] = records[place * RECORD + n];
      this.placed.push({ column, row, node: this.store.leaf(leaf) });
    });
    records.fill(0, 0, this.columns.length * RECORD);
    this.columns.length = 0;
    this.places.clear();
    this.bandTop = y - (y % size);
    this.openLeft = -size;
  }
}

/** About what a leaf takes, with its share of the branches, until the tree is assembled. */
const BYTES_PER_LEAF = 256;
/** `LeafBuilder` keeps leaves in a `Map`, and V8 limits a `Map` to 2^24 entries. */
const MAX_LEAVES = 2 ** 23;

/** Refuses cells that need too many leaves before making any, as a tiny file can describe millions. */
export function checkRoomForLeaves(
  cells: Cells,
  memoryBytes = Infinity,
  { size } = BIT_LEAVES,
): void {
  const most = Math.min(memoryBytes / BYTES_PER_LEAF, MAX_LEAVES);
  if (!(cells instanceof RunList) || !hasMoreLeaves(cells, most, size)) return;
  if (most < MAX_LEAVES) throw new MemoryLimitError(memoryBytes);
  throw new LimitError(
    `the cells are past the limit of ${formatThousands(most)} blocks of ${size}x${size}`,
  );
}

function hasMoreLeaves(cells: Cells, most: number, size: number): boolean {
  const { bounds, population } = cells;
  const across = (length: bigint): number => Math.ceil(Number(length) / size);
  if (!bounds || population <= most || across(bounds.width) * across(bounds.height) <= most)
    return false;
  const columns = new Set<number>();
  let [band, leavesAbove] = [0, 0];
  for (const { x, y, length } of cells.runs()) {
    if (Math.floor(y / size) > band) {
      band = Math.floor(y / size);
      leavesAbove += columns.size;
      columns.clear();
    }
    if (length / size > most) return true;
    for (let column = Math.floor(x / size); column * size < x + length; column++)
      if (leavesAbove + columns.add(column).size > most) return true;
  }
  return false;
}
