// The kernel for boards that store one bit per cell. The rows form one stream of bits, lowest bit
// first, so a cell's neighbours are always one bit and one stride away, and 128 cells can be loaded
// from any byte. Stepping may write garbage into the border and the padding, which is harmless
// because the border is refilled before every generation.
import { wordOfRow } from '../../parts/arrays/kernel/rows';

export { hasCircuit, useCircuit } from '../../parts/circuit/kernel/strip';
export { hashRows } from '../../parts/arrays/kernel/rows';
export * from './bands';
export { stepRows } from './step';

export function heapStart(): usize {
  return __heap_base;
}

/** Copies a line of cells. Positions and steps are counted in cells from `base`. */
export function copyCells(
  base: usize,
  to: u32,
  toStep: u32,
  from: u32,
  fromStep: u32,
  count: u32,
): void {
  if (toStep == 1 && fromStep == 1 && ((to | from) & 7) == 0) {
    memory.copy(base + (to >> 3), base + (from >> 3), count >> 3);
    to += count & ~7;
    from += count & ~7;
    count &= 7;
  }
  for (; count > 0; count--) {
    const cell = ((<u32>load<u8>(base + (from >> 3))) >> (from & 7)) & 1;
    const others = (<u32>load<u8>(base + (to >> 3))) & ~(1 << (to & 7));
    store<u8>(base + (to >> 3), others | (cell << (to & 7)));
    to += toStep;
    from += fromStep;
  }
}

export function countState(first: usize, stride: usize, width: i32, rows: i32, state: i32): i32 {
  let alive = 0;
  for (let row = 0; row < rows; row++) {
    const start = first + row * stride;
    for (let x = 0; x < width; x += 64)
      alive += <i32>popcnt(wordOfRow(start + (x >> 3), width - x));
  }
  return state == 1 ? alive : width * rows - alive;
}
