// Steps Generations, History and alternating rules, by looking up the arrangement of live
// neighbours in a table for sixteen cells at once.
import { nextGenerationsState } from '../../arrays/kernel/bytes';
import { nextHistoryState } from '../../arrays/kernel/history';

/**
 * For each of the two phases, a table of births followed by a table of survivals. A table has one
 * bit for each of the 256 arrangements of neighbours.
 */
const TABLES = memory.data(128, 16);
const SURVIVALS: usize = 32;

/** The address of the current phase's table of births. */
export let births = TABLES;
export let stateCount = 0;
/** True for a History rule, whose extra states are called marks. Its odd states are alive. */
export let hasMarks = false;

/**
 * Selects the tables to use. The phase is 1 in the odd generations of an alternating rule, else 0.
 */
export function setPhase(phase: usize): void {
  births = TABLES + 64 * phase;
}

/**
 * Records that a neighbourhood, given as nine bits in reading order, leads to a live cell. The
 * centre bit chooses between the two tables, and the other eight are the index.
 */
export function setTableEntry(neighbourhood: i32): void {
  const arrangement = (neighbourhood & 15) | ((neighbourhood >> 5) << 4);
  const at = births + (neighbourhood & 16 ? SURVIVALS : 0) + (arrangement >> 3);
  store<u8>(at, (<i32>load<u8>(at)) | (1 << (arrangement & 7)));
}

export function useTable(states: i32, marks: bool): void {
  stateCount = states;
  hasMarks = marks;
}

export function hasTable(): bool {
  return stateCount > 0;
}

/** Shifts one more neighbour's bit into each lane. SIMD true is -1, so subtracting it adds 1. */
function appendNeighbour(bits: v128, neighbour: usize, oddIsAlive: bool): v128 {
  const one = i8x16.splat(1);
  const states = v128.load(neighbour);
  const doubled = i8x16.add(bits, bits);
  if (oddIsAlive) return i8x16.add(doubled, v128.and(states, one));
  return i8x16.sub(doubled, i8x16.eq(states, one));
}

function arrangementAt(cells: usize, stride: usize, oddIsAlive: bool): v128 {
  let arrangement = appendNeighbour(i8x16.splat(0), cells + stride + 1, oddIsAlive);
  arrangement = appendNeighbour(arrangement, cells + stride, oddIsAlive);
  arrangement = appendNeighbour(arrangement, cells + stride - 1, oddIsAlive);
  arrangement = appendNeighbour(arrangement, cells + 1, oddIsAlive);
  arrangement = appendNeighbour(arrangement, cells - 1, oddIsAlive);
  arrangement = appendNeighbour(arrangement, cells - stride + 1, oddIsAlive);
  arrangement = appendNeighbour(arrangement, cells - stride, oddIsAlive);
  return appendNeighbour(arrangement, cells - stride - 1, oddIsAlive);
}

function lookUp(table: usize, arrangement: v128): v128 {
  // A swizzle returns 0 for an index above 15, so the results for the two halves can be ORed.
  const index = i8x16.shr_u(arrangement, 3);
  const low = i8x16.swizzle(v128.load(table), index);
  const high = i8x16.swizzle(v128.load(table, 16), i8x16.sub(index, i8x16.splat(16)));
  const bit = i8x16.swizzle(i64x2(0x8040201008040201, 0), v128.and(arrangement, i8x16.splat(7)));
  return i8x16.eq(v128.and(v128.or(low, high), bit), bit);
}

export function stepTable(source: usize, target: usize, stride: usize, width: usize): void {
  const table = births;
  const states = i8x16.splat(<i8>stateCount);
  for (let x: usize = 0; !hasMarks && x < width; x += 16) {
    const arrangement = arrangementAt(source + x, stride, false);
    const survives = lookUp(table + SURVIVALS, arrangement);
    const next = nextGenerationsState(
      v128.load(source + x),
      lookUp(table, arrangement),
      survives,
      states,
    );
    v128.store(target + x, next);
  }
  for (let x: usize = 0; hasMarks && x < width; x += 16) {
    const arrangement = arrangementAt(source + x, stride, true);
    const survives = lookUp(table + SURVIVALS, arrangement);
    v128.store(
      target + x,
      nextHistoryState(source + x, stride, lookUp(table, arrangement), survives),
    );
  }
}
