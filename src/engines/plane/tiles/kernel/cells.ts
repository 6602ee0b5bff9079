// Computes the next generation of one tile. tiles.ts describes how its rows are stored in vectors.
//
// Names that end in Ones and Twos are the two binary digits of each cell's sum with its west and
// east neighbours. Rules other than Life are stepped by parts/circuit/kernel/strip.ts.
import { CACHE_LINE, THREAD, THREADS } from '../../../../runtime/kernel/thread';
import { life, sumOnes, sumTwos } from '../../../parts/circuit/kernel/life';
import { isLife, setRow, stepStrip, STRIP_ROWS } from '../../../parts/circuit/kernel/strip';
import {
  E,
  LAST_VECTOR,
  N,
  NE,
  NEIGHBOURS,
  NW,
  LAYER_BYTES,
  RECORD_BYTES,
  recordOf,
  S,
  SE,
  SW,
  W,
} from './tiles';

const NEXT_CELLS = memory.data(THREADS * <i32>LAYER_BYTES, CACHE_LINE) + THREAD * LAYER_BYTES;
/**
 * The rows below those of the last vector, three times: their west neighbours, the cells
 * themselves, and their east neighbours.
 */
const BOTTOM = memory.data(THREADS * CACHE_LINE, CACHE_LINE) + THREAD * CACHE_LINE;

/** Returns the address of a neighbouring tile's cells. `blank` is the address of tile 0's cells. */
function neighbourCells(record: usize, side: u32, blank: usize): usize {
  return blank + load<u32>(record + side * 4, NEIGHBOURS) * RECORD_BYTES;
}

/**
 * Returns the rows above those of vector 0: the last row of the tile above, then rows 7, 15 and 23.
 */
function rowsAbove(upper: usize, own: usize): v128 {
  return v128.shuffle<u32>(v128.load(upper, LAST_VECTOR), v128.load(own, LAST_VECTOR), 3, 4, 5, 6);
}

function rowsBelow(own: usize, lower: usize): v128 {
  return v128.shuffle<u32>(v128.load(own), v128.load(lower), 1, 2, 3, 4);
}

function westOf(here: v128, westTile: v128): v128 {
  return v128.or(i32x4.add(here, here), i32x4.shr_u(westTile, 31));
}

function eastOf(here: v128, eastTile: v128): v128 {
  return v128.or(i32x4.shr_u(here, 1), i32x4.shl(eastTile, 31));
}

/** Stores a vector, and returns the bits that differ from what was there. */
function replace(address: usize, cells: v128): v128 {
  const changes = v128.xor(v128.load(address), cells);
  v128.store(address, cells);
  return changes;
}

/**
 * Steps the vector at offset `at` and all those after it. The build inlines this recursion into
 * straight-line code, which is a tenth faster than a loop because no registers are copied or
 * spilled.
 */
function stepDownFrom(
  at: usize,
  own: usize,
  left: usize,
  right: usize,
  target: usize,
  aboveOnes: v128,
  aboveTwos: v128,
  here: v128,
  hereOnes: v128,
  hereTwos: v128,
): v128 {
  const isLast = at == LAST_VECTOR;
  const down = at + 16;
  const below = v128.load(isLast ? BOTTOM + 16 : own + down);
  const belowWest = isLast ? v128.load(BOTTOM) : westOf(below, v128.load(left + down));
  const belowEast = isLast ? v128.load(BOTTOM + 32) : eastOf(below, v128.load(right + down));
  const belowOnes = sumOnes(belowWest, belowEast, below);
  const belowTwos = sumTwos(belowWest, belowEast, below);
  // Both vectors of a pair pass the same two rows first, so the compiler shares their terms.
  const isFirstOfPair = at % 32 == 0;
  const next = isFirstOfPair
    ? life(here, hereOnes, hereTwos, belowOnes, belowTwos, aboveOnes, aboveTwos)
    : life(here, aboveOnes, aboveTwos, hereOnes, hereTwos, belowOnes, belowTwos);
  const changes = replace(target + at, next);
  if (isLast) return changes;
  return v128.or(
    changes,
    stepDownFrom(down, own, left, right, target, hereOnes, hereTwos, below, belowOnes, belowTwos),
  );
}

function stepLife(record: usize, layer: usize, target: usize): v128 {
  const own = record + layer;
  const blank = recordOf(0) + layer;
  const left = neighbourCells(record, W, blank);
  const right = neighbourCells(record, E, blank);
  // These rows are loaded early, so that the cache misses for the tiles above and below overlap.
  const bottom = rowsBelow(own, neighbourCells(record, S, blank));
  v128.store(BOTTOM, westOf(bottom, rowsBelow(left, neighbourCells(record, SW, blank))));
  v128.store(BOTTOM + 16, bottom);
  v128.store(BOTTOM + 32, eastOf(bottom, rowsBelow(right, neighbourCells(record, SE, blank))));
  const top = rowsAbove(neighbourCells(record, N, blank), own);
  const topWest = westOf(top, rowsAbove(neighbourCells(record, NW, blank), left));
  const topEast = eastOf(top, rowsAbove(neighbourCells(record, NE, blank), right));
  const topOnes = sumOnes(topWest, topEast, top);
  const topTwos = sumTwos(topWest, topEast, top);
  const here = v128.load(own);
  const west = westOf(here, v128.load(left));
  const east = eastOf(here, v128.load(right));
  const hereOnes = sumOnes(west, east, here);
  const hereTwos = sumTwos(west, east, here);
  return stepDownFrom(0, own, left, right, target, topOnes, topTwos, here, hereOnes, hereTwos);
}

function setStripRow(row: usize, westTile: v128, here: v128, eastTile: v128): void {
  setRow(row, westOf(here, westTile), here, eastOf(here, eastTile));
}

function stepOtherRule(record: usize, layer: usize, target: usize): v128 {
  const own = record + layer;
  const blank = recordOf(0) + layer;
  const left = neighbourCells(record, W, blank);
  const right = neighbourCells(record, E, blank);
  setStripRow(
    0,
    rowsAbove(neighbourCells(record, NW, blank), left),
    rowsAbove(neighbourCells(record, N, blank), own),
    rowsAbove(neighbourCells(record, NE, blank), right),
  );
  for (let at: usize = 0; at < LAYER_BYTES; at += 16)
    setStripRow(at / 16 + 1, v128.load(left + at), v128.load(own + at), v128.load(right + at));
  setStripRow(
    STRIP_ROWS + 1,
    rowsBelow(left, neighbourCells(record, SW, blank)),
    rowsBelow(own, neighbourCells(record, S, blank)),
    rowsBelow(right, neighbourCells(record, SE, blank)),
  );
  stepStrip(NEXT_CELLS);
  let changes = i32x4.splat(0);
  for (let at: usize = 0; at < LAYER_BYTES; at += 16)
    changes = v128.or(changes, replace(target + at, v128.load(NEXT_CELLS + at)));
  return changes;
}

/**
 * Writes the next generation over `target`, and returns the changed bits of all its vectors, ORed.
 */
export function stepCells(record: usize, layer: usize, target: usize): v128 {
  return isLife() ? stepLife(record, layer, target) : stepOtherRule(record, layer, target);
}
