// Zoom levels for a board that is drawn in pixels. Each level magnifies about as much as the text
// zoom with the same number. A dot is a square of pixels that shows 2^scale cells each way.
import type { Size } from '../../core/geometry';
import { charactersPerGlyph, HALF_BLOCKS, scaleText, type Zoom } from '../text/zoom';

/**
 * How many dots fit in a pane, and their size. Only whole dots are shown, which may leave a margin.
 */
export interface PixelShape extends Size {
  readonly scale: number;
  readonly pixelsPerDot: number;
  readonly margin: Size;
}

/** `pane` is measured in characters, and `character` is the size of one character in pixels. */
export function pixelShape(zoom: Zoom, pane: Size, character: Size): PixelShape {
  const halfBlock = Math.max(1, Math.min(character.width, character.height >> 1));
  const halvings = zoom - HALF_BLOCKS;
  const pixelsPerDot =
    halvings < 0
      ? halfBlock * charactersPerGlyph(zoom).width
      : Math.max(1, Math.floor(halfBlock / 2 ** halvings));
  const [[width, left], [height, top]] = (['width', 'height'] as const).map((side) => {
    const pixels = pane[side] * character[side];
    const dots = Math.max(1, Math.floor(pixels / pixelsPerDot));
    return [dots, Math.max(0, pixels - dots * pixelsPerDot) >> 1];
  });
  const scale = Math.max(0, halvings - Math.floor(Math.log2(halfBlock)));
  return { scale, width, height, pixelsPerDot, margin: { width: left, height: top } };
}

/** Formats the zoom as a ratio of pixels to cells, such as `4:1`. */
export function pixelZoomText({ scale, pixelsPerDot }: PixelShape): string {
  return scale > 0 ? scaleText(scale) : `${pixelsPerDot}:1`;
}
