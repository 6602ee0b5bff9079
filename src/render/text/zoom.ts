// Zoom levels for a board that is drawn in text. A dot is the smallest mark that can be drawn, such
// as half a block. It covers a square of 2^scale cells each way (see `SampleGrid` in
// core/cells/cells.ts).
import type { Point, Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { powerOfTwo } from '../../core/numbers';

/**
 * A zoom level. The first three draw cells as squares, half blocks and braille dots. Each level
 * after those doubles the width and height of the square of cells that a dot covers.
 */
export type Zoom = number;

export const SQUARES: Zoom = 0;
export const HALF_BLOCKS: Zoom = 1;
export const BRAILLE: Zoom = 2;
export const FARTHEST_ZOOM: Zoom = BRAILLE + LIMITS.treeLevels;

/**
 * Returns the number of dots in one glyph. At the `SQUARES` zoom, a glyph is two characters wide.
 */
export function dotsPerGlyph(zoom: Zoom): Size {
  return zoom === SQUARES
    ? { width: 1, height: 1 }
    : zoom === HALF_BLOCKS
      ? { width: 1, height: 2 }
      : { width: 2, height: 4 };
}

export const scaleOf = (zoom: Zoom): number => Math.max(0, zoom - BRAILLE);

export function cellsPerCharacter(zoom: Zoom): Point {
  const { width, height } = dotsPerGlyph(zoom);
  return {
    x: BigInt(width) * powerOfTwo(scaleOf(zoom)),
    y: BigInt(height) * powerOfTwo(scaleOf(zoom)),
  };
}

/**
 * Returns the size in dots of the grid that fills a pane. It is at least one glyph, even for an
 * empty pane.
 */
export function sampleGridShape(zoom: Zoom, pane: Size): Size & { scale: number } {
  const glyph = dotsPerGlyph(zoom);
  const across = zoom === SQUARES ? pane.width >> 1 : pane.width;
  return {
    scale: scaleOf(zoom),
    width: Math.max(1, across) * glyph.width,
    height: Math.max(1, pane.height) * glyph.height,
  };
}

export const scaleText = (scale: number): string => `1:${scale > 13 ? `2^${scale}` : 2 ** scale}`;

export function zoomText(zoom: Zoom): string {
  const scale = scaleOf(zoom);
  return scale > 0 ? scaleText(scale) : ['close', 'normal', 'far'][zoom];
}

/** Returns the size of the board that exactly fills a pane at half-block zoom. */
export function paneCells(pane: Size): Size {
  const { width, height } = sampleGridShape(HALF_BLOCKS, pane);
  return { width, height };
}
