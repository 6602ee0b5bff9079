import { type Board, cellOnBoard } from '../../core/board';
import type { BorderLine } from '../board/border';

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
