// Patches of cells at a byte a cell, each with a one-cell border: a whole board, or one chunk of
// the plane. `source` and `target` are the addresses of a row's first cell in the main and the
// temporary array. Sixteen cells go at once; what spills past a row's end is of no account.
import { stepModel } from './model';
import { hasLookup, stepByLookup } from './rule-table';
import { hasTable, stepTable } from './table';

export { copyCells, countState } from '../../arrays/kernel/bytes';
export { setDeadlyBits } from '../../arrays/kernel/marks';
export { hashRows } from '../../arrays/kernel/rows';
export { setStepKey } from './chance';
export { addGroup, addTest, beginModel, setTransition } from './model';
export { useLookup } from './rule-table';
export { setPhase, setTableEntry, useTable } from './table';
export { beginTurns, endTurns } from './turns';
export { listWanderers, moveWanderers, moveWanderersEarly, setWanderers } from './wanderers';

// The variables that stepping reads, for a team to copy to its helpers.
export { deadlyBits } from '../../arrays/kernel/marks';
export { stepKey } from './chance';
export { groupsEnd, neighbours } from './model';
export { hasLookup } from './rule-table';
export { births, hasMarks, stateCount } from './table';

export function freeMemory(): usize {
  return __heap_base;
}

/** Births and deaths. (`left`, `top`) is where the first cell lies in the world. */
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

/** Three bits for some rows: have they a cell in the first column, in any, in the last? */
function surveyRows(first: usize, stride: usize, width: usize, rows: usize): u32 {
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

/** Which corners and edges of a square have cells, as a neighbourhood whose centre is the whole. */
export function survey(first: usize, stride: usize, side: usize): u32 {
  const bottom = surveyRows(first + (side - 1) * stride, stride, side, 1);
  return (
    surveyRows(first, stride, side, 1) |
    (surveyRows(first, stride, side, side) << 3) |
    (bottom << 6)
  );
}
