// Points and rectangles on a board, whose edges they may cross. A "circular" board is a torus or
// a tube (a board with one infinite side) whose edges join with no shift or twist.
import type { Board } from '../../../core/board';
import { attributesOf, joinedAttributes, withAttributes } from '../../../core/cells/attributes';
import type { Cells } from '../../../core/cells/cells';
import { cropped, highestState, wrapOntoBoard } from '../../../core/cells/operations';
import { Raster, rasterShape } from '../../../core/cells/raster';
import { InputError } from '../../../core/errors';
import {
  containsPoint,
  difference,
  formatSize,
  intersection,
  ORIGIN,
  point,
  type Point,
  type Rect,
  rectOf,
  shifted,
} from '../../../core/geometry';
import { formatToWidth } from '../../../core/numbers';

export const formatPoint = ({ x, y }: Point): string => [x, y].map(coordinateText).join();
const coordinateText = (n: bigint): string =>
  String(n).length > 12 ? formatToWidth(n, 9) : String(n);

export function checkOnBoard(place: Point, board: Board | null): Point {
  if (!board || containsPoint(rectOf(board), place)) return place;
  throw new InputError(`${formatPoint(place)} is off the ${formatSize(board)} board`);
}

export const wrapCells = (cells: Cells, board: Board | null): Cells =>
  board ? wrapOntoBoard(board, cells) : cells;

/** The cursor and selections wrap only around a circular board, where they keep their shape. */
export function isCircular(board: Board | null): board is Board {
  return board?.edges.kind === 'wrap' && !board.edges.shift;
}

/** Wraps a point beyond the edges of a circular board back onto it. */
export function wrapPoint({ x, y }: Point, { width, height }: Board): Point {
  const wrap = (n: bigint, side: number): bigint =>
    side === Infinity ? n : ((n % BigInt(side)) + BigInt(side)) % BigInt(side);
  return { x: wrap(x, width), y: wrap(y, height) };
}

/** A part of a rectangle that has been wrapped onto the board, and the offset that it moved by. */
export interface Piece {
  readonly area: Rect;
  readonly moved: Point;
}

/** The parts of a rectangle that lie in the world: up to four, on a circular board. */
export function piecesOf(rect: Rect, board: Board | null): Piece[] {
  if (!board) return [{ area: rect, moved: ORIGIN }];
  const offsets = (side: number): number[] =>
    isCircular(board) && side < Infinity ? [-side, 0, side] : [0];
  return offsets(board.height).flatMap((down) =>
    offsets(board.width).flatMap((across) => {
      const moved = point(across, down);
      const area = intersection(shifted(rect, moved), rectOf(board));
      return area ? [{ area, moved }] : [];
    }),
  );
}

export const areasOf = (rect: Rect, board: Board | null): Rect[] =>
  piecesOf(rect, board).map(({ area }) => area);

/** The cells within a rectangle, joined into one piece if it wraps around a circular board. */
export function cellsWithin(cells: Cells, rect: Rect, board: Board | null): Cells {
  const parts = piecesOf(rect, board).map(({ area, moved }) =>
    cropped(cells, area).moved(difference(ORIGIN, moved)),
  );
  if (parts.length === 1) return parts[0];
  const size = { width: Number(rect.width), height: Number(rect.height) };
  const joined = new Raster(rasterShape(size, highestState(cells) + 1), undefined, rect);
  for (const part of parts) {
    const corner = difference(part.bounds ?? rect, rect);
    const [left, top] = [Number(corner.x), Number(corner.y)];
    for (const { x, y, length, state } of part.runs())
      joined.fill(left + x, top + y, length, state);
  }
  return withAttributes(joined, joinedAttributes(parts.map(attributesOf), rect));
}
