// Places and rectangles on a board, whose edges they may cross.
import type { Board } from '../../../core/board';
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

export const pointText = ({ x, y }: Point): string => [x, y].map(coordinateText).join();
const coordinateText = (n: bigint): string =>
  String(n).length > 12 ? formatToWidth(n, 9) : String(n);

export function checkOnBoard(place: Point, board: Board | null): Point {
  if (!board || containsPoint(rectOf(board), place)) return place;
  throw new InputError(`${pointText(place)} is off the ${formatSize(board)} board`);
}

export const folded = (cells: Cells, board: Board | null): Cells =>
  board ? wrapOntoBoard(board, cells) : cells;

/** The cursor and selections go round only a plain circular board; other joins turn or shift them. */
export function isCircular(board: Board | null): board is Board {
  return board?.edges.kind === 'wrap' && !board.edges.shift;
}

/** The place on a circular board that is the same as one beyond its edges. */
export function wrapPoint({ x, y }: Point, { width, height }: Board): Point {
  const round = (n: bigint, side: number): bigint =>
    side === Infinity ? n : ((n % BigInt(side)) + BigInt(side)) % BigInt(side);
  return { x: round(x, width), y: round(y, height) };
}

/** A part of a rectangle that has been brought back onto the board, and how far it moved. */
export interface Piece {
  readonly area: Rect;
  readonly moved: Point;
}

/** The parts of a rectangle that lie in the world: up to four, on a circular board. */
export function piecesOf(rect: Rect, board: Board | null): Piece[] {
  if (!board) return [{ area: rect, moved: ORIGIN }];
  const turns = (side: number): number[] =>
    isCircular(board) && side < Infinity ? [-side, 0, side] : [0];
  return turns(board.height).flatMap((down) =>
    turns(board.width).flatMap((across) => {
      const moved = point(across, down);
      const area = intersection(shifted(rect, moved), rectOf(board));
      return area ? [{ area, moved }] : [];
    }),
  );
}

export const areasOf = (rect: Rect, board: Board | null): Rect[] =>
  piecesOf(rect, board).map(({ area }) => area);

/** The cells within a rectangle that may reach round a circular board, laid out in one piece. */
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
  return joined;
}
