// Patches of cells at a byte a cell, each with a one-cell border: a whole board, or one chunk of
// the plane. `source` and `target` are the addresses of a row's first cell in the main and the
// temporary array. Sixteen cells go at once; what spills past a row's end is written over later.
import { stepSpecies } from './species';
import { hasTable, stepTable } from './table';

export { hashRows } from '../../board/kernel/rows';
export { setStepKey } from './chance';
export { moveFarmers } from './farmers';
export { usePasture } from './species';
export { setTableEntry, useTable } from './table';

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
  for (let row = 0; row < rows; row++) {
    for (let x = 0; x < width; x += 16) {
      const at = row * stride + x;
      if (hasTable()) stepTable(source + at, target + at, stride);
      else stepSpecies(source + at, target + at, stride, left + x, top + row);
    }
  }
}

/** Copies a line of cells. Places and steps count cells from `base`. */
export function copyCells(
  base: usize,
  to: u32,
  toStep: u32,
  from: u32,
  fromStep: u32,
  count: u32,
): void {
  for (; count > 0; count--) {
    store<u8>(base + to, load<u8>(base + from));
    to += toStep;
    from += fromStep;
  }
}

export function countState(first: usize, stride: usize, width: i32, rows: i32, state: u8): i32 {
  let count = 0;
  for (let row = 0; row < rows; row++) {
    for (let x = 0; x < width; x += 16) {
      const found = i8x16.bitmask(
        i8x16.eq(v128.load(first + row * stride + x), i8x16.splat(state)),
      );
      count += popcnt(found & ((1 << min(16, width - x)) - 1));
    }
  }
  return count;
}
