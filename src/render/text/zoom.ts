// Zoom levels for a board that is drawn in text. A dot is the smallest mark that can be drawn, such
// as half a block. It covers a square of 2^scale cells each way (see `SampleGrid` in
// core/cells/cells.ts).
import type { Point, Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { clamp, powerOfTwo } from '../../core/numbers';

/**
 * A zoom level. Levels 0, 1 and 2 draw cells as squares, half blocks and braille dots. Each level
 * after those doubles the width and height of the square of cells that a dot covers. Below 0, a
 * cell is 2^-zoom rows high, so the level for three rows is not a whole number.
 */
export type Zoom = number;

export const SQUARES: Zoom = 0;
export const HALF_BLOCKS: Zoom = 1;
export const BRAILLE: Zoom = 2;
export const FARTHEST_ZOOM: Zoom = BRAILLE + LIMITS.treeLevels;

const MAX_CELL_ROWS = 8;

/** Returns the zoom at which a cell is this many rows high. */
export const zoomForRows = (rows: number): Zoom => (rows > 1 ? -Math.log2(rows) : SQUARES);
export const CLOSEST_ZOOM: Zoom = zoomForRows(MAX_CELL_ROWS);

/**
 * Returns the size in characters of one glyph. A glyph is one character when zoomed out, and one
 * cell from the `SQUARES` zoom inward.
 */
export function charactersPerGlyph(zoom: Zoom): Size {
  if (zoom > SQUARES) return { width: 1, height: 1 };
  const rows = Math.round(2 ** -zoom);
  return { width: 2 * rows, height: rows };
}

/** Returns the level that is nearest to any number. */
export function nearestZoom(zoom: number): Zoom {
  const limited = clamp(zoom, CLOSEST_ZOOM, FARTHEST_ZOOM);
  return limited > SQUARES ? Math.round(limited) : zoomForRows(charactersPerGlyph(limited).height);
}

/** Returns the next level outward if `direction` is 1, or inward if it is -1. */
export function nextZoom(zoom: Zoom, direction: 1 | -1): Zoom {
  const isLarge = zoom < SQUARES || zoom + direction < SQUARES;
  const rows = charactersPerGlyph(zoom).height - direction;
  return nearestZoom(isLarge ? zoomForRows(rows) : zoom + direction);
}

/** Returns the number of dots in one glyph. */
export function dotsPerGlyph(zoom: Zoom): Size {
  return zoom <= SQUARES
    ? { width: 1, height: 1 }
    : zoom === HALF_BLOCKS
      ? { width: 1, height: 2 }
      : { width: 2, height: 4 };
}

export const scaleOf = (zoom: Zoom): number => Math.max(0, zoom - BRAILLE);

export function cellsPerGlyph(zoom: Zoom): Point {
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
  const characters = charactersPerGlyph(zoom);
  return {
    scale: scaleOf(zoom),
    width: Math.max(1, Math.floor(pane.width / characters.width)) * glyph.width,
    height: Math.max(1, Math.floor(pane.height / characters.height)) * glyph.height,
  };
}

export const scaleText = (scale: number): string => `1:${scale > 13 ? `2^${scale}` : 2 ** scale}`;

export function zoomText(zoom: Zoom): string {
  if (zoom < SQUARES) return `close x${charactersPerGlyph(zoom).height}`;
  const scale = scaleOf(zoom);
  return scale > 0 ? scaleText(scale) : ['close', 'normal', 'far'][zoom];
}

/** Returns the size of the board that exactly fills a pane. */
export function paneCells(pane: Size, zoom = HALF_BLOCKS): Size {
  const { width, height } = sampleGridShape(zoom, pane);
  return { width, height };
}
