import type { Box } from '../../core/box';
import type { Size } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import { channelsOf, type Rgb } from '../colour';
import { Coverage, type PaintPixel } from './coverage';
import type { Vertex } from './drawing';

/** An RGB bitmap on which antialiased shapes are drawn. */
export class Canvas implements Size {
  /** Red, green and blue for each pixel. */
  readonly data: Uint8ClampedArray;
  private readonly coverage: Coverage;

  constructor(
    readonly width: number,
    readonly height: number,
    background: Rgb,
  ) {
    this.data = new Uint8ClampedArray(3 * width * height);
    this.coverage = new Coverage(width, height);
    this.fillBox({ left: 0, top: 0, width, height }, background);
  }

  /** Fills a box, rounded to whole pixels so that adjacent boxes show no seam. */
  fillBox({ left, top, width, height }: Box, colour: Rgb): void {
    const [x, right] = [left, left + width].map((n) => clamp(Math.round(n), 0, this.width));
    const [y, bottom] = [top, top + height].map((n) => clamp(Math.round(n), 0, this.height));
    const channels = channelsOf(colour);
    const row = Uint8Array.from({ length: 3 * (right - x) }, (_, n) => channels[n % 3]);
    for (let down = y; down < bottom; down++) this.data.set(row, 3 * (down * this.width + x));
  }

  stroke(vertices: readonly Vertex[], width: number, colour: Rgb): void {
    this.coverage.stroke(vertices, width, this.blender(colour, 1));
  }

  fill(contours: readonly (readonly Vertex[])[], colour: Rgb, opacity = 1): void {
    this.coverage.fill(contours, this.blender(colour, opacity));
  }

  private blender(colour: Rgb, opacity: number): PaintPixel {
    const { data } = this;
    const channels = channelsOf(colour);
    return (pixel, share) => {
      for (let n = 0; n < 3; n++)
        data[3 * pixel + n] += share * opacity * (channels[n] - data[3 * pixel + n]);
    };
  }
}
