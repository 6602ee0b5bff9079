// Draws a series as a strip of bars, which stays legible in one or two rows of text.
import { type Colour, DEFAULT, isRgb } from '../colour';
import type { Dot } from '../plot';
import { style, type Surface } from './surface';

const BARS = ' ▁▂▃▄▅▆▇█';
/** A bar's height is measured in eighths of a row. */
export const STEPS_PER_ROW = BARS.length - 1;

/**
 * Draws a bar in each column that the points span. A point is a column and a bar's height. A column
 * takes its highest point, and one with no point is interpolated from its neighbours.
 */
export function drawBars(surface: Surface, points: readonly Dot[], colour: Colour): void {
  const heights: number[] = [];
  points.forEach(([column, height], index) => {
    const [lastColumn, lastHeight] = points[index - 1] ?? [column, height];
    const slope = (height - lastHeight) / (column - lastColumn);
    for (let x = lastColumn + 1; x < column; x++)
      heights[x] = Math.round(lastHeight + slope * (x - lastColumn));
    heights[column] = Math.max(heights[column] ?? 0, height);
  });
  // The full block leaves a seam in some fonts, which colouring the background too hides.
  const solid = style(colour, isRgb(colour) ? colour : DEFAULT);
  heights.forEach((height, x) => {
    for (let row = 0; row * STEPS_PER_ROW < height; row++) {
      const bar = BARS[Math.min(STEPS_PER_ROW, height - row * STEPS_PER_ROW)];
      surface.put(x, surface.height - 1 - row, bar, bar === '█' ? solid : style(colour));
    }
  });
}
