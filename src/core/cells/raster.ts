import { throwIfCancelled } from '../cancel';
import { ORIGIN, point, type Point, type Rect, rectAt, shifted, type Size } from '../geometry';
import { lowestBit } from '../numbers';
import { type CellRun, type Cells, offsetInSampleGrid, type SampleGrid } from './cells';

export interface RasterShape extends Size {
  /** Bits per cell. With one bit, the lowest bit of a byte is its leftmost cell. */
  readonly depth: 1 | 8;
  /** Bytes per row. Whatever lies past `width` in a row is ignored. */
  readonly stride: number;
}

/** Each row has two spare cells, so that the board engine can use the same layout with its border. */
export function rasterShape({ width, height }: Size, states: number): RasterShape {
  if (states <= 2) return { width, height, depth: 1, stride: Math.ceil((width + 2) / 8) };
  // The kernel writes sixteen bytes at a time, and must not spill into another thread's row.
  return { width, height, depth: 8, stride: Math.max(width + 2, 16 * Math.ceil(width / 16)) };
}

export const isBitmap = (cells: Cells): cells is Raster =>
  cells instanceof Raster && cells.shape.depth === 1;

/** Cells as a dense array. Its creator may `fill` it, but must stop once it is used as `Cells`. */
export class Raster implements Cells {
  constructor(
    readonly shape: RasterShape,
    readonly data: Uint8Array = new Uint8Array(shape.stride * shape.height),
    readonly origin: Point = ORIGIN,
    private knownPopulation?: bigint,
    private knownBounds?: Rect | null,
  ) {}

  get bytes(): number {
    return this.data.length;
  }

  get population(): bigint {
    if (this.knownPopulation === undefined) {
      let total = 0;
      for (const run of this.runs()) total += run.length;
      this.knownPopulation = BigInt(total);
    }
    return this.knownPopulation;
  }

  get bounds(): Rect | null {
    if (this.knownBounds === undefined) this.knownBounds = this.findBounds();
    return this.knownBounds;
  }

  get(x: number, y: number): number {
    const row = y * this.shape.stride;
    return this.shape.depth === 8 ? this.data[row + x] : (this.data[row + (x >> 3)] >> (x & 7)) & 1;
  }

  fill(x: number, y: number, length: number, state: number): void {
    const { data } = this;
    const row = y * this.shape.stride;
    const end = x + length;
    if (this.shape.depth === 8) {
      for (let column = x; column < end; column++) data[row + column] = state;
      return;
    }
    for (let column = x; column < end; column = (column | 7) + 1) {
      const mask = ((1 << Math.min(8, end - column)) - 1) << (column & 7);
      if (state) data[row + (column >> 3)] |= mask;
      else data[row + (column >> 3)] &= ~mask;
    }
  }

  *runs(): Iterable<CellRun> {
    if (!this.bounds) return;
    const { width } = this.shape;
    const [left, top] = [
      Number(this.bounds.x - this.origin.x),
      Number(this.bounds.y - this.origin.y),
    ];
    for (let y = top, bottom = top + Number(this.bounds.height); y < bottom; y++) {
      throwIfCancelled();
      for (let x = this.nextLive(left, y, width); x < width; x = this.nextLive(x, y, width)) {
        const start = x;
        const state = this.get(x, y);
        while (x < width && this.get(x, y) === state) x++;
        yield { x: start - left, y: y - top, length: x - start, state };
      }
    }
  }

  moved(by: Point): Raster {
    const bounds = this.knownBounds && shifted(this.knownBounds, by);
    return new Raster(
      this.shape,
      this.data,
      shifted(this.origin, by),
      this.knownPopulation,
      bounds,
    );
  }

  paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void {
    const { left, top, size } = offsetInSampleGrid(grid, this.origin);
    const perCell = 1 / size;
    const right = Math.min(this.shape.width, grid.width * size - left);
    const bottom = Math.min(this.shape.height, grid.height * size - top);
    for (let y = Math.max(0, -top); y < bottom; y++) {
      // Shading visits every cell, which takes seconds on the largest boards.
      if (density) throwIfCancelled();
      const row = Math.floor((top + y) / size) * grid.width;
      if (size === 1 || density) {
        this.forEachLive(Math.max(0, -left), y, right, (x, state) => {
          const dot = row + Math.floor((left + x) * perCell);
          dots[dot] = state;
          if (density) density[dot] += perCell * perCell;
        });
        continue;
      }
      // Without shading, the first live cell decides a dot, so the rest of that dot is skipped.
      for (let x = this.nextLive(Math.max(0, -left), y, right); x < right;) {
        const column = Math.floor((left + x) / size);
        dots[row + column] = this.get(x, y);
        x = this.nextLive((column + 1) * size - left, y, right);
      }
    }
  }

  private forEachLive(
    start: number,
    y: number,
    end: number,
    visit: (x: number, state: number) => void,
  ): void {
    const { data } = this;
    const row = y * this.shape.stride;
    if (this.shape.depth === 8) {
      for (let x = start; x < end; x++) if (data[row + x]) visit(x, data[row + x]);
      return;
    }
    for (let first = start; first < end; first = (first | 7) + 1) {
      for (let bits = data[row + (first >> 3)] >> (first & 7); bits; bits &= bits - 1)
        if (first + lowestBit(bits) < end) visit(first + lowestBit(bits), 1);
    }
  }

  /** The first column from `x` on that is not empty. If there is none, the result is `end` or more. */
  private nextLive(x: number, y: number, end: number): number {
    const { data } = this;
    const row = y * this.shape.stride;
    let column = x;
    if (this.shape.depth === 8) {
      while (column < end && data[row + column] === 0) column++;
      return column;
    }
    for (; column < end; column = (column | 7) + 1) {
      const rest = data[row + (column >> 3)] >> (column & 7);
      if (rest) return column + lowestBit(rest);
    }
    return column;
  }

  private findBounds(): Rect | null {
    const { width, height } = this.shape;
    let [left, right, top, bottom] = [width, 0, -1, 0];
    for (let y = 0; y < height; y++) {
      let x = this.nextLive(0, y, width);
      if (x >= width) continue;
      if (top < 0) top = y;
      bottom = y + 1;
      left = Math.min(left, x);
      for (; x < width; x = this.nextLive(right, y, width)) right = Math.max(right, x + 1);
    }
    if (top < 0) return null;
    return rectAt(shifted(this.origin, point(left, top)), right - left, bottom - top);
  }
}
