// One generation under any rule but Life, for a strip: eight rows of 128 cells. The board, tile
// and HashLife kernels differ in where they keep their cells; all hand them over here.
//
// A caller sets the strip's rows and the one above and below, each three times: shifted so that
// every cell lines up with its west neighbour, as it is, and lined up with its east neighbour.
import { CACHE_LINE, THREAD, THREADS } from '../../../../runtime/kernel/thread';
import { runCircuit } from './circuit';

export const STRIP_ROWS: usize = 8;
const ROW_BYTES: usize = 3 * 16;
/** Ten rows, rounded up to whole cache lines. */
const ROWS_BYTES = 8 * CACHE_LINE;
const ROWS = memory.data(THREADS * ROWS_BYTES, CACHE_LINE) + THREAD * ROWS_BYTES;

export let hasCircuit = false;

export function useCircuit(): void {
  hasCircuit = true;
}

export function isLife(): bool {
  return !hasCircuit;
}

/** Row 0 is the one above the strip. */
export function setRow(row: usize, west: v128, here: v128, east: v128): void {
  v128.store(ROWS + row * ROW_BYTES, west, 0);
  v128.store(ROWS + row * ROW_BYTES, here, 16);
  v128.store(ROWS + row * ROW_BYTES, east, 32);
}

/** Writes the strip's next generation, as eight vectors. */
export function stepStrip(target: usize): void {
  runCircuit(ROWS, target);
}
