import type { Board } from '../core/board';
import type { Cells } from '../core/cells/cells';
import { RunCollector } from '../core/cells/collector';
import { cropped } from '../core/cells/operations';
import {
  difference,
  overlap,
  type Point,
  point,
  type Rect,
  rectBetween,
  rectOf,
  shifted,
} from '../core/geometry';
import { clamp } from '../core/numbers';

/** The cursor and selections go round only a plain circular board; other joins turn or shift them. */
export function isCircular(board: Board | null): board is Board {
  return board?.edges.kind === 'wrap' && !board.edges.shift;
}

/** A part of a rectangle that has been brought back onto the board, and how far it moved. */
export interface Piece {
  readonly area: Rect;
  readonly moved: Point;
}

/** A rectangle as up to four pieces of a circular board. */
export function piecesOf(rect: Rect, board: Board | null): Piece[] {
  if (!isCircular(board)) return [{ area: rect, moved: point(0, 0) }];
  return [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].flatMap((across) => {
      const moved = point(across * board.width, down * board.height);
      const area = overlap(shifted(rect, moved), rectOf(board));
      return area ? [{ area, moved }] : [];
    }),
  );
}

/** The cells within a rectangle that may reach round a circular board, laid out in one piece. */
export function cellsWithin(cells: Cells, rect: Rect, board: Board | null): Cells {
  const pieces = piecesOf(rect, board);
  const parts = pieces.map(({ area, moved }) =>
    cropped(cells, area).moved(difference(point(0, 0), moved)),
  );
  if (parts.length === 1) return parts[0];
  const collector = new RunCollector();
  for (const part of parts) {
    const [left, top] = [Number(part.bounds?.x), Number(part.bounds?.y)];
    for (const { x, y, length, state } of part.runs())
      collector.add(left + x, top + y, length, state);
  }
  return collector.build();
}

/** A rectangle from a fixed corner to one that moves with the cursor, over an edge if it does. */
export class Selection {
  private head: Point;

  constructor(private readonly anchor: Point) {
    this.head = anchor;
  }

  get rect(): Rect {
    return rectBetween(this.anchor, this.head);
  }

  extend(by: Point, board: Board | null): void {
    const { anchor } = this;
    const { x, y } = shifted(this.head, by);
    const within = (to: bigint, from: bigint, length?: number): bigint =>
      length ? clamp(to, from - BigInt(length - 1), from + BigInt(length - 1)) : to;
    this.head = { x: within(x, anchor.x, board?.width), y: within(y, anchor.y, board?.height) };
  }
}
