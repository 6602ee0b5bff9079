// The kernel for rules that store one byte per cell. It steps a rectangle that has a one-cell
// border: a whole board, or one chunk of the plane. `source` and `target` are the addresses of a
// row's first cell in the main and the temporary array. Cells are stepped sixteen at a time, so
// garbage may be written past the end of a row.
//
// A rule is stepped in one of three ways: rule-table.ts looks up a many-state rule table, table.ts
// looks up the arrangement of live neighbours, and model.ts applies an ecosystem model.
import { stepModel } from './model';
import { hasLookup, stepByLookup } from './rule-table';
import { hasTable, stepTable } from './table';

export { copyCells, countState } from '../../arrays/kernel/bytes';
export { setWallNeighbours } from '../../arrays/kernel/history';
export { hashRows } from '../../arrays/kernel/rows';
export { setStepKey } from './chance';
export { addGroup, addTest, beginModel, setTransition } from './model';
export { useLookup } from './rule-table';
export { setPhase, setTableEntry, useTable } from './table';
export { beginTurns, endTurns } from './turns';
export { listWanderers, moveWanderers, moveWanderersEarly, setWanderers } from './wanderers';

// Stepping reads these variables. They are exported so that a thread pool can copy them to its
// workers.
export { wallNeighbours } from '../../arrays/kernel/history';
export { stepKey } from './chance';
export { groupsEnd, neighbours } from './model';
export { hasLookup } from './rule-table';
export { births, hasMarks, stateCount } from './table';

export function heapStart(): usize {
  return __heap_base;
}

/** Applies births and deaths to some rows. The first cell lies at (`left`, `top`) in the world. */
export function stepRows(
  source: usize,
  target: usize,
  stride: usize,
  width: i32,
  rows: i32,
  left: i32,
  top: i32,
): void {
  if (hasLookup) return stepByLookup(source, target, stride, width, rows);
  for (let row = 0; row < rows; row++) {
    const at = row * stride;
    if (hasTable()) stepTable(source + at, target + at, stride, width);
    else stepModel(source + at, target + at, stride, width, left, top + row);
  }
}

/**
 * Returns three bits, which say whether these rows have a cell in the first column, in any column,
 * and in the last column.
 */
function occupiedColumns(first: usize, stride: usize, width: usize, rows: usize): u32 {
  let west = i8x16.splat(0);
  let any = west;
  let east = west;
  for (let row = first; row < first + rows * stride; row += stride) {
    west = v128.or(west, v128.load(row));
    east = v128.or(east, v128.load(row + width - 16));
    for (let x: usize = 16; x < width - 16; x += 16) any = v128.or(any, v128.load(row + x));
  }
  const hasAny = v128.any_true(v128.or(any, v128.or(west, east)));
  const hasWest = i8x16.extract_lane_u(west, 0) != 0;
  return (
    (<u32>hasWest) | ((<u32>hasAny) << 1) | ((<u32>(i8x16.extract_lane_u(east, 15) != 0)) << 2)
  );
}

/**
 * Returns nine bits in reading order, which say whether each corner and edge of a square has a
 * cell. The middle bit says whether the square has any cell at all.
 */
export function occupiedSides(first: usize, stride: usize, side: usize): u32 {
  const bottom = occupiedColumns(first + (side - 1) * stride, stride, side, 1);
  return (
    occupiedColumns(first, stride, side, 1) |
    (occupiedColumns(first, stride, side, side) << 3) |
    (bottom << 6)
  );
}
