import { absorb } from '../../board/kernel/rows';
import { plane } from './step';
import { anyCells, COLUMN, PLANE_BYTES, recordOf, ROW, tileEnd } from './tiles';

export { useCircuit } from '../../circuit/kernel/strip';
export { isMidGeneration, isOutOfRoom, reset, run, start, workDone } from './step';
export { create, find, setCapacity, tileCount } from './tiles';

/** The address of a tile's current cells. */
export function cellsOf(tile: u32): usize {
  return recordOf(tile) + plane;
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
