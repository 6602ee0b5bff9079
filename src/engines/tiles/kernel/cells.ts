// One generation for the cells of one tile.
import { life, ones, twos } from '../../circuit/kernel/life';
import { isLife, setRow, stepStrip, STRIP_ROWS } from '../../circuit/kernel/strip';
import {
  E,
  LAST_VECTOR,
  N,
  NE,
  NEIGHBOURS,
  NW,
  PLANE_BYTES,
  RECORD_BYTES,
  recordOf,
  S,
  SE,
  SW,
  W,
} from './tiles';

const FRESH = memory.data(<i32>PLANE_BYTES, 16);

/** A neighbour's cells. `blank` is the address of those of tile 0. */
function beside(record: usize, side: u32, blank: usize): usize {
  return blank + load<u32>(record + side * 4, NEIGHBOURS) * RECORD_BYTES;
}

/** The rows just above those of vector 0: the last of the tile above, then 7, 15 and 23. */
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

/** Stores a vector, and gives the bits that this has changed. */
function replace(address: usize, cells: v128): v128 {
  const changes = v128.xor(v128.load(address), cells);
  v128.store(address, cells);
  return changes;
}

/** Goes down the tile, keeping in registers what the next vector needs. */
function stepLife(record: usize, plane: usize, target: usize): v128 {
  const own = record + plane;
  const blank = recordOf(0) + plane;
  const left = beside(record, W, blank);
  const right = beside(record, E, blank);
  // Loaded first, so that the waits for the tiles above and below overlap.
  const bottom = rowsBelow(own, beside(record, S, blank));
  const bottomWest = westOf(bottom, rowsBelow(left, beside(record, SW, blank)));
  const bottomEast = eastOf(bottom, rowsBelow(right, beside(record, SE, blank)));
  let here = rowsAbove(beside(record, N, blank), own);
  let west = westOf(here, rowsAbove(beside(record, NW, blank), left));
  let east = eastOf(here, rowsAbove(beside(record, NE, blank), right));
  let aboveOnes = ones(west, east, here);
  let aboveTwos = twos(west, east, here);
  here = v128.load(own);
  west = westOf(here, v128.load(left));
  east = eastOf(here, v128.load(right));
  let hereOnes = ones(west, east, here);
  let hereTwos = twos(west, east, here);
  let changes = i32x4.splat(0);
  for (let at: usize = 0; at < LAST_VECTOR; at += 16) {
    const below = v128.load(own + at + 16);
    const belowWest = westOf(below, v128.load(left + at + 16));
    const belowEast = eastOf(below, v128.load(right + at + 16));
    const belowOnes = ones(belowWest, belowEast, below);
    const belowTwos = twos(belowWest, belowEast, below);
    const next = life(aboveOnes, aboveTwos, west, here, east, belowOnes, belowTwos);
    changes = v128.or(changes, replace(target + at, next));
    aboveOnes = hereOnes;
    aboveTwos = hereTwos;
    hereOnes = belowOnes;
    hereTwos = belowTwos;
    west = belowWest;
    here = below;
    east = belowEast;
  }
  const bottomOnes = ones(bottomWest, bottomEast, bottom);
  const bottomTwos = twos(bottomWest, bottomEast, bottom);
  const last = life(aboveOnes, aboveTwos, west, here, east, bottomOnes, bottomTwos);
  return v128.or(changes, replace(target + LAST_VECTOR, last));
}

function offerRow(row: usize, westTile: v128, here: v128, eastTile: v128): void {
  setRow(row, westOf(here, westTile), here, eastOf(here, eastTile));
}

function stepOtherRule(record: usize, plane: usize, target: usize): v128 {
  const own = record + plane;
  const blank = recordOf(0) + plane;
  const left = beside(record, W, blank);
  const right = beside(record, E, blank);
  offerRow(
    0,
    rowsAbove(beside(record, NW, blank), left),
    rowsAbove(beside(record, N, blank), own),
    rowsAbove(beside(record, NE, blank), right),
  );
  for (let at: usize = 0; at < PLANE_BYTES; at += 16)
    offerRow(at / 16 + 1, v128.load(left + at), v128.load(own + at), v128.load(right + at));
  offerRow(
    STRIP_ROWS + 1,
    rowsBelow(left, beside(record, SW, blank)),
    rowsBelow(own, beside(record, S, blank)),
    rowsBelow(right, beside(record, SE, blank)),
  );
  stepStrip(FRESH);
  let changes = i32x4.splat(0);
  for (let at: usize = 0; at < PLANE_BYTES; at += 16)
    changes = v128.or(changes, replace(target + at, v128.load(FRESH + at)));
  return changes;
}

/** Writes the next generation over `target`, and gives the changes of all its vectors, or-ed. */
export function stepCells(record: usize, plane: usize, target: usize): v128 {
  return isLife() ? stepLife(record, plane, target) : stepOtherRule(record, plane, target);
}
