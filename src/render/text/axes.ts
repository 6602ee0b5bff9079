// Draws the axes of the dashboard's population plot in text.

import type { Box } from '../../core/box';
import type { Size } from '../../core/geometry';
import { clamp, formatToWidth } from '../../core/numbers';
import { peakOf, type PlotData, type PlotScale } from '../plot';
import type { DisplayStyle } from './display-style';
import { style, type Surface } from './surface';

const MIN_DIGITS = 3;
const MAX_DIGITS = 7;
const COLUMNS_PER_LABEL = 14;

/**
 * Formats a tick label without the trailing zeros that `formatToWidth` keeps: `5e8`, not `5.000e8`.
 */
const axisLabel = (n: bigint, width: number): string =>
  formatToWidth(n, width).replace(/\.?0*e/, 'e');

/**
 * Returns the area inside the axes. Generation labels are written on the axis itself, to save a
 * row.
 */
export function plotArea({ width, height }: Size, data: PlotData): Box {
  const { length } = formatToWidth(peakOf(data), MAX_DIGITS);
  const left = Math.max(MIN_DIGITS, length) + 2;
  return { left, top: 0, width: width - left, height: height - 1 };
}

/** Chooses the rows to label: the top, the bottom, and evenly spaced rows between. */
function labelledRows(rows: number): number[] {
  const gap = [2, 3].find((one) => (rows - 1) % one === 0) ?? (rows > 6 ? 2 : 1);
  const inner = Array.from({ length: Math.floor((rows - 1) / gap) }, (_, n) => n * gap);
  return [...inner, rows - 1];
}

/** Draws both axes. A generation label is left out if it would touch a more important one. */
export function drawAxes(
  surface: Surface,
  area: Box,
  scale: PlotScale,
  { theme }: DisplayStyle,
): void {
  const { left, width, height } = area;
  const line = style(theme.border);
  const text = style(theme.muted);
  for (let y = 0; y < height; y++) surface.put(left - 1, y, '│', line);
  surface.write(left - 1, height, [`┴${'─'.repeat(width)}`, line]);
  for (const y of labelledRows(height)) {
    const label = axisLabel(scale.countAt(y), left - 2).padStart(left - 2);
    surface.write(0, y, [`${label} `, text], ['┤', line]);
  }

  const spans: [start: number, end: number][] = [];
  for (const generation of scale.generations(Math.floor(width / COLUMNS_PER_LABEL))) {
    const column = scale.x(generation);
    const label = `${column > 0 ? ' ' : ''}${axisLabel(generation, 9)}${spans.length > 0 ? ' ' : ''}`;
    const x = clamp(column - (label.length >> 1), 0, width - label.length);
    if (spans.some(([start, end]) => x <= end + 1 && x + label.length + 1 >= start)) continue;
    spans.push([x, x + label.length]);
    surface.write(left + x, height, [label, text]);
  }
}
