// Tracks escaping spaceships. A ship in open space is lifted off the grid and kept in a list, where
// it costs nothing to step. It lands on the grid again if anything could reach it before the next
// inspection (a call to `inspectShips`), so lifting never changes the outcome. grid.ts describes
// the tiles, and what it means for one to be awake or asleep.
import {
  awakeCount,
  awakeTile,
  cellsOf,
  flipRow,
  generation,
  isAwake,
  SPARE_TILES,
  usedBottom,
  usedLeft,
  usedRight,
  usedTop,
  windowLeft,
  windowTop,
} from './grid';
import { SHIPS, GRID_CELLS, GRID_SIDE, MAX_SHIPS, RIM, SHIP_BYTES, TILE_SIDE } from './layout';
import { detectMotion, LONGEST_PERIOD, isolateCells, currentPhase, Ship, windowOf } from './ship';
import { isEmpty, populationOf, rowOf, rowsOf } from './window';

/** The number of generations from one inspection to the next. */
export const INTERVAL = 32;
/** Cells further apart than this have no neighbour in common. */
const REACH: f64 = 2;
/** Tiles store only even generations. In odd ones, their cells may lie one cell further out. */
const CLEARANCE: f64 = REACH + 1;
// Ships are looked for only in tiles with few cells, and only up to a certain period. Most
// inspections use low limits, and an occasional thorough one uses RARE_CELLS and LONGEST_PERIOD.
const COMMON_CELLS = 13;
const COMMON_PERIOD = 4;
const RARE_CELLS = 64;
const THOROUGH_INTERVAL = 16 * INTERVAL;

export let shipCount = 0;
/**
 * Increases whenever the set of lifted ships changes. A ship that is lifted and lands within one
 * inspection does not count.
 */
export let shipChanges = 0;
/** True if there were too many ships, or one had to land outside the grid. */
export let hasOverflowed = false;

export function shipAt(index: i32): Ship {
  return changetype<Ship>(SHIPS + index * SHIP_BYTES);
}

export function clearShips(): void {
  shipCount = shipChanges = 0;
  hasOverflowed = false;
}

/** Toggles the ship's cells on the grid, which erases them when it lifts and draws them to land. */
function flipShip(ship: Ship, window: usize): void {
  for (let rows = rowsOf(window); rows; rows &= rows - 1) {
    const row = <i32>ctz(rows);
    flipRow(ship.x + RIM, ship.y + row, load<u32>(rowOf(window, row)) >> RIM);
  }
}

function isThorough(): bool {
  return generation % THOROUGH_INTERVAL == 0;
}

function isCrowded(tile: i32): bool {
  return isAwake(tile) && populationOf(cellsOf(tile)) > (isThorough() ? RARE_CELLS : COMMON_CELLS);
}

function isAnyCrowded(middle: i32): bool {
  return isCrowded(middle) || isCrowded(middle - 1) || isCrowded(middle + 1);
}

/** Lifts the ships in a tile, and stops at the first object that is not a ship. */
function liftFrom(tile: i32): void {
  const cells = cellsOf(tile);
  if (isEmpty(cells)) return;
  if (isAnyCrowded(tile) || isAnyCrowded(tile - GRID_SIDE) || isAnyCrowded(tile + GRID_SIDE))
    return;
  const longest = isThorough() ? LONGEST_PERIOD : COMMON_PERIOD;
  for (let rows = rowsOf(cells); rows && !hasOverflowed; rows = rowsOf(cells)) {
    const ship = shipAt(shipCount);
    const row = <i32>ctz(rows);
    const x = windowLeft(tile) + ctz(load<u32>(rowOf(cells, row)));
    if (!isolateCells(ship, x, windowTop(tile) + row) || !detectMotion(ship, longest)) return;
    flipShip(ship, windowOf(ship));
    ship.aloneUntil = 0;
    if (++shipCount == MAX_SHIPS) hasOverflowed = true;
  }
}

// The interval of generations during which two ships are within reach of each other.
let meetingStart: f64 = 0;
let meetingEnd: f64 = 0;

/** Narrows that interval to the time when a gap, which widens at this speed, is within reach. */
function narrowMeeting(gap: f64, speed: f64): void {
  if (speed > 0) meetingEnd = min(meetingEnd, (REACH - gap) / speed);
  else if (speed < 0) meetingStart = max(meetingStart, (REACH - gap) / speed);
  else if (gap > REACH) meetingEnd = -Infinity;
}

function firstMeeting(a: Ship, b: Ship): f64 {
  meetingStart = generation;
  meetingEnd = Infinity;
  narrowMeeting(a.left - b.right, a.speedX - b.speedX);
  narrowMeeting(b.left - a.right, b.speedX - a.speedX);
  narrowMeeting(a.top - b.bottom, a.speedY - b.speedY);
  narrowMeeting(b.top - a.bottom, b.speedY - a.speedY);
  // Half a generation of tolerance makes up for rounding errors.
  return meetingStart <= meetingEnd + 0.5 ? meetingStart : Infinity;
}

/**
 * When two ships are going to meet, the one that was lifted later detects it and lands, and its
 * cells then make the other one land.
 */
function meetsShipSoon(ship: Ship): bool {
  const soon = generation + INTERVAL + 1;
  if (ship.aloneUntil > soon) return false;
  ship.aloneUntil = Infinity;
  for (let index = 0; index < shipCount; index++) {
    const other = shipAt(index);
    if (other != ship) ship.aloneUntil = min(ship.aloneUntil, firstMeeting(ship, other));
  }
  return ship.aloneUntil <= soon;
}

/**
 * These return the first and last column or row of tiles that one side of a ship's box comes near
 * before the next inspection. `lightSpeed` is how fast other cells may approach it.
 */
function firstTile(side: f64, speed: f64, lightSpeed: f64): i32 {
  const now = side + speed * generation - CLEARANCE;
  return <i32>floor(min(now, now + (speed - lightSpeed) * INTERVAL) / TILE_SIDE);
}

function lastTile(side: f64, speed: f64, lightSpeed: f64): i32 {
  const now = side + speed * generation + CLEARANCE;
  return <i32>floor(max(now, now + (speed + lightSpeed) * INTERVAL) / TILE_SIDE);
}

/**
 * Sleeping cells matter only in the ship's path, but awake ones may approach at one cell a
 * generation.
 */
function meetsCellsSoon(ship: Ship, onlyAwake: bool): bool {
  const speed: f64 = onlyAwake ? 1 : 0;
  const left = max(usedLeft, firstTile(ship.left, ship.speedX, speed));
  const right = min(usedRight, lastTile(ship.right, ship.speedX, speed));
  if (left > right) return false;
  const top = max(usedTop, firstTile(ship.top, ship.speedY, speed));
  const bottom = min(usedBottom, lastTile(ship.bottom, ship.speedY, speed));
  for (let row = top; row <= bottom; row++) {
    for (let tile = row * GRID_SIDE + left; tile <= row * GRID_SIDE + right; tile++) {
      if ((!onlyAwake || isAwake(tile)) && !isEmpty(cellsOf(tile))) return true;
    }
  }
  return false;
}

function land(index: i32): void {
  const ship = shipAt(index);
  const window = currentPhase(ship);
  const spare = SPARE_TILES * TILE_SIDE;
  if (min(ship.x, ship.y) < spare || max(ship.x, ship.y) >= GRID_CELLS - spare) {
    hasOverflowed = true;
    return;
  }
  flipShip(ship, window);
  memory.copy(changetype<usize>(ship), changetype<usize>(shipAt(--shipCount)), SHIP_BYTES);
}

/** Decides which ships are off the grid for the next interval. */
export function inspectShips(): void {
  const before = shipCount;
  for (let index = 0, count = awakeCount; index < count; index++) liftFrom(awakeTile(index));
  for (let index = shipCount - 1; index >= 0 && !hasOverflowed; index--) {
    const ship = shipAt(index);
    if (!meetsCellsSoon(ship, true) && !meetsCellsSoon(ship, false) && !meetsShipSoon(ship))
      continue;
    if (index < before) shipChanges++;
    land(index);
    // The landed cells may be near any of the other ships, so all are checked again.
    index = shipCount;
  }
  if (shipCount != before) shipChanges++;
}

function hasEscaped(ship: Ship): bool {
  if (ship.aloneUntil < Infinity) return false;
  if (ship.speedX > 0 && firstTile(ship.left, ship.speedX, 0) > usedRight) return true;
  if (ship.speedX < 0 && lastTile(ship.right, ship.speedX, 0) < usedLeft) return true;
  if (ship.speedY > 0 && firstTile(ship.top, ship.speedY, 0) > usedBottom) return true;
  return ship.speedY < 0 && lastTile(ship.bottom, ship.speedY, 0) < usedTop;
}

/** True if every ship has passed the last tile in use and will never meet another ship. */
export function haveShipsEscaped(): bool {
  for (let index = 0; index < shipCount; index++) if (!hasEscaped(shipAt(index))) return false;
  return true;
}
