// The kernel for boards that store one bit per cell. The rows form one stream of bits, lowest bit
// first, so a cell's neighbours are always one bit and one stride away, and 128 cells can be loaded
// from any byte. Stepping may write garbage into the border and the padding, which is harmless
// because the border is refilled before every generation.
import { CACHE_LINE, THREAD, THREADS } from '../../../runtime/kernel/thread';
import { life, sumOnes, sumTwos } from '../../parts/circuit/kernel/life';
import { isLife, setRow, stepStrip, STRIP_ROWS } from '../../parts/circuit/kernel/strip';
import { wordOfRow } from '../../parts/arrays/kernel/rows';

export { hasCircuit, useCircuit } from '../../parts/circuit/kernel/strip';
export { hashRows } from '../../parts/arrays/kernel/rows';

export function heapStart(): usize {
  return __heap_base;
}

/**
 * Life is stepped in bands of this many rows, so that the cache lines which one column has loaded
 * are still cached for the next column.
 */
const LIFE_ROWS: usize = 32;
const STRIP_BYTES = <i32>STRIP_ROWS * 16;
const NEXT_CELLS = memory.data(THREADS * STRIP_BYTES, CACHE_LINE) + THREAD * STRIP_BYTES;

// These shift a row so that each cell lines up with its west or east neighbour. A shift loses one
// bit of each 64-bit lane, and a second load, one byte to the side, supplies it.
function westOf(at: usize, here: v128): v128 {
  return v128.or(i64x2.shl(here, 1), i64x2.shr_u(v128.load(at - 1), 7));
}

function eastOf(at: usize, here: v128): v128 {
  return v128.or(i64x2.shr_u(here, 1), i64x2.shl(v128.load(at + 1), 7));
}

/** Steps a column 128 cells wide from top to bottom, reusing each row's sums for the next rows. */
function stepLifeColumn(source: usize, target: usize, stride: usize, rows: usize): void {
  const above = v128.load(source - stride);
  let aboveOnes = sumOnes(westOf(source - stride, above), eastOf(source - stride, above), above);
  let aboveTwos = sumTwos(westOf(source - stride, above), eastOf(source - stride, above), above);
  let here = v128.load(source);
  let hereOnes = sumOnes(westOf(source, here), eastOf(source, here), here);
  let hereTwos = sumTwos(westOf(source, here), eastOf(source, here), here);
  for (; rows > 0; rows--, target += stride) {
    source += stride;
    const below = v128.load(source);
    const west = westOf(source, below);
    const east = eastOf(source, below);
    const belowOnes = sumOnes(west, east, below);
    const belowTwos = sumTwos(west, east, below);
    v128.store(target, life(here, aboveOnes, aboveTwos, hereOnes, hereTwos, belowOnes, belowTwos));
    aboveOnes = hereOnes;
    aboveTwos = hereTwos;
    here = below;
    hereOnes = belowOnes;
    hereTwos = belowTwos;
  }
}

function stepColumn(source: usize, target: usize, stride: usize, rows: usize): void {
  for (let row: usize = 0; row < rows + 2; row++) {
    const at = source + (row - 1) * stride;
    const here = v128.load(at);
    setRow(row, westOf(at, here), here, eastOf(at, here));
  }
  stepStrip(NEXT_CELLS);
  for (let row: usize = 0; row < rows; row++)
    v128.store(target + row * stride, v128.load(NEXT_CELLS + row * 16));
}

export function stepRows(
  source: usize,
  target: usize,
  stride: usize,
  width: usize,
  rows: usize,
): void {
  const band = isLife() ? LIFE_ROWS : STRIP_ROWS;
  for (let top: usize = 0; top < rows; top += band) {
    const height = min(band, rows - top);
    for (let left: usize = 0; left * 8 < width; left += 16) {
      const at = top * stride + left;
      if (isLife()) stepLifeColumn(source + at, target + at, stride, height);
      else stepColumn(source + at, target + at, stride, height);
    }
  }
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
