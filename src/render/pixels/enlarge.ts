// Scales dots up to squares of pixels, once `StatePalette` has chosen their colours. A dot is one
// sample of a `SampleGrid`: a cell or, when zoomed out, a square of cells.
import type { SampleGrid } from '../../core/cells/cells';
import type { Size } from '../../core/geometry';

/** The size of a picture in pixels, and how the dots of a sample grid cover it. */
export interface Framing extends Size {
  readonly grid: SampleGrid;
  readonly pixelsPerDot: number;
  /** The last row and column of each dot's pixels are drawn as a grid line. */
  readonly hasCellBorders: boolean;
  /** How many pixels of the first dot are cut off by the left and top edges. */
  readonly hidden?: readonly [x: number, y: number];
}

/**
 * Cells of fewer pixels a side get no grid lines, because the lines would take up too much of them.
 */
export const MIN_CELL_SIZE_FOR_LINES = 6;

/** Returns a palette index for each pixel, given one for each dot. */
export function enlarge(dots: Uint8Array, framing: Framing, lineColour: number): Uint8Array {
  const {
    grid,
    width,
    height,
    pixelsPerDot: side,
    hasCellBorders,
    hidden: [left, top] = [0, 0],
  } = framing;
  if (side === 1 && grid.width === width && grid.height === height) return dots;
  const data = new Uint8Array(width * height);
  const row = new Uint8Array(grid.width * side);
  const visibleRow = row.subarray(left, left + width);
  for (let y = 0; y < height; y++) {
    const rowInDot = (y + top) % side;
    if (y === 0 || rowInDot === 0) {
      const first = ((y + top - rowInDot) / side) * grid.width;
      stretch(dots.subarray(first, first + grid.width), row, side);
      for (let x = side - 1; hasCellBorders && x < row.length; x += side) row[x] = lineColour;
    }
    if (hasCellBorders && rowInDot === side - 1) data.fill(lineColour, y * width, (y + 1) * width);
    else data.set(visibleRow, y * width);
  }
  return data;
}

function stretch(dots: Uint8Array, row: Uint8Array, side: number): void {
  for (let dot = 0, x = 0; dot < dots.length; dot++)
    for (const end = x + side; x < end; x++) row[x] = dots[dot];
}
