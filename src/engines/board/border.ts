// A board's array has a border of extra cells around it. Before each generation the border is
// filled with copies of the cells that lie across each edge, so stepping needs no special cases.
// This file lists the copies to make, and is all that the engines know about topologies.
import { type Board, cellOnBoard } from '../../core/board';

/**
 * A straight line of border cells (`to`) and the line of board cells to copy into it (`from`).
 * Positions and steps are counted in cells from the start of the array.
 */
export interface BorderLine {
  readonly to: number;
  readonly toStep: number;
  readonly from: number;
  readonly fromStep: number;
  readonly count: number;
}

/** The index of a cell that is never written. Dead edges are filled from it. */
const BLANK = 0;

/**
 * Lists the copies that fill a border one cell wide. `indexOf` returns the position in the array of
 * a cell of the board or its border.
 */
export function borderLines(board: Board, indexOf: (x: number, y: number) => number): BorderLine[] {
  const { width, height } = board;

  /** One side of the border takes one line of cells, or two lines if its edge is shifted. */
  function linesAlong(x: number, y: number, dx: number, dy: number, length: number): BorderLine[] {
    if (length === 0) return [];
    const sourceIndex = (n: number): number => {
      const cell = cellOnBoard(board, x + n * dx, y + n * dy);
      return cell ? indexOf(...cell) : BLANK;
    };
    const from = sourceIndex(0);
    const fromStep = length > 1 ? sourceIndex(1) - from : 0;
    // A binary search finds how far the source cells continue in a straight line.
    let count = 1;
    let tooMany = length + 1;
    while (tooMany - count > 1) {
      const middle = Math.floor((count + tooMany) / 2);
      if (sourceIndex(middle - 1) === from + (middle - 1) * fromStep) count = middle;
      else tooMany = middle;
    }
    const to = indexOf(x, y);
    const line = { to, toStep: indexOf(x + dx, y + dy) - to, from, fromStep, count };
    return [line, ...linesAlong(x + count * dx, y + count * dy, dx, dy, length - count)];
  }

  return [
    ...[-1, height].flatMap((y) => linesAlong(0, y, 1, 0, width)),
    ...[-1, width].flatMap((x) => linesAlong(x, 0, 0, 1, height)),
    ...[-1, height].flatMap((y) => [-1, width].flatMap((x) => linesAlong(x, y, 0, 0, 1))),
  ];
}

/**
 * Lists the copies that fill a margin, which is a border `depth` cells wide, around a board whose
 * edges are joined. Positions are counted in cells from the margin's top-left corner.
 */
export function marginLines(board: Board, depth: number, stride: number): BorderLine[] {
  const { width, height } = board;
  const indexOf = (x: number, y: number): number => (y + depth) * stride + x + depth;
  const lines: { -readonly [Key in keyof BorderLine]: number }[] = [];
  for (let y = -depth; y < height + depth; y++) {
    for (let x = -depth; x < width + depth; x++) {
      // Skip the board's own cells, from the left margin to the right one.
      if (x === 0 && y >= 0 && y < height) x = width;
      const cell = cellOnBoard(board, x, y);
      if (!cell) continue;
      const to = indexOf(x, y);
      const from = indexOf(cell[0], cell[1]);
      const last = lines.at(-1);
      const follows = last && to === last.to + last.count;
      if (follows && last.count === 1) last.fromStep = from - last.from;
      if (follows && from === last.from + last.count * last.fromStep) last.count++;
      else lines.push({ to, toStep: 1, from, fromStep: 1, count: 1 });
    }
  }
  return lines;
}
