// The base case of the recursion: a quad of four 16x16 leaves is stepped directly, with bitwise
// logic and no hashing. Four quads are stepped at once, one in each SIMD lane. A vector is then one
// row, so each generation can skip the two outer rows that are no longer needed.
//
// quads.ts defines a quad. To "request" a leaf is to queue its creation (see requests.ts). Rules
// other than Life are stepped in strips of eight rows, by parts/circuit/kernel/strip.ts.
import { life, sumOnes, sumTwos } from '../../../parts/circuit/kernel/life';
import { isLife, setRow, stepStrip, STRIP_ROWS } from '../../../parts/circuit/kernel/strip';
import { bottomOf, topOf } from './nodes';
import { requestLeaf } from './requests';
import { exponent, FORECAST } from './results';

const ROW: usize = 16;
/** One vector for each of the 32 rows, plus spare ones for a strip that runs past the end. */
const ROWS = memory.data(<i32>(41 * ROW), 16);
const NEXT_CELLS = memory.data(<i32>(40 * ROW), 16);
const COUNTS = memory.data(<i32>(8 * ROW), 16);
const MIDDLE = ROWS + 8 * ROW;

/** Interleaves the 16-bit lanes of the low halves of two vectors, or of their high halves. */
function zip16(a: v128, b: v128, high: bool): v128 {
  return high
    ? v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15)
    : v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function zip32(a: v128, b: v128, high: bool): v128 {
  return high ? v128.shuffle<u32>(a, b, 2, 6, 3, 7) : v128.shuffle<u32>(a, b, 0, 4, 1, 5);
}

function zip64(a: v128, b: v128, high: bool): v128 {
  return high ? v128.shuffle<u64>(a, b, 1, 3) : v128.shuffle<u64>(a, b, 0, 2);
}

/** Transposes four vectors as a 4x4 matrix of 32-bit words. */
function transpose(at: usize): void {
  const a = v128.load(at);
  const b = v128.load(at + ROW);
  const c = v128.load(at + 2 * ROW);
  const d = v128.load(at + 3 * ROW);
  v128.store(at, zip64(zip32(a, b, false), zip32(c, d, false), false));
  v128.store(at + ROW, zip64(zip32(a, b, false), zip32(c, d, false), true));
  v128.store(at + 2 * ROW, zip64(zip32(a, b, true), zip32(c, d, true), false));
  v128.store(at + 3 * ROW, zip64(zip32(a, b, true), zip32(c, d, true), true));
}

/**
 * Joins two adjacent leaves into sixteen 32-cell rows. They are stored four to a vector, in every
 * fourth vector, ready to be transposed.
 */
function unpack(west: u32, east: u32, at: usize): void {
  v128.store(at, zip16(topOf(west), topOf(east), false), 0);
  v128.store(at, zip16(topOf(west), topOf(east), true), 4 * ROW);
  v128.store(at, zip16(bottomOf(west), bottomOf(east), false), 8 * ROW);
  v128.store(at, zip16(bottomOf(west), bottomOf(east), true), 12 * ROW);
}

/** Reverses `unpack` for eight rows, keeping only the middle sixteen cells of each. */
function pack(at: usize): v128 {
  return v128.shuffle<u8>(
    v128.load(at),
    v128.load(at, 4 * ROW),
    1,
    2,
    5,
    6,
    9,
    10,
    13,
    14,
    17,
    18,
    21,
    22,
    25,
    26,
    29,
    30,
  );
}

/** Lines each cell up with its west neighbour. Adding a lane to itself shifts it left by one. */
function westOf(cells: v128): v128 {
  return i32x4.add(cells, cells);
}

function eastOf(cells: v128): v128 {
  return i32x4.shr_u(cells, 1);
}

/** This and `twosAcross` are the binary digits of each cell's sum with its west and east cells. */
function onesAcross(cells: v128): v128 {
  return sumOnes(westOf(cells), eastOf(cells), cells);
}

function twosAcross(cells: v128): v128 {
  return sumTwos(westOf(cells), eastOf(cells), cells);
}

/** Steps two rows at a time, because they share some of their sums. */
function stepLife(first: usize, end: usize): void {
  let aboveOnes = onesAcross(v128.load(first - ROW));
  let aboveTwos = twosAcross(v128.load(first - ROW));
  let a = v128.load(first);
  let aOnes = onesAcross(a);
  let aTwos = twosAcross(a);
  for (let at = first; at < end; at += 2 * ROW) {
    const b = v128.load(at, ROW);
    const bOnes = onesAcross(b);
    const bTwos = twosAcross(b);
    v128.store(at, life(a, aOnes, aTwos, bOnes, bTwos, aboveOnes, aboveTwos));
    const c = v128.load(at, 2 * ROW);
    const cOnes = onesAcross(c);
    const cTwos = twosAcross(c);
    v128.store(at, life(b, aOnes, aTwos, bOnes, bTwos, cOnes, cTwos), ROW);
    aboveOnes = bOnes;
    aboveTwos = bTwos;
    a = c;
    aOnes = cOnes;
    aTwos = cTwos;
  }
}

function stepOtherRule(first: usize, end: usize): void {
  for (let top = first; top < end; top += STRIP_ROWS * ROW) {
    for (let row: usize = 0; row < STRIP_ROWS + 2; row++) {
      const cells = v128.load(top + row * ROW - ROW);
      setRow(row, westOf(cells), cells, eastOf(cells));
    }
    stepStrip(NEXT_CELLS + top - first);
  }
  for (let at = first; at < end; at += ROW) v128.store(at, v128.load(NEXT_CELLS + at - first));
}

function loadQuads(quads: usize, count: usize): void {
  for (let lane: usize = 0; lane < count; lane++) {
    const quad = quads + lane * 16;
    unpack(load<u32>(quad, 0), load<u32>(quad, 4), ROWS + lane * ROW);
    unpack(load<u32>(quad, 8), load<u32>(quad, 12), ROWS + (16 + lane) * ROW);
  }
  for (let at = ROWS; at < ROWS + 32 * ROW; at += 4 * ROW) transpose(at);
}

/**
 * Steps the middle sixteen rows, plus the `rim` rows on each side that later generations will need.
 */
function stepMiddle(rim: usize): void {
  const first = MIDDLE - rim * ROW;
  const end = MIDDLE + (16 + rim) * ROW;
  if (isLife()) stepLife(first, end);
  else stepOtherRule(first, end);
}

/**
 * Steps up to four quads by up to eight generations, and requests a leaf for the middle of each.
 */
function requestEvolved(quads: usize, count: usize, generations: usize, results: usize): void {
  loadQuads(quads, count);
  while (generations-- > 0) stepMiddle(generations);
  for (let at = MIDDLE; at < MIDDLE + 16 * ROW; at += 4 * ROW) transpose(at);
  for (let lane: usize = 0; lane < count; lane++)
    requestLeaf(pack(MIDDLE + lane * ROW), pack(MIDDLE + (8 + lane) * ROW), results + lane * 4);
}

/** Counts the live cells in the middle 16x16 of each lane's quad. */
function countMiddles(): v128 {
  let bytes = i8x16.splat(0);
  for (let at = MIDDLE; at < MIDDLE + 16 * ROW; at += ROW)
    bytes = i8x16.add(bytes, i8x16.popcnt(v128.load(at)));
  const inner = v128.and(bytes, i32x4.splat(0x00ffff00));
  return i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(inner));
}

/** Computes the forecasts (see forecast.ts) of up to four quads, and requests a leaf for each. */
function requestForecasts(quads: usize, count: usize, results: usize): void {
  loadQuads(quads, count);
  for (let generation: usize = 0; generation < 8; generation++) {
    stepMiddle(7 - generation);
    v128.store(COUNTS + generation * ROW, countMiddles());
  }
  transpose(COUNTS);
  transpose(COUNTS + 4 * ROW);
  for (let lane: usize = 0; lane < count; lane++) {
    const at = COUNTS + lane * ROW;
    requestLeaf(v128.load(at), v128.load(at, 4 * ROW), results + lane * 4);
  }
}

export function requestResults(quads: usize, count: usize, results: usize): void {
  for (let place: usize = 0; place < count; place += 4) {
    const lanes = min<usize>(4, count - place);
    if (exponent == FORECAST) requestForecasts(quads + place * 16, lanes, results + place * 4);
    else requestEvolved(quads + place * 16, lanes, 1 << min(exponent, 3), results + place * 4);
  }
}

function joinMiddle(west: v128, east: v128): v128 {
  return v128.or(i16x8.shr_u(west, 8), i16x8.shl(east, 8));
}

/** Requests the leaf that lies in the middle of four leaves, without stepping it. */
export function requestMiddle(nw: u32, ne: u32, sw: u32, se: u32, destination: usize): void {
  requestLeaf(
    joinMiddle(bottomOf(nw), bottomOf(ne)),
    joinMiddle(topOf(sw), topOf(se)),
    destination,
  );
}
