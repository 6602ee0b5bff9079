// Draws the axes of the dashboard's population plot in text.

import type { Box } from '../../core/box';
import { clamp } from '../../core/numbers';
import type { CountAxis, TimeAxis } from '../plot';
import { tickLabel } from '../ticks';
import type { DisplayStyle } from './display-style';
import { style, type Surface } from './surface';

const MIN_COUNT_WIDTH = 3;
const COLUMNS_PER_GENERATION_LABEL = 9;
const MAX_GENERATION_LABELS = 8;

/** Returns the number of columns that the axis of counts takes, with its labels. */
export const countAxisWidth = ({ ticks }: CountAxis): number =>
  Math.max(MIN_COUNT_WIDTH, ...ticks.map(({ count }) => tickLabel(count).length)) + 2;

/** Draws the axis of counts to the left of the plot's area. */
export function drawCountAxis(
  surface: Surface,
  { left, height }: Box,
  { ticks }: CountAxis,
  { theme }: DisplayStyle,
): void {
  const line = style(theme.border);
  for (let y = 0; y < height; y++) surface.put(left - 1, y, '│', line);
  surface.put(left - 1, height, '┴', line);
  for (const { row, count } of ticks)
    surface.write(
      0,
      row,
      [`${tickLabel(count).padStart(left - 2)} `, style(theme.muted)],
      ['┤', line],
    );
}

/**
 * Writes round generations on the row below the plot's area, which is the pane's border. A label is
 * left out if it would touch the one before.
 */
export function drawTimeAxis(
  surface: Surface,
  { left, width, height }: Box,
  axis: TimeAxis,
  { theme }: DisplayStyle,
): void {
  let firstFree = 0;
  const room = Math.ceil(width / COLUMNS_PER_GENERATION_LABEL);
  for (const generation of axis.ticks(Math.min(room, MAX_GENERATION_LABELS))) {
    const column = axis.position(generation);
    const label = `${column > 0 ? ' ' : ''}${tickLabel(generation)} `;
    const x = clamp(column - (label.length >> 1), 0, width - label.length);
    if (x < firstFree || label.length > width) continue;
    firstFree = x + label.length + 1;
    surface.write(left + x, height, [label, style(theme.muted)]);
  }
}
