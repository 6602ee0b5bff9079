// The optional grid lines in pixel images. Each line takes the last pixel before a column or row of
// cells. A dot is one sample of the world: a square of 2^scale cells each way (see `SampleGrid`).
import type { Box } from '../../core/box';
import { gridSpacing } from '../text/grid-lines';
import { type Framing, MIN_CELL_SIZE_FOR_LINES } from './enlarge';
import { forEachRow, type Pixels } from './pixels';
import type { StatePalette } from './state-palette';

export interface GridLines {
  readonly colourIndex: number;
  readonly lines: readonly Box[];
}

/** Returns two sets of lines: the light ones, and then every tenth one in `heavyColour`. */
export function gridLinesOf(
  framing: Framing,
  { lineColour }: StatePalette,
  heavyColour: number,
): GridLines[] {
  const { grid, width, height, pixelsPerDot, hidden = [0, 0] } = framing;
  const scale = BigInt(grid.scale);
  /** Yields the pixel offset, along one axis, of each cell coordinate that `every` divides. */
  function* positions(
    every: bigint,
    start: bigint,
    dots: number,
    hiddenPixels: number,
  ): Iterable<number> {
    const first = ((-start % every) + every) % every;
    for (let cells = first; cells >> scale <= dots; cells += every)
      yield Number(cells >> scale) * pixelsPerDot - hiddenPixels - 1;
  }
  const linesEvery = (cells: bigint): Box[] => [
    ...Array.from(positions(cells, grid.x, grid.width, hidden[0]), (left) => ({
      left,
      top: 0,
      width: 1,
      height,
    })),
    ...Array.from(positions(cells, grid.y, grid.height, hidden[1]), (top) => ({
      left: 0,
      top,
      width,
      height: 1,
    })),
  ];
  const spacing = gridSpacing(Math.ceil(MIN_CELL_SIZE_FOR_LINES / pixelsPerDot), grid.scale);
  return [
    { colourIndex: lineColour, lines: linesEvery(spacing) },
    { colourIndex: heavyColour, lines: linesEvery(10n * spacing) },
  ];
}

/** Returns a copy of the picture with the lines drawn behind its cells. */
export function withGridLines(picture: Pixels, lineSets: readonly GridLines[]): Pixels {
  const pixels = { ...picture, data: picture.data.slice() };
  const lightColour = lineSets[0].colourIndex;
  for (const { colourIndex, lines } of lineSets) {
    const draw = (row: Uint8Array): void =>
      row.forEach((old, x) => (row[x] = old === 0 || old === lightColour ? colourIndex : old));
    for (const line of lines) forEachRow(pixels, line, draw);
  }
  return pixels;
}
