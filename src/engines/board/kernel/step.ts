// Steps rows of cells that are stored at one bit per cell, 128 cells at a time. The caller has
// filled the border around them.
import { CACHE_LINE, THREAD, THREADS } from '../../../runtime/kernel/thread';
import { life, sumOnes, sumTwos } from '../../parts/circuit/kernel/life';
import { isLife, setRow, stepStrip, STRIP_ROWS } from '../../parts/circuit/kernel/strip';

/**
 * Life is stepped in groups of this many rows, so that the cache lines which one column has loaded
 * are still cached for the next column.
 */
export const GROUP_ROWS: usize = 64;
// Other rules are stepped a strip of rows at a time (see parts/circuit/kernel/strip.ts).
const STRIP_BYTES = <i32>STRIP_ROWS * 16;
/** The address of this thread's buffer for the next generation of a strip. */
const NEXT_CELLS = memory.data(THREADS * STRIP_BYTES, CACHE_LINE) + THREAD * STRIP_BYTES;

// These shift a row so that each cell lines up with its west or east neighbour. A shift loses one
// bit of each 64-bit lane, and a second load, one byte to the side, supplies it.
function westOf(at: usize, here: v128): v128 {
  return v128.or(i64x2.shl(here, 1), i64x2.shr_u(v128.load(at - 1), 7));
}

function eastOf(at: usize, here: v128): v128 {
  return v128.or(i64x2.shr_u(here, 1), i64x2.shl(v128.load(at + 1), 7));
}

// These add up each cell of a row and its two neighbours in that row, as two binary digits.
function onesAt(at: usize): v128 {
  const here = v128.load(at);
  return sumOnes(westOf(at, here), eastOf(at, here), here);
}

function twosAt(at: usize): v128 {
  const here = v128.load(at);
  return sumTwos(westOf(at, here), eastOf(at, here), here);
}

/**
 * Steps a column 128 cells wide from top to bottom. Each row's sums are reused for the rows next to
 * it, and the rows are taken in pairs, because `life` shares part of its work between two rows.
 */
function stepLifeColumn(source: usize, target: usize, stride: usize, rows: usize): void {
  let aboveOnes = onesAt(source - stride);
  let aboveTwos = twosAt(source - stride);
  let firstOnes = onesAt(source);
  let firstTwos = twosAt(source);
  for (; rows >= 2; rows -= 2) {
    const second = source + stride;
    const below = second + stride;
    const secondOnes = onesAt(second);
    const secondTwos = twosAt(second);
    const belowOnes = onesAt(below);
    const belowTwos = twosAt(below);
    const nextFirst = life(
      v128.load(source),
      firstOnes,
      firstTwos,
      secondOnes,
      secondTwos,
      aboveOnes,
      aboveTwos,
    );
    const nextSecond = life(
      v128.load(second),
      firstOnes,
      firstTwos,
      secondOnes,
      secondTwos,
      belowOnes,
      belowTwos,
    );
    v128.store(target, nextFirst);
    v128.store(target + stride, nextSecond);
    aboveOnes = secondOnes;
    aboveTwos = secondTwos;
    firstOnes = belowOnes;
    firstTwos = belowTwos;
    source = below;
    target += 2 * stride;
  }
  if (rows == 0) return;
  const below = source + stride;
  v128.store(
    target,
    life(
      v128.load(source),
      firstOnes,
      firstTwos,
      aboveOnes,
      aboveTwos,
      onesAt(below),
      twosAt(below),
    ),
  );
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
  const group = isLife() ? GROUP_ROWS : STRIP_ROWS;
  for (let top: usize = 0; top < rows; top += group) {
    const height = min(group, rows - top);
    for (let left: usize = 0; left * 8 < width; left += 16) {
      const at = top * stride + left;
      if (isLife()) stepLifeColumn(source + at, target + at, stride, height);
      else stepColumn(source + at, target + at, stride, height);
    }
  }
}
