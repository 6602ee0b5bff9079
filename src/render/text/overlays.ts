// An overlay is something drawn over a cell in text. These are the bit flags in
// `CellPicture.overlays`, and a cell may have several.
import type { SampleGrid } from '../../core/cells/cells';
import { lastCell, type Rect } from '../../core/geometry';

export const SELECTED = 1;
export const PASTED = 2;
export const CURSOR = 4;
/** The cell is one of the cursor's neighbours, which the Counts command lights up. */
export const NEIGHBOUR = 8;

/** Sets an overlay flag on every dot that covers part of `area`, which must lie within the grid. */
export function setOverlay(
  overlays: Uint8Array,
  grid: SampleGrid,
  area: Rect | null,
  flag: number,
): void {
  if (!area) return;
  const [left, top, right, bottom] = [area, lastCell(area)].flatMap(({ x, y }) =>
    [x - grid.x, y - grid.y].map((cells) => Number(cells >> BigInt(grid.scale))),
  );
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++) overlays[y * grid.width + x] |= flag;
}
