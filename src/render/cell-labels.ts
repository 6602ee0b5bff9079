// A label is the text that the Counts and Mistake commands write in a cell. This file defines labels
// for boards drawn in text and in pixels; text/label-text.ts and graphics/label-painter.ts draw
// them. Dots and zoom levels are explained in text/zoom.ts.
import type { SampleGrid } from '../core/cells/cells';
import type { Size } from '../core/geometry';
import { hasSpecies, type Rule } from '../core/rule';
import { pixelShape } from './graphics/pixel-zoom';
import { CLOSEST_ZOOM, nextZoom, SQUARES, type Zoom } from './text/zoom';

/** Each kind of mark has its own character, so that none depends on colour. */
export const SIGNS = {
  unchanged: '',
  born: '+',
  dies: '-',
  converts: '>',
  uncertain: '?',
  wrong: '×',
} as const;

/** Each part is one character, or empty. */
export interface CellLabel {
  /** The symbol of the species that is in the cell or, in lower case, about to be born there. */
  readonly letter: string;
  readonly count: string;
  readonly sign: string;
}

/** The label of each dot of a sample grid whose scale is 0, or null where there is none. */
export type CellLabels = readonly (CellLabel | null)[];

/** The width in pixels that one character of a label needs to be legible. */
const MIN_CHARACTER_PIXELS = 8;

/** Returns the farthest zoom at which labels fit. `character` is null if the board is in text. */
export function farthestLabelledZoom(rule: Rule, character: Size | null): Zoom {
  // A label has a count and a sign, and also a letter if the rule has species.
  const length = hasSpecies(rule) ? 3 : 2;
  const fits = (zoom: Zoom): boolean =>
    character
      ? pixelShape(zoom, { width: 1, height: 1 }, character).pixelsPerDot >=
        length * MIN_CHARACTER_PIXELS
      : zoom < SQUARES || length === 2;
  let zoom = SQUARES;
  while (zoom > CLOSEST_ZOOM && !fits(zoom)) zoom = nextZoom(zoom, -1);
  return zoom;
}

/** Moves labels from the grid that they were made for to the view's, which may have scrolled. */
export function resampleLabels(labels: CellLabels, from: SampleGrid, to: SampleGrid): CellLabels {
  const [left, top] = [Number(to.x - from.x), Number(to.y - from.y)];
  return Array.from({ length: to.width * to.height }, (_, dot) => {
    const [x, y] = [left + (dot % to.width), top + Math.floor(dot / to.width)];
    return (to.scale === 0 && x >= 0 && x < from.width && labels[y * from.width + x]) || null;
  });
}
