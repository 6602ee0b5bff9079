// Small patterns as plain lists of cells. A census steps each object on its own, and starting an
// engine for every one would be too slow.
import type { Board } from '../../core/board';
import type { Box } from '../../core/box';
import type { Cells } from '../../core/cells/cells';
import { RunCollector } from '../../core/cells/collector';
import { ORIGIN, type Point } from '../../core/geometry';
import { resolvePosition } from '../../core/neighbourhood';
import type { Work } from '../../core/work';
import { WorkBudget } from '../work-budget';

export interface Cell {
  readonly x: number;
  readonly y: number;
  readonly state: number;
}

/**
 * Cells in reading order (row by row, left to right). On a board, coordinates may lie beyond a
 * joined edge, and `resolvePosition` gives the real position. This lets an object that straddles an
 * edge keep its shape.
 */
export type CellList = readonly Cell[];

/**
 * Creates a cell whose fields are small integers. If one cell held a floating-point value, even -0,
 * V8 would store the fields of all cells in a slower form.
 */
export function cellAt(x: number, y: number, state: number): Cell {
  return { x: Math.trunc(x) || 0, y: Math.trunc(y) || 0, state: state | 0 };
}

export const inReadingOrder = (cells: Cell[]): CellList =>
  cells.sort((a, b) => a.y - b.y || a.x - b.x);

/** Lists live cells with coordinates relative to `origin`. */
export function* cellsOf(cells: Cells, origin: Point): Iterable<Cell> {
  if (!cells.bounds) return;
  const [left, top] = [Number(cells.bounds.x - origin.x), Number(cells.bounds.y - origin.y)];
  for (const { x, y, length, state } of cells.runs()) {
    for (let step = 0; step < length; step++) yield cellAt(left + x + step, top + y, state);
  }
}

/** Lists cells in board coordinates or, on the plane, relative to their bounding box. */
export function cellListOf(cells: Cells, { board }: { readonly board: Board | null }): CellList {
  return [...cellsOf(cells, board ? ORIGIN : (cells.bounds ?? ORIGIN))];
}

/** The reverse of `cellsOf`. */
export function cellsFromList(list: CellList, origin = ORIGIN): Cells {
  const collector = new RunCollector();
  for (const { x, y, state } of list) collector.add(x, y, 1, state);
  return collector.build(origin);
}

/** The soup kernel lists live cells as x, y, x, y and so on. */
export function listFromCoordinates(places: ArrayLike<number>): CellList {
  const cells = [];
  for (let at = 0; at < places.length; at += 2) cells.push(cellAt(places[at], places[at + 1], 1));
  return inReadingOrder(cells);
}

export function boxOf(cells: readonly Cell[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of cells) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

export const longerSide = ({ width, height }: Box): number => Math.max(width, height);

export function movedBox({ left, top, width, height }: Box, dx: number, dy: number): Box {
  return { left: left + dx, top: top + dy, width, height };
}

/** Tests whether the box is far enough from the edges for its next step to be as on the plane. */
export function clearOfEdges({ left, top, width, height }: Box, board: Board | null): boolean {
  const isClear = (start: number, length: number, side: number): boolean =>
    side === Infinity || (start > 0 && start + length < side);
  return !board || (isClear(left, width, board.width) && isClear(top, height, board.height));
}

export function moved(list: CellList, dx: number, dy: number): CellList {
  if (dx === 0 && dy === 0) return list;
  return list.map(({ x, y, state }) => cellAt(x + dx, y + dy, state));
}

/** Converts cells to their real positions on the board, and drops those beyond a dead edge. */
export function wrappedOntoBoard(list: CellList, board: Board | null): CellList {
  const cells = list.flatMap(({ x, y, state }) => {
    const place = resolvePosition(board, x, y);
    return place ? [cellAt(...place, state)] : [];
  });
  return inReadingOrder(cells);
}

/** Tests whether `b` is `a` moved by (dx, dy). */
export function isMovedCopy(a: CellList, b: CellList, dx = 0, dy = 0): boolean {
  return (
    a.length === b.length &&
    a.every(({ x, y, state }, i) => x + dx === b[i].x && y + dy === b[i].y && state === b[i].state)
  );
}

/** Returns a key that is equal for cell lists that differ only in position. */
export function shapeKey(list: CellList): string {
  const [first] = list;
  return list.map(({ x, y, state }) => `${x - first.x},${y - first.y},${state}`).join(' ');
}

/** Returns a key that is equal for two-state lists with the same cells in the same positions. */
export const positionKey = (list: CellList): string =>
  list.map(({ x, y }) => `${x},${y}`).join(' ');

/** A map keyed by (x, y). It nests two maps, because both coordinates may not fit in one number. */
export class PositionMap<Value> {
  private readonly rows = new Map<number, Map<number, Value>>();

  get(x: number, y: number): Value | undefined {
    return this.rows.get(y)?.get(x);
  }

  row(y: number): ReadonlyMap<number, Value> | undefined {
    return this.rows.get(y);
  }

  set(x: number, y: number, value: Value): void {
    const row = this.rows.get(y);
    if (row) row.set(x, value);
    else this.rows.set(y, new Map([[x, value]]));
  }
}

/** Maps each cell's real position on the board to its index in the list. */
export function indexByPosition(list: CellList, board: Board | null): PositionMap<number> {
  const index = new PositionMap<number>();
  list.forEach(({ x, y }, i) => {
    const place = resolvePosition(board, x, y);
    if (place) index.set(place[0], place[1], i);
  });
  return index;
}

/** Maps each cell's position to its state. */
export function* statesOf(cells: Iterable<Cell>): Work<PositionMap<number>> {
  const budget = new WorkBudget();
  const states = new PositionMap<number>();
  for (const { x, y, state } of cells) {
    states.set(x, y, state);
    if (budget.spend(1)) yield;
  }
  return states;
}
