import type { Size } from '../core/geometry';
import { clamp, fitted } from '../core/numbers';
import type { Look } from './look';
import type { PlotScale } from './plot';
import { type Box, style, type Surface } from './surface';

const COUNT_WIDTH = 7;
const AXIS_COLUMN = COUNT_WIDTH + 1;
const COLUMNS_PER_LABEL = 14;

/** What is left for the lines. The generations are written into the axis, which saves a row. */
export function plotArea({ width, height }: Size): Box {
  return { left: AXIS_COLUMN + 1, top: 0, width: width - AXIS_COLUMN - 1, height: height - 1 };
}

/** Each label stands where its value is drawn. One that would crowd another is left out. */
export function drawAxes(surface: Surface, scale: PlotScale, { theme }: Look): void {
  const { left, width, height } = plotArea(surface);
  const [line, text] = [style(theme.border), style(theme.muted)];
  for (let y = 0; y < height; y++) surface.put(AXIS_COLUMN, y, '│', line);
  surface.write(AXIS_COLUMN, height, [`└${'─'.repeat(width)}`, line]);

  const rows: number[] = [];
  for (const count of scale.counts(Math.ceil(height / 2))) {
    const y = scale.y(Number(count)) >> 2;
    if (rows.some((taken) => Math.abs(taken - y) < (count > 0n ? 2 : 1))) continue;
    rows.push(y);
    surface.write(
      0,
      y,
      [`${fitted(count, COUNT_WIDTH).padStart(COUNT_WIDTH)} `, text],
      ['┤', line],
    );
  }

  const spans: [start: number, end: number][] = [];
  for (const generation of scale.generations(Math.floor(width / COLUMNS_PER_LABEL))) {
    const column = scale.x(generation) >> 1;
    const label = `${column > 0 ? ' ' : ''}${fitted(generation, 9)}${spans.length > 0 ? ' ' : ''}`;
    const x = clamp(column - (label.length >> 1), 0, width - label.length);
    if (spans.some(([start, end]) => x <= end + 1 && x + label.length + 1 >= start)) continue;
    spans.push([x, x + label.length]);
    surface.write(left + x, height, [label, text]);
  }
}
