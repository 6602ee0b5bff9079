import { type Board, cellOnBoard } from '../../core/board';

/** A straight line of border cells, and the line of the board's own cells that it reflects. */
export interface BorderLine {
  readonly to: number;
  readonly toStep: number;
  readonly from: number;
  readonly fromStep: number;
  readonly count: number;
}

/** A cell that is never written, and so always empty. */
const BLANK = 0;

/**
 * How to fill the one-cell border round a board. This is all that the engine knows of
 * topologies. `placeOf` says where a cell, of the board or its border, lies in the array.
 */
export function borderLines(board: Board, placeOf: (x: number, y: number) => number): BorderLine[] {
  const { width, height } = board;

  /** A side of the border reflects one line of cells, or two where its edge is shifted. */
  function along(x: number, y: number, dx: number, dy: number, length: number): BorderLine[] {
    if (length === 0) return [];
    const reflected = (n: number): number => {
      const cell = cellOnBoard(board, x + n * dx, y + n * dy);
      return cell ? placeOf(...cell) : BLANK;
    };
    const from = reflected(0);
    const fromStep = length > 1 ? reflected(1) - from : 0;
    let [count, tooMany] = [1, length + 1];
    while (tooMany - count > 1) {
      const tried = Math.floor((count + tooMany) / 2);
      if (reflected(tried - 1) === from + (tried - 1) * fromStep) count = tried;
      else tooMany = tried;
    }
    const to = placeOf(x, y);
    const line = { to, toStep: placeOf(x + dx, y + dy) - to, from, fromStep, count };
    return [line, ...along(x + count * dx, y + count * dy, dx, dy, length - count)];
  }

  return [
    ...[-1, height].flatMap((y) => along(0, y, 1, 0, width)),
    ...[-1, width].flatMap((x) => along(x, 0, 0, 1, height)),
    ...[-1, height].flatMap((y) => [-1, width].flatMap((x) => along(x, y, 0, 0, 1))),
  ];
}
