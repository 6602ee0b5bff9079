// Counts the population. When it is needed at every generation, each tile keeps a count for each of
// its two layers, so that only the tiles that were stepped have to be counted again.
import { CACHE_LINE, THREAD, THREADS } from '../../../../runtime/kernel/thread';
import { CELL_COUNTS, LAYER_BYTES, recordOf, tileEnd } from './tiles';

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

function cellsIn(tile: u32, layer: usize): u64 {
  const cells = recordOf(tile) + layer;
  return cellsInHalf(cells) + cellsInHalf(cells + LAYER_BYTES / 2);
}

/** The offset of a layer's 64-bit subtotal. Half of it is the offset of a tile's 32-bit count. */
function slotFor(layer: usize): usize {
  return (layer / LAYER_BYTES) * 8;
}

/** Updates a tile's count, and returns the change since it was last counted. */
function recount(tile: u32, layer: usize): u64 {
  const at = recordOf(tile) + slotFor(layer) / 2;
  const before = <u64>load<u32>(at, CELL_COUNTS);
  const now = cellsIn(tile, layer);
  store<u32>(at, <u32>now, CELL_COUNTS);
  return now - before;
}

function countAll(layer: usize): u64 {
  let total: u64 = 0;
  for (let tile: u32 = 1; tile < tileEnd; tile++) total += cellsIn(tile, layer);
  return total;
}

function beginCounting(layer: usize): void {
  let total: u64 = 0;
  for (let tile: u32 = 1; tile < tileEnd; tile++) {
    store<u32>(recordOf(tile) + slotFor(layer) / 2, 0, CELL_COUNTS);
    total += recount(tile, layer);
  }
  store<u64>(TOTALS + slotFor(layer), total);
}

export function setCounting(isWanted: bool): void {
  if (isWanted && !isCounting) {
    memory.fill(ALL_TOTALS, 0, THREADS * CACHE_LINE);
    for (let layer: usize = 0; layer <= LAYER_BYTES; layer += LAYER_BYTES) beginCounting(layer);
  }
  isCounting = isWanted;
}

/**
 * Recounts the tiles that were stepped. `stepped` has a bit for each of sixteen tiles from `first`.
 */
export function recountTiles(first: u32, stepped: i32, layer: usize): void {
  let total = load<u64>(TOTALS + slotFor(layer));
  for (; stepped != 0; stepped &= stepped - 1) total += recount(first + ctz(stepped), layer);
  store<u64>(TOTALS + slotFor(layer), total);
}

export function populationOf(layer: usize): f64 {
  if (!isCounting) return <f64>countAll(layer);
  let total: u64 = 0;
  for (let thread = 0; thread < THREADS; thread++)
    total += load<u64>(ALL_TOTALS + thread * CACHE_LINE + slotFor(layer));
  return <f64>total;
}
