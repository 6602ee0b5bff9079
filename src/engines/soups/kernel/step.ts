// Steps the awake tiles by two generations at a time. A tile that is unchanged by that, as still
// lifes and blinkers are, sleeps until a change next to it wakes it.
//
// A tile is 28x28 cells, stored in the middle of a 32x32 window. The rim is the two cells around
// the tile, on which its next two generations depend. A window is eight 16-byte vectors, and lane k
// of vector i is row 8k + i. The grid has two copies, called layers: a step reads one and writes
// the other.
import { awakeCount, isUsed, layer, otherLayer, startUsing, TILE_ROW, swapLayers } from './grid';
import { AWAKE_LIST, GRID_SIDE, IS_AWAKE, RIM, TILE_SIDE } from './layout';
import { evolveTwice, orOfLanes, setVector, vectorOf, WINDOW_BYTES } from './window';

/** The scratch window in which each tile is stepped. */
const WORK = memory.data(<i32>WINDOW_BYTES, 64);
const GRID_ROW_BYTES: usize = GRID_SIDE * WINDOW_BYTES;
/**
 * Masks for a tile's own columns, and for those that lie in the rims of its west and east
 * neighbours.
 */
const OWN: u32 = TILE_ROW << RIM;
const WEST_EDGE: u32 = 3 << RIM;
const EAST_EDGE: u32 = 3 << TILE_SIDE;
/**
 * Three masks for a tile's own cells: for vectors 0 and 1, for 2 to 5, and for 6 and 7. The zero
 * lanes are rows 0, 1, 30 and 31, which belong to the rim.
 */
const OWN_CELLS = memory.data<u32>([0, OWN, OWN, OWN, OWN, OWN, OWN, OWN, OWN, OWN, OWN, 0], 16);

/**
 * Loads the vector `offset` bytes past `corner`, and fills its rim from the tiles on either side.
 */
function withSides(corner: usize, offset: usize): v128 {
  const west = i32x4.shr_u(v128.load(corner + offset - WINDOW_BYTES), TILE_SIDE);
  const east = i32x4.shl(v128.load(corner + offset + WINDOW_BYTES), TILE_SIDE);
  return v128.or(v128.load(corner + offset), v128.or(west, east));
}

/** Fills a window with a tile's cells and the two-cell rim around them. */
export function fillWindow(cells: usize, window: usize): void {
  // `corner` is the address of the north-west neighbour, and the next three are offsets from it.
  const corner = cells - GRID_ROW_BYTES - WINDOW_BYTES;
  const north = WINDOW_BYTES;
  const own = north + GRID_ROW_BYTES;
  const south = own + GRID_ROW_BYTES;
  // Rows 0 and 1 are the north tile's rows 28 and 29: the last lanes of its vectors 4 and 5.
  setVector(
    window,
    0,
    v128.or(withSides(corner, own), lastLaneFirst(withSides(corner, north + 64))),
  );
  setVector(
    window,
    1,
    v128.or(withSides(corner, own + 16), lastLaneFirst(withSides(corner, north + 80))),
  );
  setVector(window, 2, withSides(corner, own + 32));
  setVector(window, 3, withSides(corner, own + 48));
  setVector(window, 4, withSides(corner, own + 64));
  setVector(window, 5, withSides(corner, own + 80));
  // Rows 30 and 31 are the south tile's rows 2 and 3: the first lanes of its vectors 2 and 3.
  setVector(
    window,
    6,
    v128.or(withSides(corner, own + 96), firstLaneLast(withSides(corner, south + 32))),
  );
  setVector(
    window,
    7,
    v128.or(withSides(corner, own + 112), firstLaneLast(withSides(corner, south + 48))),
  );
}

function lastLaneFirst(rows: v128): v128 {
  return v128.shuffle<u32>(rows, i32x4.splat(0), 3, 4, 5, 6);
}

function firstLaneLast(rows: v128): v128 {
  return v128.shuffle<u32>(i32x4.splat(0), rows, 1, 2, 3, 4);
}

/** Stores the tile's own cells from two vectors of WORK, and returns the bits that have changed. */
function storePair(index: usize, own: v128, before: usize, after: usize): v128 {
  const upper = v128.and(vectorOf(WORK, index), own);
  const lower = v128.and(vectorOf(WORK, index + 1), own);
  setVector(after, index, upper);
  setVector(after, index + 1, lower);
  return v128.or(
    v128.xor(upper, vectorOf(before, index)),
    v128.xor(lower, vectorOf(before, index + 1)),
  );
}

/**
 * Adds a tile to the next layer's awake list if there are changes. Returns the list's new length.
 */
function wakeIf(changes: u32, next: usize, tile: i32, count: i32): i32 {
  // This is written without a branch, which would often be mispredicted.
  const wasAwake = <i32>load<u8>(next + tile, IS_AWAKE);
  const isNowAwake = wasAwake | (<i32>(changes != 0));
  store<u8>(next + tile, isNowAwake, IS_AWAKE);
  store<i32>(next + count * 4, tile, AWAKE_LIST);
  return count + isNowAwake - wasAwake;
}

/** Wakes a tile if any column has changed, and its west and east neighbours if their rims have. */
function wakeRow(changes: u32, next: usize, tile: i32, count: i32): i32 {
  count = wakeIf(changes & WEST_EDGE, next, tile - 1, count);
  count = wakeIf(changes, next, tile, count);
  return wakeIf(changes & EAST_EDGE, next, tile + 1, count);
}

export function stepTwice(): void {
  const present = layer;
  const next = otherLayer();
  const end = present + awakeCount * 4;
  let count = 0;
  for (let entry = present; entry < end; entry += 4) {
    const tile = load<i32>(entry, AWAKE_LIST);
    store<bool>(present + tile, false, IS_AWAKE);
    if (!isUsed(tile)) startUsing(tile);
    const before = present + tile * WINDOW_BYTES;
    const after = next + tile * WINDOW_BYTES;
    inline.always(fillWindow(before, WORK));
    evolveTwice(WORK);
    const first = storePair(0, vectorOf(OWN_CELLS, 0), before, after);
    const withTop = storePair(2, vectorOf(OWN_CELLS, 1), before, after);
    const withBottom = storePair(4, vectorOf(OWN_CELLS, 1), before, after);
    const last = storePair(6, vectorOf(OWN_CELLS, 2), before, after);
    const changes = orOfLanes(v128.or(v128.or(first, last), v128.or(withTop, withBottom)));
    // The tiles above depend only on this tile's top two rows (lane 0 of vectors 2 and 3), and
    // those below on its bottom two (lane 3 of vectors 4 and 5).
    count = wakeRow(i32x4.extract_lane(withTop, 0), next, tile - GRID_SIDE, count);
    count = wakeRow(changes, next, tile, count);
    count = wakeRow(i32x4.extract_lane(withBottom, 3), next, tile + GRID_SIDE, count);
  }
  swapLayers(count);
}
