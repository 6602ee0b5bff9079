import type { Size } from '../geometry';
import type { Cells } from './cells';
import { Raster, rasterShape } from './raster';
import { NO_CELLS, RunListBuilder } from './run-list';

/**
 * Collects runs, which must come in reading order, into a bitmap, because the engines load a bitmap
 * far faster than a list. If a run lies outside the given size or has a state other than 1, the
 * builder falls back to a run list.
 */
export class BitmapBuilder {
  private readonly bitmap: Raster;
  private population = 0;
  private list?: RunListBuilder;

  constructor(private readonly box: Size) {
    this.bitmap = new Raster(rasterShape(box, 2));
  }

  add(x: number, y: number, length: number, state: number): void {
    const { width, height } = this.box;
    if (!this.list && state === 1 && x + length <= width && y < height) {
      this.bitmap.fill(x, y, length, state);
      this.population += length;
    } else (this.list ??= this.listSoFar()).add(x, y, length, state);
  }

  build(): Cells {
    const { shape, data, origin } = this.bitmap;
    if (this.list) return this.list.build();
    return this.population > 0
      ? new Raster(shape, data, origin, BigInt(this.population))
      : NO_CELLS;
  }

  private listSoFar(): RunListBuilder {
    const { bitmap } = this;
    const list = new RunListBuilder();
    const [left, top] = [Number(bitmap.bounds?.x), Number(bitmap.bounds?.y)];
    for (const { x, y, length, state } of bitmap.runs()) list.add(left + x, top + y, length, state);
    return list;
  }
}
