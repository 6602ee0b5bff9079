import { ORIGIN, type Point } from '../geometry';
import { modulo } from '../numbers';
import type { Cells } from './cells';
import { RunListBuilder } from './run-list';

const [X, Y, LENGTH, STATE, FIELDS] = [0, 1, 2, 3, 4];

/** Collects runs in any order into `Cells`. Where runs overlap, the one that starts first wins. */
export class RunCollector {
  /** While runs arrive in reading order, as most do, they go straight here and need no sorting. */
  private ordered: RunListBuilder | null = new RunListBuilder();
  private fields = new Float64Array(16 * FIELDS);
  private count = 0;

  add(x: number, y: number, length = 1, state = 1): void {
    if (this.ordered?.accepts(x, y)) return this.ordered.add(x, y, length, state);
    if (this.ordered) this.unpack(this.ordered.build());
    if (this.count * FIELDS === this.fields.length) {
      const longer = new Float64Array(this.fields.length * 2);
      longer.set(this.fields);
      this.fields = longer;
    }
    const at = this.count++ * FIELDS;
    this.fields[at + X] = x;
    this.fields[at + Y] = y;
    this.fields[at + LENGTH] = length;
    this.fields[at + STATE] = state;
  }

  build(origin: Point = ORIGIN): Cells {
    if (this.ordered) return this.ordered.build(origin);
    const { fields } = this;
    const builder = new RunListBuilder();
    let [row, covered] = [NaN, 0];
    for (const at of this.readingOrder()) {
      const start = fields[at + Y] === row ? Math.max(fields[at + X], covered) : fields[at + X];
      const end = fields[at + X] + fields[at + LENGTH];
      if (start >= end) continue;
      row = fields[at + Y];
      covered = end;
      builder.add(start, row, end - start, fields[at + STATE]);
    }
    return builder.build(origin);
  }

  /** The offset of each run in `fields`, sorted by row and then by column. */
  private readingOrder(): Iterable<number> {
    const { fields, count } = this;
    const order = new Float64Array(count).map((_, run) => run * FIELDS);
    const reach = (field: number): number =>
      order.reduce((far, at) => Math.max(far, Math.abs(fields[at + field])), 0);
    const [width, height] = [2 * reach(X) + 1, 2 * reach(Y) + 1];
    if (width * height * count > Number.MAX_SAFE_INTEGER) {
      return order.sort((a, b) => fields[a + Y] - fields[b + Y] || fields[a + X] - fields[b + X]);
    }
    // A typed array sorts far faster without a comparator, so each run's position and index are
    // packed into one number.
    const keys = order.map((at, run) => (fields[at + Y] * width + fields[at + X]) * count + run);
    return keys.sort().map((key) => modulo(key, count) * FIELDS);
  }

  private unpack(cells: Cells): void {
    this.ordered = null;
    const [left, top] = [Number(cells.bounds?.x), Number(cells.bounds?.y)];
    for (const run of cells.runs()) this.add(left + run.x, top + run.y, run.length, run.state);
  }
}
