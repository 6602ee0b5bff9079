// The bottom of the recursion: 32x32 cells, stepped with bit operations and no hashing.
import { life, ones, twos } from '../../circuit/kernel/life';
import { isLife, setRow, stepStrip, STRIP_ROWS } from '../../circuit/kernel/strip';
import { bottomOf, topOf } from './nodes';
import { requestLeaf } from './requests';

/** Vector k holds rows k, k+8, k+16 and k+24, so neighbouring rows are in neighbouring vectors. */
const SQUARE = memory.data(128, 16);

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

/** Fills the first or the last four vectors of the square from the four leaves. */
function unpackHalf(quad: usize, high: bool): void {
  const nw = load<u32>(quad, 0);
  const ne = load<u32>(quad, 4);
  const sw = load<u32>(quad, 8);
  const se = load<u32>(quad, 12);
  const first = zip16(topOf(nw), topOf(ne), high);
  const second = zip16(bottomOf(nw), bottomOf(ne), high);
  const third = zip16(topOf(sw), topOf(se), high);
  const fourth = zip16(bottomOf(sw), bottomOf(se), high);
  const at = SQUARE + (high ? 64 : 0);
  v128.store(at, zip64(zip32(first, second, false), zip32(third, fourth, false), false), 0);
  v128.store(at, zip64(zip32(first, second, false), zip32(third, fourth, false), true), 16);
  v128.store(at, zip64(zip32(first, second, true), zip32(third, fourth, true), false), 32);
  v128.store(at, zip64(zip32(first, second, true), zip32(third, fourth, true), true), 48);
}

/** The middle 16 cells of the middle two rows of two vectors: 8+k, 9+k, 16+k and 17+k. */
function middles(at: usize): v128 {
  const first = i32x4.shr_u(v128.load(at), 8);
  return v128.shuffle<u16>(first, i32x4.shr_u(v128.load(at, 16), 8), 2, 10, 4, 12, 0, 0, 0, 0);
}

function westOf(cells: v128): v128 {
  return i32x4.add(cells, cells);
}

function eastOf(cells: v128): v128 {
  return i32x4.shr_u(cells, 1);
}

/** The rows above those of the first vector. The square's rim is never right, and needs no care. */
function rowsAbove(last: v128): v128 {
  return v128.shuffle<u32>(last, last, 0, 0, 1, 2);
}

function rowsBelow(first: v128): v128 {
  return v128.shuffle<u32>(first, first, 1, 2, 3, 3);
}

function nextRows(above: v128, here: v128, below: v128): v128 {
  return life(
    ones(westOf(above), eastOf(above), above),
    twos(westOf(above), eastOf(above), above),
    westOf(here),
    here,
    eastOf(here),
    ones(westOf(below), eastOf(below), below),
    twos(westOf(below), eastOf(below), below),
  );
}

/** Written out, so that the compiler works out each vector's sums once for its three uses. */
function stepLife(): void {
  const a = v128.load(SQUARE, 0);
  const b = v128.load(SQUARE, 16);
  const h = v128.load(SQUARE, 112);
  v128.store(SQUARE, nextRows(rowsAbove(h), a, b), 0);
  const c = v128.load(SQUARE, 32);
  v128.store(SQUARE, nextRows(a, b, c), 16);
  const d = v128.load(SQUARE, 48);
  v128.store(SQUARE, nextRows(b, c, d), 32);
  const e = v128.load(SQUARE, 64);
  v128.store(SQUARE, nextRows(c, d, e), 48);
  const f = v128.load(SQUARE, 80);
  v128.store(SQUARE, nextRows(d, e, f), 64);
  const g = v128.load(SQUARE, 96);
  v128.store(SQUARE, nextRows(e, f, g), 80);
  v128.store(SQUARE, nextRows(f, g, h), 96);
  v128.store(SQUARE, nextRows(g, h, rowsBelow(a)), 112);
}

function offerRow(row: usize, cells: v128): void {
  setRow(row, westOf(cells), cells, eastOf(cells));
}

function stepOtherRule(): void {
  offerRow(0, rowsAbove(v128.load(SQUARE, 112)));
  for (let row: usize = 0; row < STRIP_ROWS; row++) offerRow(row + 1, v128.load(SQUARE + row * 16));
  offerRow(STRIP_ROWS + 1, rowsBelow(v128.load(SQUARE)));
  stepStrip(SQUARE);
}

/** Requests the middle of a quad of leaves, up to eight generations on. Errors creep in a cell a step. */
export function requestEvolved(quad: usize, generations: i32, destination: usize): void {
  unpackHalf(quad, false);
  unpackHalf(quad, true);
  if (isLife()) for (; generations > 0; generations--) stepLife();
  else for (; generations > 0; generations--) stepOtherRule();
  const early = zip32(middles(SQUARE), middles(SQUARE + 32), false);
  const late = zip32(middles(SQUARE + 64), middles(SQUARE + 96), false);
  requestLeaf(zip64(early, late, false), zip64(early, late, true), destination);
}

function joinMiddle(west: v128, east: v128): v128 {
  return v128.or(i16x8.shr_u(west, 8), i16x8.shl(east, 8));
}

/** Requests the leaf in the middle of four, as it is. */
export function requestMiddle(nw: u32, ne: u32, sw: u32, se: u32, destination: usize): void {
  requestLeaf(
    joinMiddle(bottomOf(nw), bottomOf(ne)),
    joinMiddle(topOf(sw), topOf(se)),
    destination,
  );
}
