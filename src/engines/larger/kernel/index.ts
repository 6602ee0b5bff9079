// The kernel for Larger than Life, at one byte per cell. step.ts computes a generation, and this
// file clears, copies and measures rectangles.
export { copyCells, countState } from '../../parts/arrays/kernel/bytes';
export { setWallNeighbours } from '../../parts/arrays/kernel/history';
export { hashRows } from '../../parts/arrays/kernel/rows';
export { useLines } from './counts';
export { beginPatch, stepBand, stepRows, useRule, useSpans } from './step';

// Stepping reads these variables. They are exported so that a thread pool can copy them to its
// workers.
export { wallNeighbours } from '../../parts/arrays/kernel/history';
export { aliveMask, lines, linesEnd, ringRows, usedDirections } from './counts';
export { countBytes, hasMarks, range, spans, spansEnd, stateCount } from './step';

/** The bounding box that `measure` found. `right` and `bottom` are exclusive. */
export let left = 0;
export let top = 0;
export let right = 0;
export let bottom = 0;

export function heapStart(): usize {
  return __heap_base;
}

export function clearRect(first: usize, stride: usize, width: usize, rows: usize): void {
  if (width == stride) memory.fill(first, 0, stride * rows);
  else for (; rows > 0; rows--, first += stride) clearRow(first, width);
}

// memory.fill and memory.copy call out of WebAssembly, which is slower than a loop for short rows.
function clearRow(first: usize, width: usize): void {
  let x: usize = 0;
  for (; x + 16 <= width; x += 16) v128.store(first + x, i8x16.splat(0));
  for (; x < width; x++) store<u8>(first + x, 0);
}

export function copyRect(
  to: usize,
  toStride: usize,
  from: usize,
  fromStride: usize,
  width: usize,
  rows: usize,
): void {
  for (; rows > 0; rows--, to += toStride, from += fromStride) {
    let x: usize = 0;
    for (; x + 16 <= width; x += 16) v128.store(to + x, v128.load(from + x));
    for (; x < width; x++) store<u8>(to + x, load<u8>(from + x));
  }
}

/** Returns a bit for each of sixteen cells that is not empty. */
function filledAt(cells: usize): i32 {
  return i8x16.bitmask(i8x16.ne(v128.load(cells), i8x16.splat(0)));
}

/**
 * Finds the bounding box of the cells in a rectangle whose width is a multiple of sixteen. Returns
 * false if the rectangle is empty.
 */
export function measure(first: usize, stride: usize, width: i32, rows: i32): bool {
  left = width;
  right = bottom = 0;
  for (let y = 0; y < rows; y++, first += stride) {
    let x = 0;
    while (x < width && !filledAt(first + x)) x += 16;
    if (x == width) continue;
    if (bottom == 0) top = y;
    bottom = y + 1;
    left = min(left, x + ctz(filledAt(first + x)));
    x = width - 16;
    while (x + 16 > right && !filledAt(first + x)) x -= 16;
    if (x + 16 > right) right = max(right, x + 32 - clz(filledAt(first + x)));
  }
  return bottom > 0;
}
