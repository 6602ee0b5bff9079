import { type Box, intersectBoxes } from '../../core/box';
import type { Size } from '../../core/geometry';
import { channelsOf, nearestIn, type Rgb } from '../colour';

/** An indexed-colour image: each pixel is one byte, the index of its colour in the palette. */
export interface Pixels extends Size {
  readonly data: Uint8Array;
  /** Index 0 is the background. */
  readonly palette: readonly Rgb[];
}

/** GIF and sixel allow no more colours than this. */
const MAX_COLOURS = 256;

/**
 * Assigns indices to colours on first use. Once the palette is full, the nearest colour is used.
 */
export class Palette {
  readonly colours: Rgb[] = [];
  private readonly indices = new Map<Rgb, number>();

  constructor(background: Rgb) {
    this.indexOf(background);
  }

  indexOf(rgb: Rgb): number {
    const { colours, indices } = this;
    if (!indices.has(rgb))
      indices.set(
        rgb,
        colours.length < MAX_COLOURS ? colours.push(rgb) - 1 : nearestIn(colours, rgb),
      );
    return indices.get(rgb) as number;
  }
}

/** Expands an image to three bytes per pixel: red, green and blue. */
export function channelBytes({ data, palette }: Pixels): Uint8Array {
  const channels = Uint8Array.from(palette.flatMap(channelsOf));
  const bytes = new Uint8Array(3 * data.length);
  for (let pixel = 0; pixel < data.length; pixel++) {
    const from = 3 * data[pixel];
    bytes[3 * pixel] = channels[from];
    bytes[3 * pixel + 1] = channels[from + 1];
    bytes[3 * pixel + 2] = channels[from + 2];
  }
  return bytes;
}

/** Calls `action` with each row of a box, clipped to the image. */
export function forEachRow(
  pixels: Pixels,
  box: Box,
  action: (row: Uint8Array, y: number) => void,
): void {
  const { left, top, width, height } = intersectBoxes(box, { left: 0, top: 0, ...pixels });
  for (let y = top; y < top + height && width > 0; y++)
    action(pixels.data.subarray(y * pixels.width + left, y * pixels.width + left + width), y);
}

/** Copies out a box, which must lie wholly inside the image. */
export function crop(pixels: Pixels, box: Box): Pixels {
  const { width, height } = box;
  const data = new Uint8Array(width * height);
  forEachRow(pixels, box, (row, y) => data.set(row, (y - box.top) * width));
  return { width, height, data, palette: pixels.palette };
}
