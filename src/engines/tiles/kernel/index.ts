import { absorb } from '../../board/kernel/rows';
import { plane } from './step';
import { anyCells, COLUMN, create, PLANE_BYTES, recordOf, ROW, tileEnd } from './tiles';

export { useCircuit } from '../../circuit/kernel/strip';
export { isMidGeneration, isOutOfRoom, reset, run, start, workDone } from './step';
export { find, setCapacity, tileCount } from './tiles';

/** The address of a tile's current cells. */
export function cellsOf(tile: u32): usize {
  return recordOf(tile) + plane;
}

/** One tile as the four leaves of a quadtree, on its way in or out. */
const LEAVES = memory.data(<i32>PLANE_BYTES, 16);

export function leavesAddress(): usize {
  return LEAVES;
}

function rowInTile(tile: u32, row: usize): usize {
  return cellsOf(tile) + (row & 7) * 16 + (row >> 3) * 4;
}

/** The row's west half. The east half is in the next leaf, 32 bytes on. */
function rowInLeaves(row: usize): usize {
  return LEAVES + (row >> 4) * 64 + (row & 15) * 2;
}

/** Gives the new tile, or 0 if there is no room for it. */
export function createFromLeaves(column: i32, row: i32): u32 {
  const tile = create(column, row);
  for (let y: usize = 0; tile != 0 && y < 32; y++) {
    store<u16>(rowInTile(tile, y), load<u16>(rowInLeaves(y)));
    store<u16>(rowInTile(tile, y), load<u16>(rowInLeaves(y), 32), 2);
  }
  return tile;
}

export function copyToLeaves(tile: u32): void {
  for (let y: usize = 0; y < 32; y++) {
    store<u16>(rowInLeaves(y), load<u16>(rowInTile(tile, y)));
    store<u16>(rowInLeaves(y), load<u16>(rowInTile(tile, y), 2), 32);
  }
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
  let total: u64 = 0;
  for (let tile: u32 = 1; tile < tileEnd; tile++) {
    const cells = cellsOf(tile);
    for (let at: usize = 0; at < PLANE_BYTES; at += 8) total += popcnt(load<u64>(cells + at));
  }
  return <f64>total;
}

/** A sum over the tiles, so that their order does not matter. */
export function fingerprint(): u64 {
  let sum: u64 = 0;
  for (let tile: u32 = 1; tile < tileEnd; tile++) {
    if (isBlank(tile)) continue;
    const cells = cellsOf(tile);
    let hash = absorb(1, load<u64>(recordOf(tile), COLUMN));
    for (let at: usize = 0; at < PLANE_BYTES; at += 8) hash = absorb(hash, load<u64>(cells + at));
    sum += hash;
  }
  return sum;
}
