import { throwIfCancelled } from '../cancel';
import { LimitError } from '../errors';
import { ORIGIN, point, type Point, type Rect, rectAt, shifted } from '../geometry';
import { LIMITS } from '../limits';
import { formatThousands } from '../numbers';
import { type CellRun, type Cells, offsetInSampleGrid, type SampleGrid } from './cells';

/**
 * Cells as a stream of runs, about as compact as an RLE file. A run is a state byte and two
 * variable-length numbers: the gap since the last run, and its length. State 0 starts a new row
 * instead, and its numbers are the rows to go down and the column to count gaps from. The plane
 * engines' kernels read this stream directly, so a change to the format must be made there too.
 */
export class RunList implements Cells {
  constructor(
    readonly stream: Uint8Array,
    /** The column, in the stream, of the left edge of `bounds`. */
    readonly left: number,
    readonly bounds: Rect | null,
    readonly population: bigint,
  ) {}

  get bytes(): number {
    return this.stream.length;
  }

  runs(): Iterable<CellRun> {
    return new RunReader(this.stream, this.left);
  }

  moved(by: Point): RunList {
    return new RunList(
      this.stream,
      this.left,
      this.bounds && shifted(this.bounds, by),
      this.population,
    );
  }

  paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void {
    if (!this.bounds) return;
    const { left, top, size } = offsetInSampleGrid(grid, this.bounds);
    for (const { x, y, length, state } of this.runs()) {
      const row = Math.floor((top + y) / size);
      if (row >= grid.height) return;
      if (row < 0) continue;
      const first = Math.max(0, Math.floor((left + x) / size));
      const last = Math.min(grid.width - 1, Math.floor((left + x + length - 1) / size));
      for (let column = first; column <= last; column++) {
        dots[row * grid.width + column] = state;
        if (!density) continue;
        const into = left + x - column * size;
        density[row * grid.width + column] +=
          (Math.min(size, into + length) - Math.max(0, into)) / (size * size);
      }
    }
  }
}

export const NO_CELLS: Cells = new RunList(new Uint8Array(0), 0, null, 0n);

const NEW_ROW = 0;
/** More bytes than a state and two numbers can take. */
const LONGEST_ENTRY = 40;

/** Decodes the stream. It is not a generator, which would take three times as long on a large file. */
class RunReader implements IterableIterator<CellRun> {
  private position = 0;
  private x = 0;
  private y = 0;
  private length = 0;
  private state = 0;

  constructor(
    private readonly stream: Uint8Array,
    private readonly left: number,
  ) {}

  [Symbol.iterator](): this {
    return this;
  }

  /** With a single return statement, V8 can avoid allocating the result and the run. */
  next(): IteratorResult<CellRun> {
    const done = this.position === this.stream.length;
    if (!done) this.readRun();
    const { x, y, length, state } = this;
    return { done, value: { x, y, length, state } };
  }

  private readRun(): void {
    let end = this.x + this.length;
    if (this.stream[this.position] === NEW_ROW) {
      throwIfCancelled();
      this.position++;
      this.y += this.number();
      // The column may be negative, so it is zigzag-encoded: odd numbers stand for negative ones.
      const zigzag = this.number();
      end = (zigzag % 2 ? (1 - zigzag) / 2 : zigzag / 2) - this.left;
    }
    this.state = this.stream[this.position++];
    this.x = end + this.number();
    this.length = this.number();
  }

  private number(): number {
    let byte = this.stream[this.position++];
    let value = byte & 127;
    for (let weight = 128; byte >= 128; weight *= 128) {
      byte = this.stream[this.position++];
      value += (byte & 127) * weight;
    }
    return value;
  }
}

/** Builds a `RunList` from runs in reading order, joining any that touch. */
export class RunListBuilder {
  private stream = new Uint8Array(64);
  private used = 0;
  private population = 0;
  private top = 0;
  private left = 0;
  private right = 0;
  // The latest run is held back, since the next may lengthen it.
  private gap = 0;
  private length = 0;
  private state = 0;
  private end = 0;
  private y = 0;

  add(x: number, y: number, length: number, state: number): void {
    if (this.population === 0) [this.top, this.y, this.left, this.right] = [y, y, x, x];
    if (y !== this.y || this.population === 0) this.startRow(x, y);
    if (x !== this.end || state !== this.state) {
      this.flush();
      this.gap = x - this.end;
      this.state = state;
    }
    this.length += length;
    this.end = x + length;
    this.population += length;
    if (this.end > this.right) this.right = this.end;
    if (this.population > LIMITS.listedCells) throw tooManyCells();
  }

  /** Would a run that starts here be in reading order? */
  accepts(x: number, y: number): boolean {
    return this.population === 0 || y > this.y || (y === this.y && x >= this.end);
  }

  /** The cells, with the builder's (0, 0) placed at `origin`. */
  build(origin: Point = ORIGIN): Cells {
    if (this.population === 0) return NO_CELLS;
    this.flush();
    const reach = Math.max(-this.left, this.right, -this.top, this.y);
    if (reach > LIMITS.listedSpan) throw tooFarApart();
    const corner = shifted(origin, point(this.left, this.top));
    const bounds = rectAt(corner, this.right - this.left, this.y - this.top + 1);
    return new RunList(this.stream.slice(0, this.used), this.left, bounds, BigInt(this.population));
  }

  private startRow(x: number, y: number): void {
    throwIfCancelled();
    this.flush();
    this.write(NEW_ROW, y - this.y, x < 0 ? 1 - 2 * x : 2 * x);
    this.y = y;
    this.end = x;
    this.gap = 0;
    if (x < this.left) this.left = x;
  }

  private flush(): void {
    if (this.length > 0) this.write(this.state, this.gap, this.length);
    this.length = 0;
  }

  private write(state: number, first: number, second: number): void {
    if (this.used + LONGEST_ENTRY > this.stream.length) {
      const longer = new Uint8Array(this.stream.length * 2);
      longer.set(this.stream);
      this.stream = longer;
    }
    this.stream[this.used++] = state;
    this.writeNumber(first);
    this.writeNumber(second);
  }

  private writeNumber(value: number): void {
    let rest = value;
    if (rest > Number.MAX_SAFE_INTEGER) throw tooFarApart();
    for (; rest >= 128; rest = Math.floor(rest / 128))
      this.stream[this.used++] = (rest % 128) + 128;
    this.stream[this.used++] = rest;
  }
}

export function tooManyCells(): LimitError {
  const limit = formatThousands(LIMITS.listedCells);
  return new LimitError(`past the limit of ${limit} live cells; only .mc files hold more`);
}

export function tooFarApart(): LimitError {
  return new LimitError('cells lie further apart than the limit of 2^50; only .mc files go wider');
}
