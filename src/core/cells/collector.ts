import { ORIGIN, type Point } from '../geometry';
import type { Cells } from './cells';
import { RunListBuilder } from './run-list';

const [X, Y, LENGTH, STATE, FIELDS] = [0, 1, 2, 3, 4];

/** Takes runs in any order. Where they overlap, the one that starts first wins. */
export class RunCollector {
  /** Runs mostly do come in order, and then they need neither sorting nor room to be sorted. */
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
    const order = Array.from({ length: this.count }, (_, run) => run * FIELDS);
    order.sort((a, b) => fields[a + Y] - fields[b + Y] || fields[a + X] - fields[b + X]);
    const builder = new RunListBuilder();
    let [row, covered] = [NaN, 0];
    for (const at of order) {
      const start = fields[at + Y] === row ? Math.max(fields[at + X], covered) : fields[at + X];
      const end = fields[at + X] + fields[at + LENGTH];
      if (start >= end) continue;
      row = fields[at + Y];
      covered = end;
      builder.add(start, row, end - start, fields[at + STATE]);
    }
    return builder.build(origin);
  }

  private unpack(cells: Cells): void {
    this.ordered = null;
    const [left, top] = [Number(cells.bounds?.x), Number(cells.bounds?.y)];
    for (const run of cells.runs()) this.add(left + run.x, top + run.y, run.length, run.state);
  }
}
