// Splits a settled soup into islands. The soup's envelope is the set of cells that are alive in any
// phase, and an island is a connected part of the envelope. The host identifies the objects in each
// island, and caches them under the island's key.
import { shipAt, shipCount } from './ship-tracker';
import {
  awakeCount,
  awakeTile,
  cellsOf,
  rowAt,
  usedCount,
  usedTile,
  windowLeft,
  windowTop,
} from './grid';
import { scramble } from './hash';
import { ENVELOPE, ENVELOPE_ROW_BYTES, ENVELOPE_CELLS, ISLAND_CELLS, ISLANDS } from './layout';
import { currentPhase } from './ship';
import { fillWindow, stepTwice } from './step';
import { evolve, isEmpty, rowOf, rowsOf, setVector, vectorOf, WINDOW_BYTES } from './window';

@unmanaged
class Island {
  /** A hash of the island's shape, in the 53 bits that a double holds exactly. */
  key: f64;
  /** The end index of its live cells in ISLAND_CELLS, which holds a 32-bit x and y for each. */
  endCell: i32;
  /**
   * The end index of its envelope in ENVELOPE_CELLS, with a 16-bit x and y each. A ship has none.
   */
  endEnvelope: i32;
}

const EVEN = memory.data(<i32>WINDOW_BYTES, 16);
const ODD = memory.data(<i32>WINDOW_BYTES, 16);
/** A mask for the rows or columns of a window that are still valid after one generation. */
const INNER: u32 = 0x7ffffffe;

/** Cells that are no further apart than this are in one island. */
let reach = 0;
let islandCount = 0;
let cellCount = 0;
let envelopeCount = 0;

function envelopeAt(x: i32, y: i32): usize {
  return ENVELOPE + y * ENVELOPE_ROW_BYTES + (x >> 3);
}

/** Adds a tile's cells to the envelope, for both the current generation and the next. */
function addToEnvelope(tile: i32): void {
  if (isEmpty(cellsOf(tile))) return;
  fillWindow(cellsOf(tile), EVEN);
  evolve(EVEN, ODD);
  for (let index: usize = 0; index < 8; index++) {
    const both = v128.or(vectorOf(cellsOf(tile), index), vectorOf(ODD, index));
    setVector(ODD, index, v128.and(both, i32x4.splat(INNER)));
  }
  const left = windowLeft(tile);
  const top = windowTop(tile);
  for (let rows = rowsOf(ODD) & INNER; rows; rows &= rows - 1) {
    const row = <i32>ctz(rows);
    const at = envelopeAt(left, top + row);
    store<u64>(at, load<u64>(at) | ((<u64>load<u32>(rowOf(ODD, row))) << (left & 7)));
  }
}

function addCell(x: i32, y: i32): void {
  store<i32>(cellCount * 8, x, ISLAND_CELLS);
  store<i32>(cellCount++ * 8, y, ISLAND_CELLS + 4);
}

/** Records an island made of the live cells and envelope cells from these indices onwards. */
function addIsland(firstCell: i32, firstEnvelope: i32): void {
  // Positions are hashed relative to the first cell, so the key is the same wherever the island is.
  const origin = load<u64>(firstCell * 8, ISLAND_CELLS);
  let hash: u64 = 0;
  for (let cell = firstCell; cell < cellCount; cell++) {
    hash += scramble(load<u64>(cell * 8, ISLAND_CELLS) - origin);
  }
  // The same origin with 16 bits for each coordinate, as in ENVELOPE_CELLS.
  const shortOrigin = <u32>(origin | (origin >> 16));
  for (let cell = firstEnvelope; cell < envelopeCount; cell++) {
    hash = scramble(hash ^ (load<u32>(cell * 4, ENVELOPE_CELLS) - shortOrigin));
  }
  const island = changetype<Island>(ISLANDS + islandCount++ * 16);
  island.key = <f64>(<i64>(hash >> 11));
  island.endCell = cellCount;
  island.endEnvelope = envelopeCount;
}

/**
 * Moves the cells of row `y` that are within reach of `x` from the envelope's bitmap to its list.
 */
function takeNear(x: i32, y: i32): void {
  const first = x - reach;
  const at = envelopeAt(first, y);
  const cells = load<u32>(at);
  let near = cells & (((2 << (2 * reach)) - 1) << (first & 7));
  store<u32>(at, cells ^ near);
  for (; near; near &= near - 1) {
    store<u32>(envelopeCount++ * 4, (y << 16) | ((first & ~7) + ctz(near)), ENVELOPE_CELLS);
  }
}

/**
 * Flood-fills the island around a live cell and removes it from the envelope, if it is still there.
 */
function floodFill(startX: i32, startY: i32): void {
  if (!((load<u8>(envelopeAt(startX, startY)) >> (startX & 7)) & 1)) return;
  const firstCell = cellCount;
  const firstEnvelope = envelopeCount;
  takeNear(startX, startY);
  for (let cell = firstEnvelope; cell < envelopeCount; cell++) {
    const x = <i32>load<u16>(cell * 4, ENVELOPE_CELLS);
    const y = <i32>load<u16>(cell * 4, ENVELOPE_CELLS + 2);
    if (rowAt(x, y) & 1) addCell(x, y);
    for (let row = y - reach; row <= y + reach; row++) takeNear(x, row);
  }
  addIsland(firstCell, firstEnvelope);
}

/** Visits a window's live cells in reading order. */
function forEachCell(window: usize, left: i32, top: i32, visit: (x: i32, y: i32) => void): void {
  for (let rows = rowsOf(window); rows; rows &= rows - 1) {
    const row = <i32>ctz(rows);
    for (let cells = load<u32>(rowOf(window, row)); cells; cells &= cells - 1)
      visit(left + ctz(cells), top + row);
  }
}

function forEachGridCell(visit: (x: i32, y: i32) => void): void {
  for (let index = 0; index < usedCount; index++) {
    const tile = usedTile(index);
    if (!isEmpty(cellsOf(tile)))
      forEachCell(cellsOf(tile), windowLeft(tile), windowTop(tile), visit);
  }
}

function addShips(): void {
  for (let index = 0; index < shipCount; index++) {
    const ship = shipAt(index);
    const firstCell = cellCount;
    const window = currentPhase(ship);
    forEachCell(window, ship.x, ship.y, addCell);
    addIsland(firstCell, envelopeCount);
  }
}

/**
 * Lists the islands of a soup whose grid has this period, which must be even. Returns their number.
 */
export function listIslands(period: i32, within: i32): i32 {
  reach = within;
  islandCount = cellCount = envelopeCount = 0;
  for (let index = 0; index < usedCount; index++) addToEnvelope(usedTile(index));
  for (let time = 0; time < period && awakeCount > 0; time += 2) {
    stepTwice();
    for (let index = 0; index < awakeCount; index++) addToEnvelope(awakeTile(index));
  }
  forEachGridCell(floodFill);
  addShips();
  return islandCount;
}

/** Lists every live cell, whether or not the soup has settled, and returns their number. */
export function listCells(): i32 {
  islandCount = cellCount = envelopeCount = 0;
  forEachGridCell(addCell);
  addShips();
  return cellCount;
}
