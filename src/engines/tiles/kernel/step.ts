// Steps the tiles that are awake.
//
// A generation is written over the one before last. If a tile and the rim around it are as they
// were two generations ago, that plane already holds the right answer. So a tile sleeps until it,
// or the facing edge of a neighbour, comes out different: still lifes and blinkers cost nothing.
import { setRow, stepStrip, STRIP_ROWS } from '../../circuit/kernel/strip';
import {
  anyCells,
  clearTiles,
  COLUMN,
  columnStep,
  create,
  flagBytes,
  FLAGS,
  freeIfBlank,
  MISSING,
  NEIGHBOURS,
  PLANE_BYTES,
  recordOf,
  ROW,
  rowStep,
  tileEnd,
} from './tiles';

const NW: usize = 0;
const N: usize = 1;
const NE: usize = 2;
const W: usize = 3;
const E: usize = 4;
const SW: usize = 5;
const S: usize = 6;
const SE: usize = 7;
const LAST_VECTOR: usize = PLANE_BYTES - 16;
const SWEEP_EVERY: u32 = 128;
const FRESH = memory.data(<i32>PLANE_BYTES, 16);

/** Where in every record the current generation lies. */
export let plane: usize = 0;
let awakeNow: usize = 0;
let awakeNext: usize = 0;
/** The first tile not yet seen to in this generation. */
let cursor: u32 = 0;
let generationsRun: u32 = 0;
let outOfRoom = false;

export function reset(): void {
  clearTiles();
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
}

function neighbourPlane(record: usize, side: usize): usize {
  return recordOf(load<u32>(record + side * 4, NEIGHBOURS)) + plane;
}

/** The rows just above those of vector 0: the last of the tile above, then 7, 15 and 23. */
function rowsAbove(upper: usize, own: usize): v128 {
  return v128.shuffle<u32>(v128.load(upper, LAST_VECTOR), v128.load(own, LAST_VECTOR), 3, 4, 5, 6);
}

function rowsBelow(own: usize, lower: usize): v128 {
  return v128.shuffle<u32>(v128.load(own), v128.load(lower), 1, 2, 3, 4);
}

function offerRow(row: usize, westTile: v128, here: v128, eastTile: v128): void {
  const west = v128.or(i32x4.shl(here, 1), i32x4.shr_u(westTile, 31));
  setRow(row, west, here, v128.or(i32x4.shr_u(here, 1), i32x4.shl(eastTile, 31)));
}

function stepTile(tile: u32): void {
  const record = recordOf(tile);
  const own = record + plane;
  const west = neighbourPlane(record, W);
  const east = neighbourPlane(record, E);
  offerRow(
    0,
    rowsAbove(neighbourPlane(record, NW), west),
    rowsAbove(neighbourPlane(record, N), own),
    rowsAbove(neighbourPlane(record, NE), east),
  );
  for (let at: usize = 0; at < PLANE_BYTES; at += 16)
    offerRow(at / 16 + 1, v128.load(west + at), v128.load(own + at), v128.load(east + at));
  offerRow(
    STRIP_ROWS + 1,
    rowsBelow(west, neighbourPlane(record, SW)),
    rowsBelow(own, neighbourPlane(record, S)),
    rowsBelow(east, neighbourPlane(record, SE)),
  );
  stepStrip(FRESH, 16, STRIP_ROWS);

  const target = record + (plane ^ PLANE_BYTES);
  const firstChanges = v128.xor(v128.load(FRESH), v128.load(target));
  const lastChanges = v128.xor(v128.load(FRESH, LAST_VECTOR), v128.load(target, LAST_VECTOR));
  let changes = i32x4.splat(0);
  for (let at: usize = 0; at < PLANE_BYTES; at += 16) {
    changes = v128.or(changes, v128.xor(v128.load(FRESH + at), v128.load(target + at)));
    v128.store(target + at, v128.load(FRESH + at));
  }
  wake(tile, firstChanges, lastChanges, changes);
}

/** Wakes a tile that has changed, and the neighbours that its changes touch. */
function wake(tile: u32, firstChanges: v128, lastChanges: v128, changes: v128): void {
  if (!v128.any_true(changes)) return;
  const top = <u32>i32x4.extract_lane(firstChanges, 0);
  const bottom = <u32>i32x4.extract_lane(lastChanges, 3);
  const sides =
    ((top & 1) << NW) |
    ((<u32>(top != 0)) << N) |
    ((top >> 31) << NE) |
    ((<u32>(i32x4.bitmask(i32x4.shl(changes, 31)) != 0)) << W) |
    ((<u32>(i32x4.bitmask(changes) != 0)) << E) |
    ((bottom & 1) << SW) |
    ((<u32>(bottom != 0)) << S) |
    ((bottom >> 31) << SE);
  const record = recordOf(tile);
  const missing = sides & load<u32>(record, MISSING);
  if (missing != 0) createNeighbours(record, missing);
  store<u8>(awakeNext + tile, 1);
  for (let side: u32 = 0; side < 8; side++) {
    const flag = awakeNext + load<u32>(record + side * 4, NEIGHBOURS);
    store<u8>(flag, load<u8>(flag) | ((sides >> side) & 1));
  }
}

function createNeighbours(record: usize, sides: u32): void {
  for (; sides != 0; sides &= sides - 1) {
    const side = ctz(sides);
    if (
      create(
        load<i32>(record, COLUMN) + columnStep(side),
        load<i32>(record, ROW) + rowStep(side),
      ) == 0
    )
      outOfRoom = true;
  }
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
  while (done < generations && work > 0 && !outOfRoom) {
    let awake = i8x16.bitmask(i8x16.neg(v128.load(awakeNow + cursor)));
    v128.store(awakeNow + cursor, i8x16.splat(0));
    work -= popcnt(awake) + 1;
    for (; awake != 0; awake &= awake - 1) stepTile(cursor + ctz(awake));
    cursor += 16;
    if (cursor < tileEnd) continue;
    endGeneration();
    done++;
  }
  return done;
}

export function isMidGeneration(): bool {
  return cursor != 0;
}
