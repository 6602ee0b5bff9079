import type { Box } from '../../core/box';
import type { Size } from '../../core/geometry';
import { clamp, formatToWidth } from '../../core/numbers';
import { peakOf, type PlotData, type PlotScale } from '../plot';
import type { DisplayStyle } from './display-style';
import { style, type Surface } from './surface';

const [MIN_DIGITS, MAX_DIGITS] = [3, 7];
const COLUMNS_PER_LABEL = 14;

/** `5e8`, where a running figure would keep its width as `5.000e8`. */
const axisLabel = (n: bigint, width: number): string =>
  formatToWidth(n, width).replace(/\.?0*e/, 'e');

/** What is left for the lines. The generations are written into the axis, which saves a row. */
export function plotArea({ width, height }: Size, data: PlotData): Box {
  const { length } = formatToWidth(peakOf(data), MAX_DIGITS);
  const left = Math.max(MIN_DIGITS, length) + 2;
  return { left, top: 0, width: width - left, height: height - 1 };
}

/** Both end rows, and evenly spaced ones between. */
function labelledRows(rows: number): number[] {
  const gap = [2, 3].find((one) => (rows - 1) % one === 0) ?? (rows > 6 ? 2 : 1);
  const inner = Array.from({ length: Math.floor((rows - 1) / gap) }, (_, n) => n * gap);
  return [...inner, rows - 1];
}

/** A count is that of its row. A generation that would crowd another is left out. */
export function drawAxes(
  surface: Surface,
  area: Box,
  scale: PlotScale,
  { theme }: DisplayStyle,
): void {
  const { left, width, height } = area;
  const [line, text] = [style(theme.border), style(theme.muted)];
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
