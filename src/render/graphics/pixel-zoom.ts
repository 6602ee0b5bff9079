// Zooms where the board is drawn in pixels. Each is about as close as the text zoom of its number.
import type { Size } from '../../core/geometry';
import { HALF_BLOCKS, scaleText, SQUARES, type Zoom } from '../text/zoom';

export const CLOSEST_PIXEL_ZOOM: Zoom = SQUARES - 2;

/** The dots of a pane. Only whole ones are shown, so a margin may be left around them. */
export interface PixelShape extends Size {
  readonly scale: number;
  readonly pixelsPerDot: number;
  readonly margin: Size;
}

/** `pane` is in characters, and `character` in pixels. */
export function pixelShape(zoom: Zoom, pane: Size, character: Size): PixelShape {
  const halfBlock = Math.max(1, Math.min(character.width, character.height >> 1));
  const halvings = zoom - HALF_BLOCKS;
  const pixelsPerDot = Math.max(1, Math.floor(halfBlock / 2 ** halvings));
  const [[width, left], [height, top]] = (['width', 'height'] as const).map((side) => {
    const pixels = pane[side] * character[side];
    const dots = Math.max(1, Math.floor(pixels / pixelsPerDot));
    return [dots, Math.max(0, pixels - dots * pixelsPerDot) >> 1];
  });
  const scale = Math.max(0, halvings - Math.floor(Math.log2(halfBlock)));
  return { scale, width, height, pixelsPerDot, margin: { width: left, height: top } };
}

/** Pixels to cells, along a side. */
export function pixelZoomText({ scale, pixelsPerDot }: PixelShape): string {
  return scale > 0 ? scaleText(scale) : `${pixelsPerDot}:1`;
}
