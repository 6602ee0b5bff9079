import type { Cells } from '../../core/cells/cells';
import type { Size } from '../../core/geometry';
import type { Rule } from '../../core/rule';
import type { CellPicture } from './cell-picture';
import { HALF_BLOCKS, sampleGridShape, type Zoom } from './zoom';

/** A thumbnail has no history, so all its cells are coloured as if they had this age. */
const AGE = 2;

/** Fits all the cells into a small pane, aligned to its top. Returns null if there are no cells. */
export function thumbnail(cells: Cells, rule: Rule, pane: Size): CellPicture | null {
  if (!cells.bounds) return null;
  const { x, y, width, height } = cells.bounds;
  for (let zoom: Zoom = HALF_BLOCKS; ; zoom++) {
    const shape = sampleGridShape(zoom, pane);
    const scale = BigInt(shape.scale);
    const spareX = (BigInt(shape.width) << scale) - width;
    const spareY = (BigInt(shape.height) << scale) - height;
    if (spareX < 0n || spareY < 0n) continue;
    // The pattern is centred only at one cell per dot, because a zoomed-out grid must start at a
    // whole dot.
    const grid = { ...shape, x: scale ? x : x - spareX / 2n, y };
    const states = new Uint8Array(shape.width * shape.height);
    cells.paint(grid, states);
    const ages = states.map((state) => state && AGE);
    return { rule, zoom, grid, states, ages, overlays: new Uint8Array(states.length) };
  }
}
