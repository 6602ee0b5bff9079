// Set operations on lists of cells in reading order (see cell-list.ts).
import { type Box, covers } from '../../core/box';
import { type CellList, inReadingOrder } from './cell-list';

export const isInside = (cells: CellList, box: Box): boolean =>
  cells.every(({ x, y }) => covers(box, x, y));

export const joined = (lists: readonly CellList[]): CellList => inReadingOrder(lists.flat());

export const without = (cells: CellList, others: CellList): CellList =>
  cells.filter((cell) => !contains(others, [cell]));

/** Tests whether `whole` has every cell of `part`, by binary search. */
export function contains(whole: CellList, part: CellList): boolean {
  return part.every(({ x, y, state }) => {
    let low = 0;
    let high = whole.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      const order = whole[middle].y - y || whole[middle].x - x;
      if (order === 0) return whole[middle].state === state;
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return false;
  });
}
