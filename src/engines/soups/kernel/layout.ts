// The soup kernel's memory layout. Only the pages that a soup touches use physical memory.
import { WINDOW_BYTES } from './window';

/**
 * A tile is the middle 28x28 cells of a 32x32 window (see window.ts). The rim around it is stored
 * empty, and is filled from the neighbouring tiles to step two generations.
 */
export const TILE_SIDE = 28;
export const RIM = 2;
/**
 * The grid's width in tiles. With a power of two, a column's tiles would compete for the same cache
 * lines.
 */
export const GRID_SIDE = 250;
export const GRID_CELLS = GRID_SIDE * TILE_SIDE;
const TILES: usize = GRID_SIDE * GRID_SIDE;

/** The limits for one soup. */
export const MAX_USED_TILES = 8192;
export const MAX_SHIPS = 2048;
export const MAX_CELLS = 1 << 17;
export const SHIP_BYTES: usize = 256;

// A layer holds one generation: its tiles, row by row, then a list of those that are awake (may
// change in the next step), then a byte for each tile that says whether it is listed.
export const AWAKE_LIST: usize = TILES * WINDOW_BYTES;
export const IS_AWAKE: usize = AWAKE_LIST + TILES * 4;
const LAYER_BYTES: usize = (IS_AWAKE + TILES + 127) & ~127;

/** The kernel's small static data lies before this. */
export const FIRST_LAYER: usize = 1 << 17;
export const SECOND_LAYER: usize = FIRST_LAYER + LAYER_BYTES;
/** The spaceships that have been taken off the grid (see ship-tracker.ts). */
export const SHIPS: usize = SECOND_LAYER + LAYER_BYTES;
// The envelope of a settled soup is the set of cells that are alive in any phase, and an island is
// a connected part of the envelope (see islands.ts).
export const ISLANDS: usize = SHIPS + MAX_SHIPS * SHIP_BYTES;
/** The coordinates of the islands' live cells. */
export const ISLAND_CELLS: usize = ISLANDS + MAX_CELLS * 16;
/** The tiles that this soup has touched, which are cleared before the next one. */
export const USED_LIST: usize = ISLAND_CELLS + MAX_CELLS * 8;
export const IS_USED: usize = USED_LIST + TILES * 4;
/** A bit for each cell of the grid, row by row. */
export const ENVELOPE: usize = IS_USED + TILES;
export const ENVELOPE_ROW_BYTES: usize = GRID_CELLS / 8;
/** The coordinates of the envelope's cells, island by island. */
export const ENVELOPE_CELLS: usize = ENVELOPE + ENVELOPE_ROW_BYTES * GRID_CELLS;
export const MEMORY_BYTES: usize = ENVELOPE_CELLS + MAX_USED_TILES * TILE_SIDE * TILE_SIDE * 4;
