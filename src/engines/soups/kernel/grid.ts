// Stores the soup's cells in a fixed grid of tiles, so that a tile's neighbours need no lookup.
// Tiles are numbered row by row. A tile is stepped only while it is awake, which means that it may
// change. layout.ts describes tiles and layers.
import {
  AWAKE_LIST,
  FIRST_LAYER,
  GRID_SIDE,
  IS_AWAKE,
  IS_USED,
  RIM,
  SECOND_LAYER,
  TILE_SIDE,
  USED_LIST,
} from './layout';
import { clearWindow, rowOf, WINDOW_BYTES } from './window';

/** A mask with one bit for each cell in a row of a tile. */
export const TILE_ROW: u32 = (1 << TILE_SIDE) - 1;
/** A margin of tiles at the edge, wider than a pattern can grow between calls to `isNearEdge`. */
export const SPARE_TILES = 5;

/**
 * The address of the layer with the current generation. A sleeping tile is the same in both layers.
 */
export let layer: usize = FIRST_LAYER;
export let generation = 0;
export let awakeCount = 0;

/**
 * The number of tiles that this soup has used, and their bounding box in columns and rows of tiles.
 */
export let usedCount = 0;
export let usedLeft = 0;
export let usedTop = 0;
export let usedRight = 0;
export let usedBottom = 0;

export function otherLayer(): usize {
  return layer ^ FIRST_LAYER ^ SECOND_LAYER;
}

export function cellsOf(tile: i32): usize {
  return layer + tile * WINDOW_BYTES;
}

export function tileAt(x: u32, y: u32): i32 {
  return (y / TILE_SIDE) * GRID_SIDE + x / TILE_SIDE;
}

/** These return the first column and row of a tile's window, which includes its rim. */
export function windowLeft(tile: u32): i32 {
  return (tile % GRID_SIDE) * TILE_SIDE - RIM;
}

export function windowTop(tile: u32): i32 {
  return (tile / GRID_SIDE) * TILE_SIDE - RIM;
}

export function awakeTile(index: i32): i32 {
  return load<i32>(layer + index * 4, AWAKE_LIST);
}

export function usedTile(index: i32): i32 {
  return load<i32>(index * 4, USED_LIST);
}

export function isAwake(tile: i32): bool {
  return load<bool>(layer + tile, IS_AWAKE);
}

export function isUsed(tile: i32): bool {
  return load<bool>(tile, IS_USED);
}

export function startUsing(tile: i32): void {
  store<bool>(tile, true, IS_USED);
  store<i32>(usedCount++ * 4, tile, USED_LIST);
  usedLeft = min(usedLeft, tile % GRID_SIDE);
  usedRight = max(usedRight, tile % GRID_SIDE);
  usedTop = min(usedTop, tile / GRID_SIDE);
  usedBottom = max(usedBottom, tile / GRID_SIDE);
}

export function isNearEdge(): bool {
  return (
    min(usedLeft, usedTop) < SPARE_TILES || max(usedRight, usedBottom) >= GRID_SIDE - SPARE_TILES
  );
}

function wake(tile: i32): void {
  if (isAwake(tile)) return;
  if (!isUsed(tile)) startUsing(tile);
  store<bool>(layer + tile, true, IS_AWAKE);
  store<i32>(layer + awakeCount++ * 4, tile, AWAKE_LIST);
}

/** Ends a step of two generations: the other layer becomes current, with this many tiles awake. */
export function swapLayers(awake: i32): void {
  layer = otherLayer();
  awakeCount = awake;
  generation += 2;
}

function rowAddress(x: u32, y: u32): usize {
  return rowOf(cellsOf(tileAt(x, y)), (y % TILE_SIDE) + RIM);
}

/** Returns the 28 cells from (x, y) eastwards, with the first in the lowest bit. */
export function rowAt(x: u32, y: u32): u32 {
  const row = rowAddress(x, y);
  const both = (<u64>load<u32>(row)) | ((<u64>load<u32>(row, WINDOW_BYTES)) << TILE_SIDE);
  return (<u32>(both >> ((x % TILE_SIDE) + RIM))) & TILE_ROW;
}

/** Toggles up to 28 cells from (x, y) eastwards, and wakes the tiles that they can affect. */
export function flipRow(x: u32, y: u32, cells: u32): void {
  if (!cells) return;
  const row = rowAddress(x, y);
  const both = (<u64>cells) << (x % TILE_SIDE);
  store<u32>(row, load<u32>(row) ^ (((<u32>both) & TILE_ROW) << RIM));
  store<u32>(row, load<u32>(row, WINDOW_BYTES) ^ ((<u32>(both >> TILE_SIDE)) << RIM), WINDOW_BYTES);
  const first = x + ctz(cells) - RIM;
  const last = x + 31 - clz(cells) + RIM;
  for (let column = first / TILE_SIDE; column <= last / TILE_SIDE; column++) {
    wake(tileAt(column * TILE_SIDE, y - RIM));
    wake(tileAt(column * TILE_SIDE, y + RIM));
  }
}

export function clearGrid(): void {
  for (let index = 0; index < awakeCount; index++)
    store<bool>(layer + awakeTile(index), false, IS_AWAKE);
  for (let index = 0; index < usedCount; index++) {
    const tile = usedTile(index);
    clearWindow(FIRST_LAYER + tile * WINDOW_BYTES);
    clearWindow(SECOND_LAYER + tile * WINDOW_BYTES);
    store<bool>(tile, false, IS_USED);
  }
  generation = awakeCount = usedCount = usedRight = usedBottom = 0;
  usedLeft = usedTop = GRID_SIDE;
}
