// Applies a model's births and deaths to sixteen cells at once. A model is an ecosystem rule (see
// rules/model/model.ts), and each of its transitions changes one state into another.
//
// The model's transitions come in groups of eight. Each cell gets a byte of candidates, with one
// bit for each transition of the group that may still fire. The cell's own state selects the first
// candidates from a table, and each test of a neighbour count then clears the ones that it forbids.
// The lowest remaining bit is the transition to try. If its random draw fails, the bit is cleared
// and the next one is tried.
//
// Each of these stages is a separate short loop over a segment of a row, so that it can keep its
// tables in registers.
import { CACHE_LINE, THREAD, THREADS } from '../../../../runtime/kernel/thread';
import { drawAt, topBytesOfDraws } from './chance';

/** Enough groups for LIMITS.modelRules transitions. */
const MAX_GROUPS = 25;

// The byte offsets of a group's fields. Most fields are 16-byte tables, so that one swizzle (a SIMD
// table lookup) reads them for sixteen cells.
/** For each state, the bits of the transitions that start from it. */
const FROM = 0;
/** For each transition, the state that it leads to. */
const TO = 16;
/** For each transition, the index of the random draw that it uses. */
const DRAW = 32;
/**
 * For each transition, the smallest 32-bit draw that fires it. TOP_BYTE has the top byte of that.
 */
const THRESHOLD = 48;
const TOP_BYTE = 80;
/** The bits of the transitions that depend on chance. */
const RANDOM_BITS = 96;
/** The total size in bytes of the tests. */
const TESTS_LENGTH = 112;
/**
 * A test is the state to count, repeated 16 times, followed by a table that gives for each count
 * the bits of the transitions that allow it.
 */
const TESTS = 128;
const TEST_BYTES = 32;
const GROUP_BYTES = TESTS + 16 * TEST_BYTES;

const GROUPS = memory.data(MAX_GROUPS * GROUP_BYTES, 16);
export let groupsEnd: usize = GROUPS;

const SEGMENT_CELLS = 2048;
/** For each cell of a segment, the bits of the transitions that may still fire. */
const CANDIDATES = memory.data(THREADS * SEGMENT_CELLS, CACHE_LINE) + THREAD * SEGMENT_CELLS;

/** The cells that count as neighbours, as nine bits in reading order. */
export let neighbours = 0;

/** Starts a new model, erasing any earlier one. */
export function beginModel(bits: i32): void {
  for (; groupsEnd > GROUPS; groupsEnd -= 16) v128.store(groupsEnd - 16, i8x16.splat(0));
  neighbours = bits;
}

export function addGroup(): void {
  groupsEnd += GROUP_BYTES;
}

/**
 * Sets one of the eight transitions of the last group. A threshold of 0 means that it always fires.
 */
export function setTransition(index: usize, from: usize, to: u8, draw: u8, threshold: u32): void {
  const group = groupsEnd - GROUP_BYTES;
  const bit = (<u8>1) << (<u8>index);
  store<u8>(group + from, load<u8>(group + from, FROM) | bit, FROM);
  store<u8>(group + index, to, TO);
  store<u8>(group + index, draw, DRAW);
  store<u32>(group + 4 * index, threshold, THRESHOLD);
  store<u8>(group + index, threshold >> 24, TOP_BYTE);
  if (threshold > 0)
    v128.store(group, v128.or(v128.load(group, RANDOM_BITS), i8x16.splat(bit)), RANDOM_BITS);
}

/**
 * Adds to the last group a test that counts the neighbours in a state. Returns the address of the
 * test's table, for the host to fill in.
 */
export function addTest(state: i8): usize {
  const group = groupsEnd - GROUP_BYTES;
  const length = load<u32>(group, TESTS_LENGTH);
  store<u32>(group, length + TEST_BYTES, TESTS_LENGTH);
  v128.store(group + length, i8x16.splat(state), TESTS);
  return group + length + TESTS + 16;
}

function pickCandidates(group: usize, source: usize, length: usize): void {
  const table = v128.load(group, FROM);
  for (let n: usize = 0; n < length; n += 16)
    v128.store(CANDIDATES + n, i8x16.swizzle(table, v128.load(source + n)));
}

function applyTest(test: usize, source: usize, stride: usize, length: usize): void {
  const state = v128.load(test, TESTS);
  const allowed = v128.load(test, TESTS + 16);
  // Corners that are not neighbours are compared with a state that no cell has.
  const northWest = neighbours & 1 ? state : i8x16.splat(-1);
  const northEast = neighbours & 4 ? state : i8x16.splat(-1);
  for (let n: usize = 0; n < length; n += 16) {
    const west = source + n - 1;
    const above = west - stride;
    const below = west + stride;
    const sides = i8x16.add(
      negatedMatches(v128.load(above, 1), v128.load(below, 1), state),
      negatedMatches(v128.load(west), v128.load(west, 2), state),
    );
    const corners = i8x16.add(
      negatedMatches(v128.load(above), v128.load(below, 2), northWest),
      negatedMatches(v128.load(above, 2), v128.load(below), northEast),
    );
    const bits = i8x16.swizzle(allowed, i8x16.abs(i8x16.add(sides, corners)));
    v128.store(CANDIDATES + n, v128.and(v128.load(CANDIDATES + n), bits));
  }
}

/** Counts how many of two cells are in the state. The count is negated, because SIMD true is -1. */
function negatedMatches(one: v128, other: v128, state: v128): v128 {
  return i8x16.add(i8x16.eq(one, state), i8x16.eq(other, state));
}

function lowestBit(bits: v128): v128 {
  return v128.and(bits, i8x16.neg(bits));
}

function isZero(bytes: v128): v128 {
  return i8x16.eq(bytes, i8x16.splat(0));
}

/** Looks up the table entry for the one bit that is set in each lane. A lane of 0 gets entry 8. */
function lookUp(table: v128, bit: v128): v128 {
  return i8x16.swizzle(table, i8x16.popcnt(i8x16.add(bit, i8x16.splat(-1))));
}

/** Up to this many of sixteen draws are quicker to make one by one than with SIMD. */
const FEW_DRAWS = 4;

/** Returns a bit for each of sixteen cells whose first candidate depends on chance. */
function randomLanes(bits: v128, randomBits: v128): i32 {
  return i8x16.bitmask(isZero(v128.and(lowestBit(bits), randomBits))) ^ 0xffff;
}

/** Removes one cell's candidates until the first is certain or has a successful draw. */
function drawForOne(group: usize, n: usize, x: u32, y: u32): void {
  let bits = <u32>load<u8>(CANDIDATES + n);
  let needsDraw = true;
  while (needsDraw) {
    const index = ctz(bits);
    const draw = drawAt(x, y, load<u8>(group + index, DRAW));
    const missed = (<u32>(draw < load<u32>(group + 4 * index, THRESHOLD))) << index;
    bits ^= missed;
    // Another draw is needed if this one missed and the next candidate depends on chance too.
    needsDraw = (bits & (0 - bits) & load<u8>(group, RANDOM_BITS) & (0 - missed)) != 0;
  }
  store<u8>(CANDIDATES + n, bits);
}

/**
 * Draws for the first candidates of sixteen cells, using only the top byte of each draw, which
 * decides 255 cases in 256. Returns a bit for each cell that still needs `drawForOne`.
 */
function drawForMany(group: usize, n: usize, lanes: i32, x: u32, y: u32): i32 {
  const bits = v128.load(CANDIDATES + n);
  const first = lowestBit(bits);
  const drawn = topBytesOfDraws(x, y, lookUp(v128.load(group, DRAW), first));
  const needed = lookUp(v128.load(group, TOP_BYTE), first);
  const missed = i8x16.lt_u(drawn, needed);
  const left = v128.andnot(bits, v128.and(first, missed));
  v128.store(CANDIDATES + n, left);
  const again = i8x16.bitmask(missed) & randomLanes(left, v128.load(group, RANDOM_BITS));
  return again | (lanes & i8x16.bitmask(i8x16.eq(drawn, needed)));
}

function drawChances(group: usize, length: usize, left: u32, y: u32): void {
  for (let n: usize = 0; n < length; n += 16) {
    let lanes = randomLanes(v128.load(CANDIDATES + n), v128.load(group, RANDOM_BITS));
    if (popcnt(lanes) > FEW_DRAWS) lanes = drawForMany(group, n, lanes, left + n, y);
    for (; lanes != 0; lanes &= lanes - 1)
      drawForOne(group, n + ctz(lanes), left + n + ctz(lanes), y);
  }
}

/** Applies each cell's first candidate. A cell that has none is copied from `otherwise`. */
function fire(group: usize, otherwise: usize, target: usize, length: usize): void {
  const table = v128.load(group, TO);
  for (let n: usize = 0; n < length; n += 16) {
    const first = lowestBit(v128.load(CANDIDATES + n));
    v128.store(
      target + n,
      v128.bitselect(v128.load(otherwise + n), lookUp(table, first), isZero(first)),
    );
  }
}

/** Steps a row whose first cell lies at (`left`, `y`) in the world. The model must have a group. */
export function stepModel(
  source: usize,
  target: usize,
  stride: usize,
  width: i32,
  left: u32,
  y: u32,
): void {
  for (let x = 0; x < width; x += SEGMENT_CELLS) {
    const length = min(SEGMENT_CELLS, width - x);
    // The groups are applied from last to first, so that earlier transitions take priority.
    for (let group = groupsEnd, previous = source; group > GROUPS; previous = target) {
      group -= GROUP_BYTES;
      pickCandidates(group, source + x, length);
      for (let test = group; test < group + load<u32>(group, TESTS_LENGTH); test += TEST_BYTES)
        applyTest(test, source + x, stride, length);
      if (load<u8>(group, RANDOM_BITS)) drawChances(group, length, left + x, y);
      fire(group, previous + x, target + x, length);
    }
  }
}
