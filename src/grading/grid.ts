// The small, dense grids that the checker works on. A cell is identified by its index in `states`.
import type { Box } from '../core/box';
import type { Size } from '../core/geometry';

/** A state for each cell, row by row. */
export interface StateGrid extends Size {
  readonly states: Uint8Array;
}

export interface Offset {
  readonly x: number;
  readonly y: number;
}

/** Converts a cell's index to its column and row. */
export const offsetOf = ({ width }: Size, cell: number): Offset => ({
  x: cell % width,
  y: Math.floor(cell / width),
});

export const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

export function liveCells({ states }: StateGrid): number[] {
  const cells: number[] = [];
  states.forEach((state, cell) => state && cells.push(cell));
  return cells;
}

/** Lists the cells in which two grids of the same size differ. */
export function differences(a: StateGrid, b: StateGrid): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < a.states.length; cell++)
    if (a.states[cell] !== b.states[cell]) cells.push(cell);
  return cells;
}

/**
 * Copies a grid onto an empty one of another size, with its top left at (x, y). Its live cells must
 * fit.
 */
export function placed(grid: StateGrid, { width, height }: Size, { x, y }: Offset): StateGrid {
  const states = new Uint8Array(width * height);
  for (const cell of liveCells(grid)) {
    const from = offsetOf(grid, cell);
    states[(y + from.y) * width + x + from.x] = grid.states[cell];
  }
  return { width, height, states };
}

/** Returns the bounding box of the live cells. Its size is zero if there are none. */
export function liveBox(grid: StateGrid): Box {
  const places = liveCells(grid).map((cell) => offsetOf(grid, cell));
  if (places.length === 0) return { left: 0, top: 0, width: 0, height: 0 };
  const left = places.reduce((least, { x }) => Math.min(least, x), Infinity);
  const right = places.reduce((most, { x }) => Math.max(most, x), 0);
  const [top, bottom] = [places[0].y, places[places.length - 1].y];
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

export const sameGrid = (a: StateGrid, b: StateGrid): boolean =>
  sameSize(a, b) && Buffer.compare(a.states, b.states) === 0;

export const isEmpty = ({ states }: StateGrid): boolean => !states.some(Boolean);

/** Swaps rows and columns. */
export function transposed({ width, height, states }: StateGrid): StateGrid {
  const swapped = states.map(
    (_, cell) => states[(cell % height) * width + Math.floor(cell / height)],
  );
  return { width: height, height: width, states: swapped };
}

/** Crops a grid to the bounding box of its live cells. */
export function cropped(grid: StateGrid): StateGrid {
  const box = liveBox(grid);
  return placed(grid, box, { x: -box.left, y: -box.top });
}
