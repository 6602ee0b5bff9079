// The second half of drawing cells in pixels: each dot becomes a square.
import type { SampleGrid } from '../../core/cells/cells';
import type { Size } from '../../core/geometry';

/** How a lens's dots lie on a picture of this size. They cover all of it. */
export interface Framing extends Size {
  readonly lens: SampleGrid;
  readonly pixelsPerDot: number;
  /** The last row and column of each dot's pixels are a grid line. */
  readonly hasGrid: boolean;
  /** How many pixels of the first dot lie beyond the left and the top. */
  readonly hidden?: readonly [x: number, y: number];
}

/** Smaller cells would be more line than cell. */
export const SMALLEST_IN_GRID = 6;

/** `inks` has a colour for each dot. */
export function enlarged(inks: Uint8Array, framing: Framing, gridInk: number): Uint8Array {
  const {
    lens,
    width,
    height,
    pixelsPerDot: side,
    hasGrid,
    hidden: [left, top] = [0, 0],
  } = framing;
  if (side === 1 && lens.width === width && lens.height === height) return inks;
  const data = new Uint8Array(width * height);
  const row = new Uint8Array(lens.width * side);
  const shown = row.subarray(left, left + width);
  for (let y = 0; y < height; y++) {
    const into = (y + top) % side;
    if (y === 0 || into === 0) {
      const first = ((y + top - into) / side) * lens.width;
      stretch(inks.subarray(first, first + lens.width), row, side);
      for (let x = side - 1; hasGrid && x < row.length; x += side) row[x] = gridInk;
    }
    if (hasGrid && into === side - 1) data.fill(gridInk, y * width, (y + 1) * width);
    else data.set(shown, y * width);
  }
  return data;
}

function stretch(inks: Uint8Array, row: Uint8Array, side: number): void {
  for (let dot = 0, x = 0; dot < inks.length; dot++)
    for (const end = x + side; x < end; x++) row[x] = inks[dot];
}
