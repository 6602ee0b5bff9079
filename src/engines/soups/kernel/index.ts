// The kernel for soup searches, which runs one small random pattern after another until each
// settles. It allocates nothing, and one soup has no effect on the next. grid.ts and step.ts run
// the cells, ship-tracker.ts removes escaping spaceships, repeats.ts detects that the soup has
// settled, and islands.ts splits up what is left. The grid is made of square tiles (see layout.ts),
// and only those that may change, called awake, are stepped.
import {
  clearShips,
  haveShipsEscaped,
  hasOverflowed,
  inspectShips,
  INTERVAL,
  shipAt,
  shipCount,
} from './ship-tracker';
import {
  awakeCount,
  awakeTile,
  cellsOf,
  clearGrid,
  flipRow,
  generation,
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
import { currentPhase } from './ship';
import { stepTwice } from './step';
import { populationOf, WINDOW_SIDE } from './window';

export { useCircuit } from '../../parts/circuit/kernel/strip';
export { fingerprint, isAsleep, shipsFingerprint } from './fingerprint';
export { listCells, listIslands } from './islands';

/** The host writes a soup here, as 32 rows of 32 cells. */
const SOUP = memory.data(WINDOW_SIDE * 4, 4);
/**
 * This position centres a tile on the soup's south-east quarter, which is all that a soup without
 * symmetry fills.
 */
const SOUP_CORNER = (GRID_SIDE / 2) * TILE_SIDE - 10;

/** A soup is given up after this many tile steps, or with this many cells in awake tiles. */
const MAX_WORK = 1 << 23;
const MAX_AWAKE_CELLS = 1 << 15;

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

export function maxCells(): i32 {
  return MAX_CELLS;
}

export function interval(): i32 {
  return INTERVAL;
}

export function currentGeneration(): i32 {
  return generation;
}

export function start(): void {
  clearGrid();
  clearShips();
  forgetSightings();
  work = 0;
  for (let row = 0; row < WINDOW_SIDE; row++) {
    flipRow(SOUP_CORNER, SOUP_CORNER + row, load<u16>(SOUP + row * 4));
    flipRow(SOUP_CORNER + 16, SOUP_CORNER + row, load<u16>(SOUP + row * 4, 2));
  }
}

/** The column and row of the grid's middle cell. */
export function middle(): i32 {
  return SOUP_CORNER;
}

/** Toggles one cell after `start`, so that a pattern larger than a soup can be run. */
export function flipCell(x: i32, y: i32): void {
  flipRow(x, y, 1);
}

/**
 * Runs INTERVAL generations. Returns a period of the grid if the soup has settled permanently, and
 * otherwise RUNNING or OUT_OF_BOUNDS.
 */
export function advance(): i32 {
  step(INTERVAL);
  return inspect();
}

/** Runs an even number of generations. The caller must call `inspect` after every INTERVAL. */
export function step(generations: i32): void {
  for (let time = 0; time < generations; time += 2) {
    work += awakeCount;
    stepTwice();
  }
}

/** Ends an interval, and returns what `advance` does. */
export function inspect(): i32 {
  if (isNearEdge() || usedCount > MAX_USED_TILES || work > MAX_WORK) return OUT_OF_BOUNDS;
  inspectShips();
  let awakeCells = 0;
  // A cheap summary of the grid. Only if it repeats does `periodOfGrid` hash all the cells.
  let checksum: u64 = 0;
  for (let index = 0; index < awakeCount; index++) {
    const tile = awakeTile(index);
    const cells = populationOf(cellsOf(tile));
    awakeCells += cells;
    checksum += <u64>cells * tile * tile;
  }
  if (hasOverflowed || awakeCells > MAX_AWAKE_CELLS) return OUT_OF_BOUNDS;
  // A step is two generations, so a grid with no awake tile repeats every two.
  const period = awakeCount == 0 ? 2 : periodOfGrid(checksum);
  return period && haveShipsEscaped() ? period : RUNNING;
}

/** Counts the live cells, including those of ships that have been lifted off the grid. */
export function population(): i32 {
  let total = 0;
  for (let index = 0; index < usedCount; index++) total += populationOf(cellsOf(usedTile(index)));
  for (let index = 0; index < shipCount; index++)
    total += populationOf(currentPhase(shipAt(index)));
  return total;
}
