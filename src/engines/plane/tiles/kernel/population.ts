// Counts the population. When it is needed at every generation, each tile keeps a count for each of
// its two layers, so that only the tiles that were stepped have to be counted again.
import { CACHE_LINE, THREAD, THREADS } from '../../../../runtime/kernel/thread';
import { CELL_COUNTS, PLANE_BYTES, recordOf, tileEnd } from './tiles';

/** A subtotal for each thread and layer. The population is the sum over the threads. */
const ALL_TOTALS = memory.data(THREADS * CACHE_LINE, CACHE_LINE);
const TOTALS = ALL_TOTALS + THREAD * CACHE_LINE;

export let isCounting = false;

function cellsInVector(at: usize): u64 {
  return popcnt(load<u64>(at)) + popcnt(load<u64>(at, 8));
}

function cellsInHalf(at: usize): u64 {
  return (
    cellsInVector(at) + cellsInVector(at + 16) + cellsInVector(at + 32) + cellsInVector(at + 48)
  );
}

function cellsIn(tile: u32, plane: usize): u64 {
  const cells = recordOf(tile) + plane;
  return cellsInHalf(cells) + cellsInHalf(cells + PLANE_BYTES / 2);
}

function slotFor(plane: usize): usize {
  return (plane / PLANE_BYTES) * 8;
}

/** Updates a tile's count, and returns the change since it was last counted. */
function recount(tile: u32, plane: usize): u64 {
  const at = recordOf(tile) + slotFor(plane) / 2;
  const before = <u64>load<u32>(at, CELL_COUNTS);
  const now = cellsIn(tile, plane);
  store<u32>(at, <u32>now, CELL_COUNTS);
  return now - before;
}

function countAll(plane: usize): u64 {
  let total: u64 = 0;
  for (let tile: u32 = 1; tile < tileEnd; tile++) total += cellsIn(tile, plane);
  return total;
}

function beginCounting(plane: usize): void {
  let total: u64 = 0;
  for (let tile: u32 = 1; tile < tileEnd; tile++) {
    store<u32>(recordOf(tile) + slotFor(plane) / 2, 0, CELL_COUNTS);
    total += recount(tile, plane);
  }
  store<u64>(TOTALS + slotFor(plane), total);
}

export function setCounting(isWanted: bool): void {
  if (isWanted && !isCounting) {
    memory.fill(ALL_TOTALS, 0, THREADS * CACHE_LINE);
    for (let plane: usize = 0; plane <= PLANE_BYTES; plane += PLANE_BYTES) beginCounting(plane);
  }
  isCounting = isWanted;
}

/**
 * Recounts the tiles that were stepped. `stepped` has a bit for each of sixteen tiles from `first`.
 */
export function recountTiles(first: u32, stepped: i32, plane: usize): void {
  let total = load<u64>(TOTALS + slotFor(plane));
  for (; stepped != 0; stepped &= stepped - 1) total += recount(first + ctz(stepped), plane);
  store<u64>(TOTALS + slotFor(plane), total);
}

export function populationOf(plane: usize): f64 {
  if (!isCounting) return <f64>countAll(plane);
  let total: u64 = 0;
  for (let thread = 0; thread < THREADS; thread++)
    total += load<u64>(ALL_TOTALS + thread * CACHE_LINE + slotFor(plane));
  return <f64>total;
}
