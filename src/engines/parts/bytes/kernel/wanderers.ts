// Moves the wanderers: cells, such as farmers, that step to a random free neighbour in each
// generation. They move after births and deaths, in the order that turns.ts decides. A cell is free
// while it is empty in both the main and the temporary array. A set of cells in the 3x3 square
// around a wanderer is written as nine bits in reading order.
//
// A patch is a chunk of the plane or a band of a board's rows. Most of a patch's wanderers can move
// as soon as the patch is listed. Wanderers near its edge must wait, because one outside the patch
// may have an earlier turn. So must any wanderer that could take the same cell as an earlier one
// that is waiting. The result is the same as if all of them had waited.
import { drawInRow, rowKey } from './chance';
import { neighbourOf } from './host';
import { addTurn, takeEarlyTurns, takeTurns, TURN_BYTES } from './turns';

const EMPTY: u8 = 0;
/** Marks a free cell that a waiting wanderer may take. Unlike any state, it has its sign bit set. */
const WANTED: i8 = -128;

/** A row is scanned in segments of this many cells, which fit in one 64-bit mask. */
const SEGMENT_CELLS = 64;
const CENTRE: u32 = 4;

// A wanderer's turn is two 32-bit words. The first is its address in the temporary array. In the
// second, called `details`, the low nine bits are the neighbours that were empty at the start of
// the step, the next bit is NEAR_EDGE, and the top 22 are random bits that choose among the free
// cells.
const NEIGHBOUR_BITS: u32 = 0o757;
const CHOICE_BITS: u32 = 0xfffffc00;
/** Marks a wanderer within two cells of the edge of its patch. */
const NEAR_EDGE: u32 = 1 << 9;
/** No cell is its own neighbour, so the centre's bit can mark a wanderer at the very edge. */
const AT_EDGE: u32 = 1 << 4;

/**
 * For each of the 512 sets of free cells, a list of their positions in reading order. The empty set
 * lists the centre, so that the wanderer stays where it is.
 */
const FREE_CELLS = memory.data(512 * 8);

/** For each of the 512 sets of cells, a mask that selects them in the vector from `loadRows`. */
const LANES = memory.data(512 * 16, 16);

function fillTables(): void {
  for (let square: usize = 0; square < 512; square++) {
    store<u8>(FREE_CELLS + square * 8, CENTRE);
    for (let rest = square, at = FREE_CELLS + square * 8; rest != 0; rest &= rest - 1) {
      const place = ctz(rest);
      if (place != CENTRE) store<u8>(at++, place);
      store<i8>(LANES + square * 16 + place + place / 3, -1);
    }
  }
}

/** For each state, a byte of all ones if that state wanders. */
const WANDERS = memory.data(16, 16);
/** The set of cells that a wanderer can move to. */
let reach: u32 = 0;

/** Sets which states wander, with one bit for each, and which cells are their neighbours. */
export function setWanderers(states: i32, neighbours: u32): void {
  for (let state = 0; state < 16; state++) store<i8>(WANDERS + state, -((states >> state) & 1));
  reach = neighbours;
  fillTables();
}

// A square is read and written whole, as three rows of four cells in one vector. The addresses are
// then known before the move is, which lets the processor start on the next turn.
function loadRows(cell: usize, stride: usize): v128 {
  const above = v128.load32_zero(cell - 1 - stride);
  return v128.load32_lane(cell - 1 + stride, v128.load32_lane(cell - 1, above, 1), 2);
}

function storeRows(cell: usize, stride: usize, rows: v128): void {
  v128.store32_lane(cell - 1 - stride, rows, 0);
  v128.store32_lane(cell - 1, rows, 1);
  v128.store32_lane(cell - 1 + stride, rows, 2);
}

function lanesOf(places: u32): v128 {
  return v128.load(LANES + places * 16);
}

function emptyPlaces(rows: v128): u32 {
  const lanes = <u32>i8x16.bitmask(i8x16.eq(rows, i8x16.splat(EMPTY)));
  return (lanes & 0o7) | ((lanes >> 1) & 0o70) | ((lanes >> 2) & 0o700);
}

function wanderersAt(at: usize): v128 {
  return i8x16.swizzle(v128.load(WANDERS), v128.load(at));
}

function minOfThree(at: usize): v128 {
  return i8x16.min_u(i8x16.min_u(v128.load(at - 1), v128.load(at)), v128.load(at + 1));
}

/**
 * Returns a bit for each of sixteen cells that was a wanderer with an empty cell beside it at the
 * start of the step, and is still a wanderer.
 */
function moversAt(source: usize, target: usize, stride: usize): u64 {
  const before = wanderersAt(source);
  if (!v128.any_true(before)) return 0;
  const outer = i8x16.min_u(minOfThree(source - stride), minOfThree(source + stride));
  const hasRoom = i8x16.eq(i8x16.min_u(outer, minOfThree(source)), i8x16.splat(EMPTY));
  return i8x16.bitmask(v128.and(v128.and(before, wanderersAt(target)), hasRoom));
}

function edgeFlags(distance: i32): u32 {
  return (distance < 2 ? NEAR_EDGE : 0) | (distance == 0 ? AT_EDGE : 0);
}

/**
 * Gives a turn to each cell of a row that was a wanderer at the start of the step, still is one,
 * and had an empty neighbour. The row's first cell lies at (`left`, `y`) in the world, and
 * `margin` rows lie between it and the top or bottom of its patch, whichever is nearer.
 */
export function listWanderers(
  source: usize,
  target: usize,
  stride: usize,
  width: i32,
  left: u32,
  y: u32,
  margin: i32,
): void {
  const key = rowKey(y);
  const reachable = reach;
  const rowFlags = edgeFlags(margin);
  for (let first = 0; first < width; first += SEGMENT_CELLS) {
    const length = min(SEGMENT_CELLS, width - first);
    let movers: u64 = 0;
    for (let n = 0; n < length; n += 16)
      movers |= moversAt(source + first + n, target + first + n, stride) << n;
    for (movers &= u64.MAX_VALUE >> (SEGMENT_CELLS - length); movers != 0; movers &= movers - 1) {
      const x = first + <i32>ctz(movers);
      const square = emptyPlaces(loadRows(source + x, stride)) & reachable;
      let flags = rowFlags;
      if (x < 2 || x >= width - 2) flags |= edgeFlags(min(x, width - 1 - x));
      const draw = drawInRow(key, left + x, 0);
      addTurn(draw, (<u64>(target + x)) | ((<u64>((draw & CHOICE_BITS) | flags | square)) << 32));
    }
  }
}

/** Scales the turn's random bits to an index below `count`. */
function pick(count: u32, details: u32): usize {
  return <usize>((<u64>(details & CHOICE_BITS) * count) >> 32);
}

function move(from: usize, to: usize): void {
  const state = load<u8>(from);
  store<u8>(from, EMPTY);
  store<u8>(to, state);
}

/** The addresses of the free neighbours of a wanderer at an edge. */
const CHOICES = memory.data(9 * 4, 4);

/**
 * Moves a wanderer at the very edge of a patch, where only the host can find its neighbours. On a
 * tiny board several neighbours may be the same cell, which is then counted once.
 */
function moveAtEdge(cell: usize, details: u32): void {
  let count: u32 = 0;
  for (let rest = details & NEIGHBOUR_BITS; rest != 0; rest &= rest - 1) {
    const place = <i32>ctz(rest);
    const choice = neighbourOf(cell, (place % 3) - 1, place / 3 - 1);
    // A free cell is either EMPTY or marked WANTED, which is negative.
    let isFree = choice != 0 && load<i8>(choice) <= 0;
    for (let earlier: u32 = 0; earlier < count; earlier++)
      if (load<usize>(CHOICES + earlier * 4) == choice) isFree = false;
    if (isFree) store<usize>(CHOICES + count++ * 4, choice);
  }
  if (count > 0) move(cell, load<usize>(CHOICES + pick(count, details) * 4));
}

/** The number of bytes from one row of a patch to the next. */
let rowStride: usize = 0;

function rowsAfterMove(rows: v128, state: v128, free: u32, details: u32): v128 {
  const place = <u32>load<u8>(FREE_CELLS + free * 8 + pick(popcnt(free), details));
  return v128.or(v128.andnot(rows, lanesOf(1 << CENTRE)), v128.and(state, lanesOf(1 << place)));
}

function moveOrWait(start: usize, end: usize, kept: usize): usize {
  const stride = rowStride;
  for (let turn = start; turn < end; turn += TURN_BYTES) {
    const cell = load<usize>(turn);
    const details = load<u32>(turn, 4);
    const rows = loadRows(cell, stride);
    const reachable = details & NEIGHBOUR_BITS;
    const free = reachable & emptyPlaces(rows);
    const isWanted = i8x16.bitmask(v128.and(rows, lanesOf(reachable))) != 0;
    if (details & NEAR_EDGE || isWanted) {
      storeRows(cell, stride, v128.bitselect(i8x16.splat(WANTED), rows, lanesOf(free)));
      store<u64>(kept, load<u64>(turn));
      kept += TURN_BYTES;
    } else storeRows(cell, stride, rowsAfterMove(rows, v128.load8_splat(cell), free, details));
  }
  return kept;
}

function moveInTurn(start: usize, end: usize): void {
  const stride = rowStride;
  for (let turn = start; turn < end; turn += TURN_BYTES) {
    const cell = load<usize>(turn);
    const details = load<u32>(turn, 4);
    // The WANTED marks are negative and no longer needed, so taking the maximum clears them.
    const rows = i8x16.max_s(loadRows(cell, stride), i8x16.splat(EMPTY));
    if (details & AT_EDGE) {
      storeRows(cell, stride, rows);
      moveAtEdge(cell, details);
    } else {
      const free = details & NEIGHBOUR_BITS & emptyPlaces(rows);
      storeRows(cell, stride, rowsAfterMove(rows, v128.load8_splat(cell), free, details));
    }
  }
}

/** Moves the listed wanderers that need not wait. Call it only between one patch and the next. */
export function moveWanderersEarly(stride: usize): void {
  rowStride = stride;
  takeEarlyTurns(moveOrWait);
}

/** Divides the remaining moves into `parts` groups, and makes the moves of one group. */
export function moveWanderers(stride: usize, part: u32, parts: u32): void {
  rowStride = stride;
  takeTurns(part, parts, moveInTurn);
}
