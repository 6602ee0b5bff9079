// A kernel for one small soup after another. Nothing is allocated, and nothing that one soup
// leaves behind has any effect on the next.
import {
  clearFleet,
  fleetHasLeft,
  hasOverflowed,
  inspectFleet,
  INTERVAL,
  shipAt,
  shipCount,
} from './fleet';
import {
  awakeCount,
  awakeTile,
  cellsOf,
  clearGrid,
  flipRow,
  isNearEdge,
  usedCount,
  usedTile,
} from './grid';
import {
  ENVELOPE_CELLS,
  GRID_SIDE,
  ISLAND_CELLS,
  ISLANDS,
  MEMORY_BYTES,
  MAX_CELLS,
  MAX_USED_TILES,
  TILE_SIDE,
} from './layout';
import { forgetSightings, periodOfGrid } from './repeats';
import { presentPhase } from './ship';
import { stepTwice } from './step';
import { populationOf, WINDOW_SIDE } from './window';

export { useCircuit } from '../../parts/circuit/kernel/strip';
export { listCells, listIslands } from './islands';

/** The host writes a soup here, as 32 rows of 32 cells. */
const SOUP = memory.data(WINDOW_SIDE * 4, 4);
/** This puts the soup's last quarter, which is all of one without symmetry, in the middle of a tile. */
const SOUP_CORNER = (GRID_SIDE / 2) * TILE_SIDE - 10;

/** What a soup may cost, in steps of a tile, and how many cells it may have in tiles that are awake. */
const MAX_WORK = 1 << 23;
const MAX_RESTLESS_CELLS = 1 << 15;

const RUNNING = 0;
const OUT_OF_BOUNDS = -1;

let work = 0;

export function memoryBytes(): usize {
  return MEMORY_BYTES;
}

export function soupAddress(): usize {
  return SOUP;
}

export function islandsAddress(): usize {
  return ISLANDS;
}

export function cellsAddress(): usize {
  return ISLAND_CELLS;
}

export function envelopeAddress(): usize {
  return ENVELOPE_CELLS;
}

export function mostCells(): i32 {
  return MAX_CELLS;
}

export function interval(): i32 {
  return INTERVAL;
}

export function start(): void {
  clearGrid();
  clearFleet();
  forgetSightings();
  work = 0;
  for (let row = 0; row < WINDOW_SIDE; row++) {
    flipRow(SOUP_CORNER, SOUP_CORNER + row, load<u16>(SOUP + row * 4));
    flipRow(SOUP_CORNER + 16, SOUP_CORNER + row, load<u16>(SOUP + row * 4, 2));
  }
}

/** Runs for an interval. Gives a period of the grid if the soup has settled for good. */
export function advance(): i32 {
  for (let time = 0; time < INTERVAL; time += 2) {
    work += awakeCount;
    stepTwice();
  }
  if (isNearEdge() || usedCount > MAX_USED_TILES || work > MAX_WORK) return OUT_OF_BOUNDS;
  inspectFleet();
  let restless = 0;
  let sketch: u64 = 0;
  for (let index = 0; index < awakeCount; index++) {
    const tile = awakeTile(index);
    const cells = populationOf(cellsOf(tile));
    restless += cells;
    sketch += <u64>cells * tile * tile;
  }
  if (hasOverflowed || restless > MAX_RESTLESS_CELLS) return OUT_OF_BOUNDS;
  const period = awakeCount == 0 ? 2 : periodOfGrid(sketch);
  return period && fleetHasLeft() ? period : RUNNING;
}

/** With the ships that are off the grid. */
export function population(): i32 {
  let total = 0;
  for (let index = 0; index < usedCount; index++) total += populationOf(cellsOf(usedTile(index)));
  for (let index = 0; index < shipCount; index++)
    total += populationOf(presentPhase(shipAt(index)));
  return total;
}
