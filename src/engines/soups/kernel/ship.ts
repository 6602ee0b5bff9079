// Tests whether an isolated group of cells is a spaceship, by running it alone in a window of 32x32
// cells (see window.ts). Such a run is called a trial.
import { generation, rowAt, TILE_ROW } from './grid';
import { TILE_SIDE } from './layout';
import {
  clearWindow,
  columnsOf,
  copyWindow,
  evolve,
  rowOf,
  rowsOf,
  WINDOW_BYTES,
  WINDOW_SIDE,
} from './window';

/** Cells up to this far apart are tested together, because the parts of a ship need not touch. */
const GAP = 6;
const LARGEST_SHIP = TILE_SIDE - 2 * GAP;
export const LONGEST_PERIOD = 64;
/** A trial fails if cells enter these outer rows or columns of its window. */
const WINDOW_EDGES: u32 = 0xc0000003;

const TRIAL = memory.data(<i32>WINDOW_BYTES, 16);
/** The values of `columnsOf` and `rowsOf` for each generation of a trial. */
const OUTLINES = memory.data(8 * (LONGEST_PERIOD + 1), 4);

/**
 * A spaceship that has been lifted: removed from the grid and tracked in a list, where it costs
 * nothing to step (see ship-tracker.ts). A window with its cells follows it in memory.
 */
@unmanaged
export class Ship {
  /**
   * The generation at which the ship had those cells, and the position of the window at that time.
   */
  since: i32;
  x: i32;
  y: i32;
  /** The ship moves by (dx, dy) in each period. */
  period: i32;
  dx: i32;
  dy: i32;
  /** A box at generation 0 which, moving at (speedX, speedY), contains the ship in every phase. */
  left: f64;
  top: f64;
  right: f64;
  bottom: f64;
  speedX: f64;
  speedY: f64;
  /** The ship comes near no other lifted ship before this generation. */
  aloneUntil: f64;
}

export function windowOf(ship: Ship): usize {
  return changetype<usize>(ship) + WINDOW_BYTES;
}

function lastBit(bits: u32): i32 {
  return 31 - clz(bits);
}

/**
 * Copies the group of cells around a live cell into the middle of the ship's window. Returns false
 * if the group is too large.
 */
export function isolateCells(ship: Ship, x: i32, y: i32): bool {
  let left = x;
  let right = x;
  let top = y;
  let bottom = y;
  for (let hasGrown = true; hasGrown;) {
    const start = left - GAP;
    // A mask of the columns from `left - GAP` to `right + GAP`.
    const inReach = TILE_ROW >> (LARGEST_SHIP - 1 - (right - left));
    const oldTop = top;
    let columns: u32 = 0;
    for (let row = top - GAP; row <= bottom + GAP; row++) {
      const cells = rowAt(start, row) & inReach;
      if (!cells) continue;
      columns |= cells;
      top = min(top, row);
      bottom = max(bottom, row);
      if (bottom - top >= LARGEST_SHIP) return false;
    }
    hasGrown = top < oldTop || start + ctz(columns) < left || start + lastBit(columns) > right;
    left = start + ctz(columns);
    right = start + lastBit(columns);
    if (right - left >= LARGEST_SHIP) return false;
  }
  ship.since = generation;
  ship.x = (left + right + 1 - WINDOW_SIDE) >> 1;
  ship.y = (top + bottom + 1 - WINDOW_SIDE) >> 1;
  clearWindow(windowOf(ship));
  for (let row = top; row <= bottom; row++) {
    const cells = rowAt(left, row) & ((2 << (right - left)) - 1);
    store<u32>(rowOf(windowOf(ship), row - ship.y), cells << (left - ship.x));
  }
  return true;
}

/**
 * Runs the ship's window. If the cells reappear in another place within `longest` generations,
 * records the ship's motion and returns true.
 */
export function detectMotion(ship: Ship, longest: i32): bool {
  const start = windowOf(ship);
  const firstColumns = columnsOf(start);
  const firstRows = rowsOf(start);
  for (let time = 1; time <= longest; time++) {
    evolve(time == 1 ? start : TRIAL, TRIAL);
    const columns = columnsOf(TRIAL);
    const rows = rowsOf(TRIAL);
    if (!rows || (rows | columns) & WINDOW_EDGES) return false;
    store<u32>(OUTLINES + time * 8, columns);
    store<u32>(OUTLINES + time * 8, rows, 4);
    const dx = <i32>(ctz(columns) - ctz(firstColumns));
    const dy = <i32>(ctz(rows) - ctz(firstRows));
    if (rotl(firstRows, dy) != rows || rotl(firstColumns, dx) != columns) continue;
    if (!trialMatches(start, firstRows, dx, dy)) continue;
    if (dx == 0 && dy == 0) return false;
    recordMotion(ship, time, dx, dy);
    return true;
  }
  return false;
}

function trialMatches(start: usize, rows: u32, dx: i32, dy: i32): bool {
  for (; rows; rows &= rows - 1) {
    const row = <i32>ctz(rows);
    if (rotl(load<u32>(rowOf(start, row)), dx) != load<u32>(rowOf(TRIAL, row + dy))) return false;
  }
  return true;
}

function recordMotion(ship: Ship, period: i32, dx: i32, dy: i32): void {
  ship.period = period;
  ship.dx = dx;
  ship.dy = dy;
  ship.speedX = <f64>dx / period;
  ship.speedY = <f64>dy / period;
  ship.left = ship.top = Infinity;
  ship.right = ship.bottom = -Infinity;
  for (let time = 1; time <= period; time++) {
    const columns = load<u32>(OUTLINES + time * 8);
    const rows = load<u32>(OUTLINES + time * 8, 4);
    const x = ship.x - ship.speedX * (ship.since + time);
    const y = ship.y - ship.speedY * (ship.since + time);
    ship.left = min(ship.left, x + ctz(columns));
    ship.right = max(ship.right, x + lastBit(columns));
    ship.top = min(ship.top, y + ctz(rows));
    ship.bottom = max(ship.bottom, y + lastBit(rows));
  }
}

export function currentPhase(ship: Ship): usize {
  return phaseAt(ship, generation);
}

/** Moves the ship by whole periods, and returns a window there with its cells at that generation. */
export function phaseAt(ship: Ship, when: i32): usize {
  const periods = <i32>floor(<f64>(when - ship.since) / ship.period);
  ship.x += periods * ship.dx;
  ship.y += periods * ship.dy;
  ship.since += periods * ship.period;
  copyWindow(windowOf(ship), TRIAL);
  for (let time = ship.since; time < when; time++) evolve(TRIAL, TRIAL);
  return TRIAL;
}
