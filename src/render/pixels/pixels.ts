import { type Box, intersectBoxes } from '../../core/box';
import type { Size } from '../../core/geometry';
import { channelsOf, nearestIn, type Rgb } from '../colour';

/** A picture with a byte for each pixel, which is the place of its colour in the palette. */
export interface Pixels extends Size {
  readonly data: Uint8Array;
  /** The background comes first. */
  readonly palette: readonly Rgb[];
}

/** All that GIF and sixel can hold. */
const MAX_COLOURS = 256;

/** Numbers colours as they are asked for. Once it is full, the nearest stands in. */
export class Palette {
  readonly colours: Rgb[] = [];
  private readonly places = new Map<Rgb, number>();

  constructor(background: Rgb) {
    this.placeOf(background);
  }

  placeOf(rgb: Rgb): number {
    const { colours, places } = this;
    if (!places.has(rgb))
      places.set(
        rgb,
        colours.length < MAX_COLOURS ? colours.push(rgb) - 1 : nearestIn(colours, rgb),
      );
    return places.get(rgb) as number;
  }
}

/** Red, green and blue for each pixel. */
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

/** Calls `action` with each row of the part of a box that lies on the picture. */
export function forEachRow(
  pixels: Pixels,
  box: Box,
  action: (row: Uint8Array, y: number) => void,
): void {
  const { left, top, width, height } = intersectBoxes(box, { left: 0, top: 0, ...pixels });
  for (let y = top; y < top + height && width > 0; y++)
    action(pixels.data.subarray(y * pixels.width + left, y * pixels.width + left + width), y);
}

/** A copy of a box that lies wholly on the picture. */
export function cropped(pixels: Pixels, box: Box): Pixels {
  const { width, height } = box;
  const data = new Uint8Array(width * height);
  forEachRow(pixels, box, (row, y) => data.set(row, (y - box.top) * width));
  return { width, height, data, palette: pixels.palette };
}
