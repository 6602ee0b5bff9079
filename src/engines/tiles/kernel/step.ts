// Steps the tiles that are awake.
//
// A generation is written over the one before last. If a tile and the rim around it are as they
// were two generations ago, that plane already holds the right answer. So a tile sleeps until it,
// or the facing edge of a neighbour, comes out different: still lifes and blinkers cost nothing.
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
  PLANE_BYTES,
  recordOf,
  ROW,
  rowStep,
  tileEnd,
} from './tiles';

const SWEEP_EVERY: u32 = 128;
/** The first and last cells of a row. */
const CORNERS: u32 = 0x80000001;
const TRACE_LENGTH = 1024;
/** While counting, a run leaves the population of each of its generations here. */
const TRACE = memory.data(TRACE_LENGTH * 8, 8);

/** Where in every record the current generation lies. */
export let plane: usize = 0;
let awakeNow: usize = 0;
let awakeNext: usize = 0;
/** The first tile not yet seen to in this generation. */
let cursor: u32 = 0;
let generationsRun: u32 = 0;
let outOfRoom = false;
/** Tiles stepped, and one more for every sixteen looked at. */
let worked: u64 = 0;

export function reset(): void {
  clearTiles();
  setCounting(false);
  plane = cursor = generationsRun = 0;
  outOfRoom = false;
  awakeNow = FLAGS;
  awakeNext = FLAGS + flagBytes;
}

/** Call once the loaded tiles are filled in. */
export function start(): void {
  for (let tile: u32 = 1, end = tileEnd; tile < end; tile++) {
    const cells = recordOf(tile);
    wake(tile, v128.load(cells), v128.load(cells, LAST_VECTOR), anyCells(cells));
  }
  swapFlags();
  // The loaded cells follow from no earlier generation, so the second step must replace them all.
  memory.fill(awakeNext + 1, 1, tileEnd - 1);
}

export function isOutOfRoom(): bool {
  return outOfRoom;
}

function swapFlags(): void {
  const spent = awakeNow;
  awakeNow = awakeNext;
  awakeNext = spent;
  store<u8>(awakeNow, 0);
}

function stepTile(tile: u32): void {
  const record = recordOf(tile);
  const target = record + (plane ^ PLANE_BYTES);
  const firstBefore = v128.load(target);
  const lastBefore = v128.load(target, LAST_VECTOR);
  const changes = stepCells(record, plane, target);
  const firstChanges = v128.xor(v128.load(target), firstBefore);
  wake(tile, firstChanges, v128.xor(v128.load(target, LAST_VECTOR), lastBefore), changes);
}

/** Wakes a tile that has changed, and the neighbours that its changes touch. */
function wake(tile: u32, firstChanges: v128, lastChanges: v128, changes: v128): void {
  const top = <u32>i32x4.extract_lane(firstChanges, 0);
  const bottom = <u32>i32x4.extract_lane(lastChanges, 3);
  const record = recordOf(tile);
  const flags = awakeNext;
  store<u8>(flags + select<u32>(tile, 0, v128.any_true(changes)), 1);
  wakeIf(top, record, N, flags);
  wakeIf(i32x4.bitmask(i32x4.shl(changes, 31)), record, W, flags);
  wakeIf(i32x4.bitmask(changes), record, E, flags);
  wakeIf(bottom, record, S, flags);
  if (((top | bottom) & CORNERS) == 0) return;
  wakeIf(top & 1, record, NW, flags);
  wakeIf(top >> 31, record, NE, flags);
  wakeIf(bottom & 1, record, SW, flags);
  wakeIf(bottom >> 31, record, SE, flags);
}

/** A branch on `changes` would be mispredicted, so tile 0 takes the calls that are not meant. */
function wakeIf(changes: u32, record: usize, side: u32, flags: usize): void {
  let neighbour = load<u32>(record + side * 4, NEIGHBOURS);
  if (select<u32>(0, changes, neighbour) != 0) neighbour = createNeighbour(record, side);
  store<u8>(flags + select<u32>(neighbour, 0, changes), 1);
}

function createNeighbour(record: usize, side: u32): u32 {
  const column = load<i32>(record, COLUMN) + columnStep(side);
  const tile = create(column, load<i32>(record, ROW) + rowStep(side));
  if (tile == 0) outOfRoom = true;
  return tile;
}

function endGeneration(): void {
  plane ^= PLANE_BYTES;
  cursor = 0;
  swapFlags();
  if (++generationsRun % SWEEP_EVERY != 0) return;
  for (let tile: u32 = 1; tile < tileEnd; tile++)
    if (load<u8>(awakeNow + tile) == 0) freeIfBlank(tile);
}

/** Steps about `work` tiles at most, and gives how many generations that completed. */
export function run(generations: i32, work: i32): i32 {
  let done = 0;
  const wasMidGeneration = isMidGeneration();
  if (isCounting) generations = min(generations, TRACE_LENGTH);
  const limit = worked + work;
  while (done < generations && worked < limit && !outOfRoom) {
    const awake = i8x16.bitmask(i8x16.neg(v128.load(awakeNow + cursor)));
    v128.store(awakeNow + cursor, i8x16.splat(0));
    worked += popcnt(awake) + 1;
    for (let left = awake; left != 0; left &= left - 1) stepTile(cursor + ctz(left));
    if (isCounting && awake != 0) recountTiles(cursor, awake, plane ^ PLANE_BYTES);
    cursor += 16;
    if (cursor < tileEnd) continue;
    endGeneration();
    if (isCounting) store<f64>(TRACE + done * 8, populationOf(plane));
    done++;
    // Engines change only between generations, so a run ends on one whenever it can.
    if (worked + work / 2 >= limit || wasMidGeneration) break;
  }
  return done;
}

export function traceAddress(): usize {
  return TRACE;
}

export function workDone(): f64 {
  return <f64>worked;
}

export function isMidGeneration(): bool {
  return cursor != 0;
}
