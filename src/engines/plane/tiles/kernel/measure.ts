// Measures the current generation for the host: its population, bounding box and fingerprint.
import { mixHash } from '../../../parts/arrays/kernel/rows';
import { populationOf } from './population';
import { layer } from './step';
import { anyCells, COLUMN, LAYER_BYTES, recordOf, ROW, tileEnd } from './tiles';

/** The address of a tile's current cells. */
function cellsOf(tile: u32): usize {
  return recordOf(tile) + layer;
}

/** Returns the address of one of a tile's current rows, which are interleaved (see tiles.ts). */
export function rowInTile(tile: u32, row: usize): usize {
  return cellsOf(tile) + (row & 7) * 16 + (row >> 3) * 4;
}

export function isBlank(tile: u32): bool {
  return !v128.any_true(anyCells(cellsOf(tile)));
}

export function columnOf(tile: u32): i32 {
  return load<i32>(recordOf(tile), COLUMN);
}

export function rowOf(tile: u32): i32 {
  return load<i32>(recordOf(tile), ROW);
}

export function population(): f64 {
  return populationOf(layer);
}

const BOUNDS = memory.data(32, 8);

/**
 * Returns the address of four doubles: the left, top, right and bottom of the cells' bounding box.
 */
export function measureBounds(): usize {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let tile: u32 = 1; tile < tileEnd; tile++) {
    const x = <f64>columnOf(tile) * 32;
    const y = <f64>rowOf(tile) * 32;
    if ((x >= left && y >= top && x + 32 <= right && y + 32 <= bottom) || isBlank(tile)) continue;
    let columns: u32 = 0;
    let rows: u32 = 0;
    for (let row: u32 = 0; row < 32; row++) {
      const bits = load<u32>(rowInTile(tile, row));
      columns |= bits;
      rows |= (<u32>(bits != 0)) << row;
    }
    left = min(left, x + ctz(columns));
    top = min(top, y + ctz(rows));
    right = max(right, x + 32 - clz(columns));
    bottom = max(bottom, y + 32 - clz(rows));
  }
  v128.store(BOUNDS, f64x2(left, top));
  v128.store(BOUNDS, f64x2(right, bottom), 16);
  return BOUNDS;
}

/** Adds up the hashes of the tiles, so that the result does not depend on their order. */
export function fingerprint(): u64 {
  let sum: u64 = 0;
  for (let tile: u32 = 1; tile < tileEnd; tile++) {
    if (isBlank(tile)) continue;
    const cells = cellsOf(tile);
    let hash = mixHash(1, load<u64>(recordOf(tile), COLUMN));
    for (let at: usize = 0; at < LAYER_BYTES; at += 8) hash = mixHash(hash, load<u64>(cells + at));
    sum += hash;
  }
  return sum;
}
