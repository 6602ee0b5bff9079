// The grid lines that a user asks for, in pixels. Each is the pixel just before a column or row.
import type { Box } from '../../core/box';
import { gridSpacing } from '../text/grid-lines';
import { type Framing, SMALLEST_IN_GRID } from './enlarge';
import { forEachRow, type Pixels } from './pixels';
import type { StatePalette } from './state-palette';

export interface GridLines {
  readonly ink: number;
  readonly lines: readonly Box[];
}

/** The light lines, and then each tenth one in `heavyInk`. */
export function gridLinesOf(
  framing: Framing,
  { grid }: StatePalette,
  heavyInk: number,
): GridLines[] {
  const { lens, width, height, pixelsPerDot, hidden = [0, 0] } = framing;
  const scale = BigInt(lens.scale);
  function* places(every: bigint, start: bigint, dots: number, skipped: number): Iterable<number> {
    const first = ((-start % every) + every) % every;
    for (let cells = first; cells >> scale <= dots; cells += every)
      yield Number(cells >> scale) * pixelsPerDot - skipped - 1;
  }
  const linesEvery = (cells: bigint): Box[] => [
    ...Array.from(places(cells, lens.x, lens.width, hidden[0]), (left) => ({
      left,
      top: 0,
      width: 1,
      height,
    })),
    ...Array.from(places(cells, lens.y, lens.height, hidden[1]), (top) => ({
      left: 0,
      top,
      width,
      height: 1,
    })),
  ];
  const spacing = gridSpacing(Math.ceil(SMALLEST_IN_GRID / pixelsPerDot), lens.scale);
  return [
    { ink: grid, lines: linesEvery(spacing) },
    { ink: heavyInk, lines: linesEvery(10n * spacing) },
  ];
}

/** The same picture with the lines, which pass under its cells. */
export function withGridLines(picture: Pixels, rulings: readonly GridLines[]): Pixels {
  const pixels = { ...picture, data: picture.data.slice() };
  const lightInk = rulings[0].ink;
  for (const { ink, lines } of rulings) {
    const draw = (row: Uint8Array): void =>
      row.forEach((old, x) => (row[x] = old === 0 || old === lightInk ? ink : old));
    for (const line of lines) forEachRow(pixels, line, draw);
  }
  return pixels;
}
