// Steps a strip, which is eight rows of 128 cells, under any two-state rule other than Life. The
// board, tile, HashLife and soup kernels store their cells differently, and all copy them here.
//
// The caller sets the strip's eight rows and the rows above and below it. Each row is given three
// times: shifted so that every cell lines up with its west neighbour, unshifted, and shifted to
// line up with its east neighbour.
import { CACHE_LINE, THREAD, THREADS } from '../../../../runtime/kernel/thread';
import { runCircuit } from './circuit';

export const STRIP_ROWS: usize = 8;
const ROW_BYTES: usize = 3 * 16;
/** The size of the ten input rows, rounded up to whole cache lines. */
const ROWS_BYTES = 8 * CACHE_LINE;
const ROWS = memory.data(THREADS * ROWS_BYTES, CACHE_LINE) + THREAD * ROWS_BYTES;

export let hasCircuit = false;

export function useCircuit(): void {
  hasCircuit = true;
}

export function isLife(): bool {
  return !hasCircuit;
}

/** Sets one input row. Row 0 is the row above the strip. */
export function setRow(row: usize, west: v128, here: v128, east: v128): void {
  v128.store(ROWS + row * ROW_BYTES, west, 0);
  v128.store(ROWS + row * ROW_BYTES, here, 16);
  v128.store(ROWS + row * ROW_BYTES, east, 32);
}

/** Writes the strip's next generation, as eight vectors. */
export function stepStrip(target: usize): void {
  runCircuit(ROWS, target);
}
