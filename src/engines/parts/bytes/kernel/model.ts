// A model's births and deaths, for sixteen cells at once.
//
// The transitions come in groups of eight, and a cell has a byte with a bit for each that may fire.
// Its own state picks these bits from a table, and each count of neighbours then looks up the bits
// that it allows. The lowest bit left is the transition to try. If its chance fails, the bit is
// cleared and the next has its turn. Each of these is a short loop of its own over a stretch of a
// row, which lets it keep its tables in registers.
import { CACHE_LINE, THREAD, THREADS } from '../../../../runtime/kernel/thread';
import { drawAt, topBytesOfDraws } from './chance';

/** Room for LIMITS.modelRules. */
const MAX_GROUPS = 25;

// The layout of a group. Most parts are tables of 16 bytes, which a swizzle reads for every lane.
/** By a cell's state: the bits of the transitions that start from it. */
const FROM = 0;
/** By transition: the state that it gives. */
const TO = 16;
/** By transition: which of a cell's draws it takes. */
const DRAW = 32;
/** By transition: the least draw that fires it, in 32 bits, and the top byte of that. */
const THRESHOLD = 48;
const TOP_BYTE = 80;
/** The bits of the transitions that depend on chance. */
const CHANCY = 96;
/** How many bytes of tests follow. */
const TESTS_LENGTH = 112;
/** A test is a state, 16 times over, then by its count the bits of the transitions that allow it. */
const TESTS = 128;
const TEST_BYTES = 32;
const GROUP_BYTES = TESTS + 16 * TEST_BYTES;

const GROUPS = memory.data(MAX_GROUPS * GROUP_BYTES, 16);
export let groupsEnd: usize = GROUPS;

const STRETCH = 2048;
/** For each cell of a stretch: the bits of the transitions that may still fire. */
const CANDIDATES = memory.data(THREADS * STRETCH, CACHE_LINE) + THREAD * STRETCH;

/** Nine bits in reading order. */
export let neighbours = 0;

/** Forgets any earlier model. */
export function beginModel(bits: i32): void {
  for (; groupsEnd > GROUPS; groupsEnd -= 16) v128.store(groupsEnd - 16, i8x16.splat(0));
  neighbours = bits;
}

export function addGroup(): void {
  groupsEnd += GROUP_BYTES;
}

/** Sets one of the last group's eight. With a threshold of 0, it is certain. */
export function setTransition(index: usize, from: usize, to: u8, draw: u8, threshold: u32): void {
  const group = groupsEnd - GROUP_BYTES;
  const bit = (<u8>1) << (<u8>index);
  store<u8>(group + from, load<u8>(group + from, FROM) | bit, FROM);
  store<u8>(group + index, to, TO);
  store<u8>(group + index, draw, DRAW);
  store<u32>(group + 4 * index, threshold, THRESHOLD);
  store<u8>(group + index, threshold >> 24, TOP_BYTE);
  if (threshold > 0) v128.store(group, v128.or(v128.load(group, CHANCY), i8x16.splat(bit)), CHANCY);
}

/** Makes the last group count the neighbours in a state. Gives the address of the table to fill. */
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
      matches(v128.load(above, 1), v128.load(below, 1), state),
      matches(v128.load(west), v128.load(west, 2), state),
    );
    const corners = i8x16.add(
      matches(v128.load(above), v128.load(below, 2), northWest),
      matches(v128.load(above, 2), v128.load(below), northEast),
    );
    const bits = i8x16.swizzle(allowed, i8x16.abs(i8x16.add(sides, corners)));
    v128.store(CANDIDATES + n, v128.and(v128.load(CANDIDATES + n), bits));
  }
}

/** Minus how many of the two are in the state, since a true lane is -1. */
function matches(one: v128, other: v128, state: v128): v128 {
  return i8x16.add(i8x16.eq(one, state), i8x16.eq(other, state));
}

function lowestBit(bits: v128): v128 {
  return v128.and(bits, i8x16.neg(bits));
}

function isZero(bytes: v128): v128 {
  return i8x16.eq(bytes, i8x16.splat(0));
}

/** What a table gives for each lane's only bit; its ninth byte for a lane with none. */
function lookUp(table: v128, bit: v128): v128 {
  return i8x16.swizzle(table, i8x16.popcnt(i8x16.add(bit, i8x16.splat(-1))));
}

/** Up to so many draws are quicker made one by one. */
const FEW_DRAWS = 4;

/** The lanes whose first candidate depends on chance. */
function chancyLanes(bits: v128, chancy: v128): i32 {
  return i8x16.bitmask(isZero(v128.and(lowestBit(bits), chancy))) ^ 0xffff;
}

/** Drops one cell's candidates until the first is one that comes up. */
function drawForOne(group: usize, n: usize, x: u32, y: u32): void {
  let bits = <u32>load<u8>(CANDIDATES + n);
  let isOpen = true;
  while (isOpen) {
    const index = ctz(bits);
    const draw = drawAt(x, y, load<u8>(group + index, DRAW));
    const missed = (<u32>(draw < load<u32>(group + 4 * index, THRESHOLD))) << index;
    bits ^= missed;
    // Another draw is due if this one missed, and the next candidate depends on chance too.
    isOpen = (bits & (0 - bits) & load<u8>(group, CHANCY) & (0 - missed)) != 0;
  }
  store<u8>(CANDIDATES + n, bits);
}

/** Likewise for sixteen. A draw's top byte settles all but one in 256; it gives the lanes left. */
function drawForMany(group: usize, n: usize, lanes: i32, x: u32, y: u32): i32 {
  const bits = v128.load(CANDIDATES + n);
  const first = lowestBit(bits);
  const drawn = topBytesOfDraws(x, y, lookUp(v128.load(group, DRAW), first));
  const needed = lookUp(v128.load(group, TOP_BYTE), first);
  const missed = i8x16.lt_u(drawn, needed);
  const left = v128.andnot(bits, v128.and(first, missed));
  v128.store(CANDIDATES + n, left);
  const again = i8x16.bitmask(missed) & chancyLanes(left, v128.load(group, CHANCY));
  return again | (lanes & i8x16.bitmask(i8x16.eq(drawn, needed)));
}

function drawChances(group: usize, length: usize, left: u32, y: u32): void {
  for (let n: usize = 0; n < length; n += 16) {
    let lanes = chancyLanes(v128.load(CANDIDATES + n), v128.load(group, CHANCY));
    if (popcnt(lanes) > FEW_DRAWS) lanes = drawForMany(group, n, lanes, left + n, y);
    for (; lanes != 0; lanes &= lanes - 1)
      drawForOne(group, n + ctz(lanes), left + n + ctz(lanes), y);
  }
}

/** A cell with no candidate left gets its state from `otherwise`. */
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

/** Steps a row, whose first cell lies at (`left`, `y`) in the world. There is at least one group. */
export function stepModel(
  source: usize,
  target: usize,
  stride: usize,
  width: i32,
  left: u32,
  y: u32,
): void {
  for (let x = 0; x < width; x += STRETCH) {
    const length = min(STRETCH, width - x);
    // The last group goes first, so that each earlier one overrules it.
    for (let group = groupsEnd, soFar = source; group > GROUPS; soFar = target) {
      group -= GROUP_BYTES;
      pickCandidates(group, source + x, length);
      for (let test = group; test < group + load<u32>(group, TESTS_LENGTH); test += TEST_BYTES)
        applyTest(test, source + x, stride, length);
      if (load<u8>(group, CHANCY)) drawChances(group, length, left + x, y);
      fire(group, soFar + x, target + x, length);
    }
  }
}
