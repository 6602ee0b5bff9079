// Steps the tiles that are awake, which means that they may change.
//
// Each generation overwrites the one before last. If a tile and the cells around it are the same as
// two generations ago, that layer already holds the right cells. So a tile sleeps until it, or the
// facing edge of a neighbour, differs from two generations before. Still lifes and blinkers then
// cost nothing.
//
// Tiles are stepped in blocks of sixteen, by any thread (see rounds.ts). Only the thread that owns
// the kernel creates tiles, so each thread lists the tiles that need a new neighbour.
import { CACHE_LINE, THREAD, THREADS } from '../../../../runtime/kernel/thread';
import { stepCells } from './cells';
import { isCounting, populationOf, recountTiles, setCounting } from './population';
import {
  anyCells,
  clearTiles,
  COLUMN,
  columnStep,
  create,
  flagBytes,
  FLAGS,
  freeIfBlank,
  LAST_VECTOR,
  NW,
  N,
  NE,
  W,
  E,
  SW,
  S,
  SE,
  NEIGHBOURS,
  NEXT_REQUESTER,
  LAYER_BYTES,
  recordOf,
  ROW,
  rowStep,
  tileEnd,
  MISSING_SIDES,
} from './tiles';

/** The flags of a block of tiles fill one vector. */
export const BLOCK_TILES: u32 = 16;
/** Tiles that are blank and asleep are freed once in this many generations. */
const SWEEP_EVERY: u32 = 128;
/** A mask for the first and last cells of a row. */
const CORNERS: u32 = 0x80000001;
/**
 * Each thread's report to the owner: the head of its list of tiles, and the work that it has done.
 */
const REPORTS = memory.data(THREADS * CACHE_LINE, CACHE_LINE);
const REPORT = REPORTS + THREAD * CACHE_LINE;
const WORK: usize = 4;
/**
 * The index of a dummy flag, which this thread sets instead of branching when no tile is to be
 * woken. For the owner it is the flag of tile 0.
 */
const DUMMY_FLAG: u32 = 0 - THREAD * CACHE_LINE;
const TRACE_LENGTH = 1024;
/** While counting is on, `run` stores here the population of each generation that it completes. */
const TRACE = memory.data(TRACE_LENGTH * 8, 8);

/** The offset, in every tile's record, of the layer that holds the current generation. */
export let layer: usize = 0;
let awakeNow: usize = 0;
let awakeNext: usize = 0;
/** The first tile that has not been processed in this generation. */
let cursor: u32 = 0;
let generationsRun: u32 = 0;
let outOfRoom = false;
/** The total work: one for each tile stepped, and one for each block examined. */
let totalWork: u64 = 0;
let workBeforeGeneration: u64 = 0;
let lastGenerationWork: u64 = 0;

export function reset(): void {
  clearTiles();
  setCounting(false);
  layer = cursor = generationsRun = 0;
  outOfRoom = false;
  workBeforeGeneration = totalWork;
  lastGenerationWork = 0;
  awakeNow = FLAGS;
  awakeNext = FLAGS + flagBytes;
}

/** Call this after loading the tiles and before the first step. */
export function start(): void {
  for (let tile: u32 = 1, end = tileEnd; tile < end; tile++) {
    const cells = recordOf(tile);
    wake(tile, v128.load(cells), v128.load(cells, LAST_VECTOR), anyCells(cells));
  }
  processReport(REPORT);
  swapFlags();
  // The other layer holds no real earlier generation, so every tile must take the second step too.
  memory.fill(awakeNext + 1, 1, tileEnd - 1);
}

export function isOutOfRoom(): bool {
  return outOfRoom;
}

function swapFlags(): void {
  const previous = awakeNow;
  awakeNow = awakeNext;
  awakeNext = previous;
  store<u8>(awakeNow, 0);
}

function stepTile(tile: u32): void {
  const record = recordOf(tile);
  const target = record + (layer ^ LAYER_BYTES);
  const firstBefore = v128.load(target);
  const lastBefore = v128.load(target, LAST_VECTOR);
  const changes = stepCells(record, layer, target);
  const firstChanges = v128.xor(v128.load(target), firstBefore);
  wake(tile, firstChanges, v128.xor(v128.load(target, LAST_VECTOR), lastBefore), changes);
}

/** Wakes a tile that has changed, and the neighbours that its changes touch. */
function wake(tile: u32, firstChanges: v128, lastChanges: v128, changes: v128): void {
  const top = <u32>i32x4.extract_lane(firstChanges, 0);
  const bottom = <u32>i32x4.extract_lane(lastChanges, 3);
  const record = recordOf(tile);
  const flags = awakeNext;
  store<u8>(flags + select<u32>(tile, DUMMY_FLAG, v128.any_true(changes)), 1);
  wakeIf(top, tile, record, N, flags);
  wakeIf(i32x4.bitmask(i32x4.shl(changes, 31)), tile, record, W, flags);
  wakeIf(i32x4.bitmask(changes), tile, record, E, flags);
  wakeIf(bottom, tile, record, S, flags);
  if (((top | bottom) & CORNERS) == 0) return;
  wakeIf(top & 1, tile, record, NW, flags);
  wakeIf(top >> 31, tile, record, NE, flags);
  wakeIf(bottom & 1, tile, record, SW, flags);
  wakeIf(bottom >> 31, tile, record, SE, flags);
}

/**
 * Wakes a neighbour if there are changes. A branch on `changes` would often be mispredicted, so the
 * dummy flag is set when there are none.
 */
function wakeIf(changes: u32, tile: u32, record: usize, side: u32, flags: usize): void {
  const neighbour = load<u32>(record + side * 4, NEIGHBOURS);
  if (select<u32>(0, changes, neighbour) != 0) requestNeighbour(tile, side);
  store<u8>(flags + select<u32>(neighbour, DUMMY_FLAG, changes), 1);
}

function requestNeighbour(tile: u32, side: u32): void {
  const record = recordOf(tile);
  const sides = <u32>load<u8>(record, MISSING_SIDES);
  store<u8>(record, sides | (1 << side), MISSING_SIDES);
  if (sides != 0) return;
  store<u32>(record, load<u32>(REPORT), NEXT_REQUESTER);
  store<u32>(REPORT, tile);
}

function createNeighbours(tile: u32): void {
  const record = recordOf(tile);
  for (let sides = <u32>load<u8>(record, MISSING_SIDES); sides != 0; sides &= sides - 1) {
    const side = ctz(sides);
    const column = load<i32>(record, COLUMN) + columnStep(side);
    let neighbour = load<u32>(record + side * 4, NEIGHBOURS);
    if (neighbour == 0) neighbour = create(column, load<i32>(record, ROW) + rowStep(side));
    if (neighbour == 0) outOfRoom = true;
    store<u8>(awakeNext + neighbour, 1);
  }
  store<u8>(record, 0, MISSING_SIDES);
}

function processReport(report: usize): void {
  for (let tile = load<u32>(report); tile != 0; tile = load<u32>(recordOf(tile), NEXT_REQUESTER))
    createNeighbours(tile);
  totalWork += load<u32>(report, WORK);
  store<u64>(report, 0);
}

/** Steps the awake tiles of a block, and returns the work done. */
function stepBlock(block: u32): u32 {
  const awake = i8x16.bitmask(i8x16.neg(v128.load(awakeNow + block)));
  v128.store(awakeNow + block, i8x16.splat(0));
  for (let left = awake; left != 0; left &= left - 1) stepTile(block + ctz(left));
  if (isCounting && awake != 0) recountTiles(block, awake, layer ^ LAYER_BYTES);
  return popcnt(awake) + 1;
}

function endGeneration(): void {
  layer ^= LAYER_BYTES;
  cursor = 0;
  lastGenerationWork = totalWork - workBeforeGeneration;
  workBeforeGeneration = totalWork;
  swapFlags();
  if (++generationsRun % SWEEP_EVERY != 0) return;
  for (let tile: u32 = 1; tile < tileEnd; tile++)
    if (load<u8>(awakeNow + tile) == 0) freeIfBlank(tile);
}

/** Steps at most about `work` tiles, and returns the number of generations completed. */
export function run(generations: i32, work: i32): i32 {
  let done = 0;
  const wasMidGeneration = isMidGeneration();
  if (isCounting) generations = min(generations, TRACE_LENGTH);
  const limit = totalWork + work;
  while (done < generations && totalWork < limit && !outOfRoom) {
    totalWork += stepBlock(cursor);
    if (load<u32>(REPORT) != 0) processReport(REPORT);
    cursor += BLOCK_TILES;
    if (cursor < tileEnd) continue;
    endGeneration();
    if (isCounting) store<f64>(TRACE + done * 8, populationOf(layer));
    done++;
    // The engine can be switched only between generations, so stop at the end of one if possible.
    if (totalWork + work / 2 >= limit || wasMidGeneration) break;
  }
  return done;
}

/**
 * The phase is the variables that alternate from one generation to the next. Each thread has its own
 * copy of them, so the owner passes them to the workers through memory.
 */
export function storePhase(at: usize): void {
  store<usize>(at, layer);
  store<usize>(at, awakeNow, 4);
  store<usize>(at, awakeNext, 8);
}

export function loadPhase(at: usize): void {
  layer = load<usize>(at);
  awakeNow = load<usize>(at, 4);
  awakeNext = load<usize>(at, 8);
}

/** Steps the tiles from `first` up to `end`, on any thread. */
export function stepBlocks(first: u32, end: u32): void {
  let work = load<u32>(REPORT, WORK);
  for (let block = first; block < end; block += BLOCK_TILES) work += stepBlock(block);
  store<u32>(REPORT, work, WORK);
}

/**
 * Call this after a round has stepped the blocks up to `end`. Returns 1 if that completed a
 * generation, and otherwise 0. `done` is that generation's position in the trace.
 */
export function closeBlocks(end: u32, done: i32): i32 {
  // Tiles that the reports create are asleep in this generation, so they need no step.
  const isLast = end >= tileEnd;
  for (let thread = 0; thread < THREADS; thread++) processReport(REPORTS + thread * CACHE_LINE);
  cursor = end;
  if (!isLast) return 0;
  endGeneration();
  if (isCounting) store<f64>(TRACE + done * 8, populationOf(layer));
  return 1;
}

export function nextTile(): u32 {
  return cursor;
}

export function workOfLastGeneration(): f64 {
  return <f64>lastGenerationWork;
}

export function traceLength(): i32 {
  return TRACE_LENGTH;
}

export function traceAddress(): usize {
  return TRACE;
}

export function workDone(): f64 {
  return <f64>totalWork;
}

export function isMidGeneration(): bool {
  return cursor != 0;
}
