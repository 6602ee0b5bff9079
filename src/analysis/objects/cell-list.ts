// Small patterns as plain lists. An engine is too heavy to start for each object on a board.
import type { Board } from '../../core/board';
import type { Cells } from '../../core/cells/cells';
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
 * Cells in reading order. On a board they may lie beyond a joined edge, where each stands for the
 * cell that `resolvePosition` gives: so an object that lies across an edge keeps its shape.
 */
export type CellList = readonly Cell[];

/** All four sides are included. */
export interface CellBounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Keeps the fields small integers. After one double, even -0, V8 would box those of all cells. */
export function cellAt(x: number, y: number, state: number): Cell {
  return { x: Math.trunc(x) || 0, y: Math.trunc(y) || 0, state: state | 0 };
}

export const inReadingOrder = (cells: Cell[]): CellList =>
  cells.sort((a, b) => a.y - b.y || a.x - b.x);

export function* cellsOf(cells: Cells, origin: Point): Iterable<Cell> {
  if (!cells.bounds) return;
  const [left, top] = [Number(cells.bounds.x - origin.x), Number(cells.bounds.y - origin.y)];
  for (const { x, y, length, state } of cells.runs()) {
    for (let step = 0; step < length; step++) yield cellAt(left + x + step, top + y, state);
  }
}

/** On a board the cells keep their places. On the plane they count from their own corner. */
export function cellListOf(cells: Cells, { board }: { readonly board: Board | null }): CellList {
  return [...cellsOf(cells, board ? ORIGIN : (cells.bounds ?? ORIGIN))];
}

export function boxOf(cells: readonly Cell[]): CellBounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of cells) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { left, top, right, bottom };
}

export const longerSide = ({ left, top, right, bottom }: CellBounds): number =>
  Math.max(right - left, bottom - top) + 1;

export function movedBox(
  { left, top, right, bottom }: CellBounds,
  dx: number,
  dy: number,
): CellBounds {
  return { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy };
}

/** Will whatever is in this box take its next step just as it would on the plane? */
export function clearOfEdges(
  { left, top, right, bottom }: CellBounds,
  board: Board | null,
): boolean {
  const isClear = (first: number, last: number, side: number): boolean =>
    side === Infinity || (first > 0 && last < side - 1);
  return !board || (isClear(left, right, board.width) && isClear(top, bottom, board.height));
}

export function moved(figure: CellList, dx: number, dy: number): CellList {
  if (dx === 0 && dy === 0) return figure;
  return figure.map(({ x, y, state }) => cellAt(x + dx, y + dy, state));
}

/** The board's own cells that a figure stands for. */
export function folded(figure: CellList, board: Board | null): CellList {
  const cells = figure.flatMap(({ x, y, state }) => {
    const place = resolvePosition(board, x, y);
    return place ? [cellAt(...place, state)] : [];
  });
  return inReadingOrder(cells);
}

/** Is `b` the same as `a` moved by (dx, dy)? */
export function matches(a: CellList, b: CellList, dx = 0, dy = 0): boolean {
  return (
    a.length === b.length &&
    a.every(({ x, y, state }, i) => x + dx === b[i].x && y + dy === b[i].y && state === b[i].state)
  );
}

/** Equal for figures that differ only in where they lie. */
export function shapeKey(figure: CellList): string {
  const [first] = figure;
  return figure.map(({ x, y, state }) => `${x - first.x},${y - first.y},${state}`).join(' ');
}

/** A map from places. Its rows are kept apart, since two coordinates may not fit in one double. */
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

/** Finds a figure's cells, by their indices, from the board's own coordinates. */
export function indexOf(figure: CellList, board: Board | null): PositionMap<number> {
  const index = new PositionMap<number>();
  figure.forEach(({ x, y }, i) => {
    const place = resolvePosition(board, x, y);
    if (place) index.set(place[0], place[1], i);
  });
  return index;
}

/** The state of each cell, by its place. */
export function* statesOf(cells: Iterable<Cell>): Work<PositionMap<number>> {
  const effort = new WorkBudget();
  const states = new PositionMap<number>();
  for (const { x, y, state } of cells) {
    states.set(x, y, state);
    if (effort.spend(1)) yield;
  }
  return states;
}
