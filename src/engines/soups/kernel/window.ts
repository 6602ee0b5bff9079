// A window is 32x32 cells in eight vectors. Bit x of a 32-bit lane is column x, and lane k of
// vector i is row 8k + i. The rows above and below a vector's rows are therefore in the adjacent
// vectors.
import { life, sumOnes, sumTwos } from '../../parts/circuit/kernel/life';
import { isLife, setRow, stepStrip, STRIP_ROWS } from '../../parts/circuit/kernel/strip';

export const WINDOW_SIDE = 32;
export const WINDOW_BYTES: usize = 128;

/** Returns the address of a row. */
export function rowOf(window: usize, row: i32): usize {
  return window + ((row & 7) << 4) + ((row >> 3) << 2);
}

export function vectorOf(window: usize, index: usize): v128 {
  return v128.load(window + index * 16);
}

export function setVector(window: usize, index: usize, cells: v128): void {
  v128.store(window + index * 16, cells);
}

export function orOfLanes(lanes: v128): u32 {
  const halves = v128.or(lanes, v128.shuffle<u32>(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(v128.or(halves, v128.shuffle<u32>(halves, halves, 1, 0, 3, 2)), 0);
}

/** Returns a bit for each column that has a live cell. */
export function columnsOf(window: usize): u32 {
  return orOfLanes(orOfVectors(window));
}

/** Returns a bit for each row that has a live cell. */
export function rowsOf(window: usize): u32 {
  const firstRows = i32x4(1, 1 << 8, 1 << 16, 1 << 24);
  let rows = i32x4.splat(0);
  for (let index = 7; index >= 0; index--) {
    const isBlank = i32x4.eq(vectorOf(window, index), i32x4.splat(0));
    rows = v128.or(i32x4.add(rows, rows), v128.andnot(firstRows, isBlank));
  }
  return orOfLanes(rows);
}

export function isEmpty(window: usize): bool {
  return !v128.any_true(orOfVectors(window));
}

function orOfVectors(window: usize): v128 {
  return v128.or(orOfFour(window), orOfFour(window + 64));
}

function orOfFour(at: usize): v128 {
  return v128.or(
    v128.or(vectorOf(at, 0), vectorOf(at, 1)),
    v128.or(vectorOf(at, 2), vectorOf(at, 3)),
  );
}

export function populationOf(window: usize): i32 {
  return (
    countInFourWords(window) +
    countInFourWords(window + 32) +
    countInFourWords(window + 64) +
    countInFourWords(window + 96)
  );
}

function countInFourWords(at: usize): i32 {
  return <i32>(
    (popcnt(load<u64>(at)) +
      popcnt(load<u64>(at, 8)) +
      popcnt(load<u64>(at, 16)) +
      popcnt(load<u64>(at, 24)))
  );
}

export function clearWindow(window: usize): void {
  for (let index: usize = 0; index < 8; index++) setVector(window, index, i32x4.splat(0));
}

export function copyWindow(source: usize, target: usize): void {
  for (let index: usize = 0; index < 8; index++) setVector(target, index, vectorOf(source, index));
}

/** Rotates the last vector's lanes, which gives the rows above those of the first vector. */
function rotateDown(rows: v128): v128 {
  return v128.shuffle<u32>(rows, rows, 3, 0, 1, 2);
}

/** Rotates the first vector's lanes, which gives the rows below those of the last vector. */
function rotateUp(rows: v128): v128 {
  return v128.shuffle<u32>(rows, rows, 1, 2, 3, 0);
}

function onesAcross(rows: v128): v128 {
  return sumOnes(i32x4.add(rows, rows), i32x4.shr_u(rows, 1), rows);
}

function twosAcross(rows: v128): v128 {
  return sumTwos(i32x4.add(rows, rows), i32x4.shr_u(rows, 1), rows);
}

/** Steps two vectors, given the sums of the one above them and the one below. */
function evolvePair(
  target: usize,
  aboveOnes: v128,
  aboveTwos: v128,
  upper: v128,
  lower: v128,
  belowOnes: v128,
  belowTwos: v128,
): void {
  const upperOnes = onesAcross(upper);
  const upperTwos = twosAcross(upper);
  const lowerOnes = onesAcross(lower);
  const lowerTwos = twosAcross(lower);
  setVector(
    target,
    0,
    life(upper, upperOnes, upperTwos, lowerOnes, lowerTwos, aboveOnes, aboveTwos),
  );
  setVector(
    target,
    1,
    life(lower, upperOnes, upperTwos, lowerOnes, lowerTwos, belowOnes, belowTwos),
  );
}

/** The repeated calls cost nothing, because V8 computes each vector's sums only once. */
function evolveLife(source: usize, target: usize): void {
  const v7 = vectorOf(source, 7);
  const v0 = vectorOf(source, 0);
  const v1 = vectorOf(source, 1);
  const v2 = vectorOf(source, 2);
  evolvePair(
    target,
    rotateDown(onesAcross(v7)),
    rotateDown(twosAcross(v7)),
    v0,
    v1,
    onesAcross(v2),
    twosAcross(v2),
  );
  const v3 = vectorOf(source, 3);
  const v4 = vectorOf(source, 4);
  evolvePair(target + 32, onesAcross(v1), twosAcross(v1), v2, v3, onesAcross(v4), twosAcross(v4));
  const v5 = vectorOf(source, 5);
  const v6 = vectorOf(source, 6);
  evolvePair(target + 64, onesAcross(v3), twosAcross(v3), v4, v5, onesAcross(v6), twosAcross(v6));
  evolvePair(
    target + 96,
    onesAcross(v5),
    twosAcross(v5),
    v6,
    v7,
    rotateUp(onesAcross(v0)),
    rotateUp(twosAcross(v0)),
  );
}

function setStripRows(place: usize, rows: v128): void {
  setRow(place, i32x4.add(rows, rows), rows, i32x4.shr_u(rows, 1));
}

function evolveOtherRule(source: usize, target: usize): void {
  setStripRows(0, rotateDown(vectorOf(source, 7)));
  for (let index: usize = 0; index < STRIP_ROWS; index++)
    setStripRows(index + 1, vectorOf(source, index));
  setStripRows(STRIP_ROWS + 1, rotateUp(vectorOf(source, 0)));
  stepStrip(target);
}

/** Steps one generation, in place if desired. The outermost cells of the result are not valid. */
export function evolve(source: usize, target: usize): void {
  if (isLife()) evolveLife(source, target);
  else evolveOtherRule(source, target);
}

/** Steps two generations in place. The outermost two cells on each side are then not valid. */
export function evolveTwice(window: usize): void {
  if (isLife()) {
    inline.always(evolveLife(window, window));
    inline.always(evolveLife(window, window));
  } else {
    evolveOtherRule(window, window);
    evolveOtherRule(window, window);
  }
}
