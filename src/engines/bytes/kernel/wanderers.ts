// The wanderers' moves, which come after births and deaths, in the order that turns.ts gives.
// A cell is free while it is empty in both the main and the temporary array. A set of cells in
// the 3x3 square around a wanderer is nine bits in reading order.
//
// A patch is a chunk of the plane, or a band of a board's rows. Most of a patch's wanderers can move
// as soon as it is listed. Those near its edge must wait, because a wanderer outside may come first,
// and so must any who want the same cell as an earlier one who waits. The cells end up just as if
// all had waited.
import { drawAt } from './chance';
import { neighbourOf } from './host';
import { addTurn, takeEarlyTurns, takeTurns, TURN_BYTES } from './turns';

const EMPTY: u8 = 0;
/** Marks a free cell that a waiting wanderer may take. It is negative, as no state is. */
const WANTED: i8 = -128;

/** A vector has room for this many cells and the neighbours at either end. */
const STRETCH = 14;
/** Three rows of a stretch are 16 bits each. These are the bits of a 3x3 square among them. */
const SQUARE: u64 = 0x000700070007;
const CENTRE: usize = 4;

// A wanderer's turn is two 32-bit words. The first is its address in the temporary array. In the
// second, the low nine bits are the neighbours that were empty at the start of the step, the next
// is a flag, and the top 22 are those of its draw, which choose among the free cells.
const CHOICE_BITS: u32 = 0xfffffc00;
/** Marks a wanderer within two cells of the edge of its patch. */
const NEAR_EDGE: u32 = 1 << 9;
/** No cell is its own neighbour, so the centre's bit can mark a wanderer at the very edge. */
const AT_EDGE: u32 = 1 << 4;

/** For each of the 512 squares, its free cells in reading order. With none, the wanderer stays. */
const FREE_CELLS = memory.data(512 * 8);

function listFreeCells(): void {
  for (let square: usize = 0; square < 512; square++) {
    store<u8>(FREE_CELLS + square * 8, CENTRE);
    for (let rest = square & ~AT_EDGE, at = FREE_CELLS + square * 8; rest != 0; rest &= rest - 1)
      store<u8>(at++, ctz(rest));
  }
}

/** By state: all ones if it wanders. */
const WANDERS = memory.data(16, 16);
/** The cells of a square that a wanderer can reach. */
let reach: u32 = 0;

/** `states` has a bit for each that wanders. */
export function setWanderers(states: i32, neighbours: u32): void {
  for (let state = 0; state < 16; state++) store<i8>(WANDERS + state, -((states >> state) & 1));
  reach = neighbours;
  listFreeCells();
}

function wanderersAt(at: usize): u32 {
  return i8x16.bitmask(i8x16.swizzle(v128.load(WANDERS), v128.load(at)));
}

function emptyLanes(cells: v128): u32 {
  return i8x16.bitmask(i8x16.eq(cells, i8x16.splat(EMPTY)));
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
  for (let first = 0; first < width; first += STRETCH) {
    let lanes = wanderersAt(source + first) & ((1 << min(STRETCH, width - first)) - 1);
    if (lanes == 0) continue;
    const west = source + first - 1;
    const above = emptyLanes(v128.load(west - stride));
    const level = emptyLanes(v128.load(west));
    const below = emptyLanes(v128.load(west + stride));
    const columns = above | level | below;
    lanes &= wanderersAt(target + first) & (columns | (columns >> 1) | (columns >> 2));
    const empty = (<u64>(above | (level << 16))) | ((<u64>below) << 32);
    for (; lanes != 0; lanes &= lanes - 1) {
      const lane = ctz(lanes);
      const x = first + lane;
      const around = (empty >> lane) & SQUARE;
      const square = (<u32>(around | (around >> 13) | (around >> 26))) & reach;
      const distance = min(margin, min(x, width - 1 - x));
      const flags = select(NEAR_EDGE, 0, distance < 2) | select(AT_EDGE, 0, distance == 0);
      const draw = drawAt(left + x, y, 0);
      addTurn(draw, (<u64>(target + x)) | ((<u64>((draw & CHOICE_BITS) | flags | square)) << 32));
    }
  }
}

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

/** At a patch's edge only the host knows the neighbours. On a tiny board some are the same cell. */
function moveAtEdge(cell: usize, details: u32): void {
  let count: u32 = 0;
  for (let rest = details & reach; rest != 0; rest &= rest - 1) {
    const place = <i32>ctz(rest);
    const choice = neighbourOf(cell, (place % 3) - 1, place / 3 - 1);
    let isFree = choice != 0 && load<i8>(choice) <= 0;
    for (let earlier: u32 = 0; earlier < count; earlier++)
      if (load<usize>(CHOICES + earlier * 4) == choice) isFree = false;
    if (isFree) store<usize>(CHOICES + count++ * 4, choice);
  }
  if (count > 0) move(cell, load<usize>(CHOICES + pick(count, details) * 4));
}

/** From one row of a patch to the next, in bytes. */
let rowStride: usize = 0;
/** For each cell of a square: its address, less that of the centre. */
const OFFSETS = memory.data(9 * 4, 4);

function setStride(stride: usize): void {
  rowStride = stride;
  for (let place = 0; place < 9; place++)
    store<i32>(OFFSETS + place * 4, (place / 3 - 1) * <i32>stride + (place % 3) - 1);
}

/** The square around a cell, in the first nine lanes. */
function squareAround(cell: usize): v128 {
  let rows = v128.load32_zero(cell - 1 - rowStride);
  rows = v128.load32_lane(cell - 1, rows, 1);
  rows = v128.load32_lane(cell - 1 + rowStride, rows, 2);
  // Each row was loaded as four cells, and the fourth is dropped.
  return i8x16.swizzle(rows, i8x16(0, 1, 2, 4, 5, 6, 8, 9, 10, 0, 0, 0, 0, 0, 0, 0));
}

function wantedLanes(cells: v128): u32 {
  return i8x16.bitmask(i8x16.eq(cells, i8x16.splat(WANTED)));
}

function fillAround(cell: usize, places: u32, state: i8): void {
  for (let rest = places; rest != 0; rest &= rest - 1)
    store<i8>(cell + load<i32>(OFFSETS + ctz(rest) * 4), state);
}

function moveWithin(cell: usize, free: u32, details: u32): void {
  const place = <usize>load<u8>(FREE_CELLS + free * 8 + pick(popcnt(free), details));
  move(cell, cell + load<i32>(OFFSETS + place * 4));
}

function moveOrWait(start: usize, end: usize, kept: usize): usize {
  for (let turn = start; turn < end; turn += TURN_BYTES) {
    const cell = load<usize>(turn);
    const details = load<u32>(turn, 4);
    const square = squareAround(cell);
    const free = details & reach & emptyLanes(square);
    if (details & (NEAR_EDGE | (reach & wantedLanes(square)))) {
      fillAround(cell, free, WANTED);
      store<u64>(kept, load<u64>(turn));
      kept += TURN_BYTES;
    } else moveWithin(cell, free, details);
  }
  return kept;
}

function moveInTurn(start: usize, end: usize): void {
  for (let turn = start; turn < end; turn += TURN_BYTES) {
    const cell = load<usize>(turn);
    const details = load<u32>(turn, 4);
    const square = squareAround(cell);
    const wanted = details & reach & wantedLanes(square);
    fillAround(cell, wanted, EMPTY);
    if (details & AT_EDGE) moveAtEdge(cell, details);
    else moveWithin(cell, wanted | (details & reach & emptyLanes(square)), details);
  }
}

/** Moves those of the listed wanderers who need not wait. Only whole patches may have been listed. */
export function moveWanderersEarly(stride: usize): void {
  setStride(stride);
  takeEarlyTurns(moveOrWait);
}

/** Makes one of `parts` shares of the remaining moves. */
export function moveWanderers(stride: usize, part: u32, parts: u32): void {
  setStride(stride);
  takeTurns(part, parts, moveInTurn);
}
