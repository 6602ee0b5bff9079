import { LEAF_SIZE, type NodeStore } from './store';

/** A node, and where it lies on a grid of nodes of its level. Neither figure is negative. */
export interface PlacedNode {
  readonly column: number;
  readonly row: number;
  readonly node: number;
}

/** Cuts runs, which come in reading order, into leaves, a band of sixteen rows at a time. */
export class LeafCutter {
  private readonly leaves: PlacedNode[] = [];
  /** For each column of the band that has cells, where its rows start in `rows`. */
  private readonly band = new Map<number, number>();
  private rows = new Uint16Array(16 * LEAF_SIZE);
  private bandTop = 0;
  // The leaf that the last run ended in, and that the next one is likely to start in.
  private openLeft = -LEAF_SIZE;
  private openRows = 0;

  constructor(private readonly store: NodeStore) {}

  add(x: number, y: number, length: number): void {
    if (y >= this.bandTop + LEAF_SIZE) this.startBand(y);
    if (x < this.openLeft || x >= this.openLeft + LEAF_SIZE) this.open(Math.floor(x / LEAF_SIZE));
    const row = y - this.bandTop;
    let start = x - this.openLeft;
    let end = start + length;
    for (; end > LEAF_SIZE; end -= LEAF_SIZE, start = 0) {
      this.rows[this.openRows + row] |= -1 << start;
      this.open(this.openLeft / LEAF_SIZE + 1);
    }
    this.rows[this.openRows + row] |= (1 << end) - (1 << start);
  }

  finish(): PlacedNode[] {
    this.startBand(0);
    return this.leaves;
  }

  private open(column: number): void {
    const { band } = this;
    this.openLeft = column * LEAF_SIZE;
    const known = band.get(column);
    this.openRows = known ?? band.size * LEAF_SIZE;
    if (known === undefined) band.set(column, this.openRows);
    if (this.openRows < this.rows.length) return;
    const longer = new Uint16Array(this.rows.length * 2);
    longer.set(this.rows);
    this.rows = longer;
  }

  private startBand(y: number): void {
    const row = this.bandTop / LEAF_SIZE;
    this.band.forEach((at, column) => {
      const node = this.store.leaf(this.rows.subarray(at, at + LEAF_SIZE));
      this.leaves.push({ column, row, node });
    });
    this.rows.fill(0, 0, this.band.size * LEAF_SIZE);
    this.band.clear();
    this.bandTop = y - (y % LEAF_SIZE);
    this.openLeft = -LEAF_SIZE;
  }
}
