// Spaceships in open space are lifted off the grid, and cost nothing while they fly. One lands
// again if anything could reach it before the next inspection, so lifting never changes the outcome.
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
import { FLEET, GRID_CELLS, GRID_SIDE, MAX_SHIPS, RIM, SHIP_BYTES, TILE_SIDE } from './layout';
import { flies, LONGEST_PERIOD, outline, presentPhase, Ship, windowOf } from './ship';
import { isEmpty, populationOf, rowOf, rowsOf } from './window';

/** Generations from one inspection to the next. */
export const INTERVAL = 32;
/** Cells further apart than this have no neighbour in common. */
const REACH: f64 = 2;
/** A tile shows only even generations. In odd ones, its cells may lie one further out. */
const CLEARANCE: f64 = REACH + 1;
/** The most cells that a tile of ships is taken to have, and the longest period: as a rule, and now and then. */
const COMMON_CELLS = 13;
const COMMON_PERIOD = 4;
const RARE_CELLS = 64;
const THOROUGH_INTERVAL = 16 * INTERVAL;

export let shipCount = 0;
/** Counts the ships that have gone or come back, other than within one inspection. */
export let fleetChanges = 0;
/** There were too many ships, or one had to land beyond the grid. */
export let hasOverflowed = false;

export function shipAt(index: i32): Ship {
  return changetype<Ship>(FLEET + index * SHIP_BYTES);
}

export function clearFleet(): void {
  shipCount = fleetChanges = 0;
  hasOverflowed = false;
}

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

/** Lifts a tile's ships, until it comes to something else. */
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
    if (!outline(ship, x, windowTop(tile) + row) || !flies(ship, longest)) return;
    flipShip(ship, windowOf(ship));
    ship.aloneUntil = 0;
    if (++shipCount == MAX_SHIPS) hasOverflowed = true;
  }
}

// The generations during which two ships are within reach of each other.
let meetingStart: f64 = 0;
let meetingEnd: f64 = 0;

/** Keeps of the meeting only the time when a gap, which widens at this speed, is within reach. */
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
  // Half a generation to spare makes up for any rounding.
  return meetingStart <= meetingEnd + 0.5 ? meetingStart : Infinity;
}

/** Of two ships that will meet, the one that was lifted later lands, and that brings down the other. */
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

/** The first or last column or row of tiles that a side of a ship's box comes near in an interval. */
function firstTile(side: f64, speed: f64, lightSpeed: f64): i32 {
  const now = side + speed * generation - CLEARANCE;
  return <i32>floor(min(now, now + (speed - lightSpeed) * INTERVAL) / TILE_SIDE);
}

function lastTile(side: f64, speed: f64, lightSpeed: f64): i32 {
  const now = side + speed * generation + CLEARANCE;
  return <i32>floor(max(now, now + (speed + lightSpeed) * INTERVAL) / TILE_SIDE);
}

/** What is asleep must lie in the ship's way. What is awake may come at the speed of light. */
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
  const window = presentPhase(ship);
  const spare = SPARE_TILES * TILE_SIDE;
  if (min(ship.x, ship.y) < spare || max(ship.x, ship.y) >= GRID_CELLS - spare) {
    hasOverflowed = true;
    return;
  }
  flipShip(ship, window);
  memory.copy(changetype<usize>(ship), changetype<usize>(shipAt(--shipCount)), SHIP_BYTES);
}

/** Decides which ships are off the grid for the next interval. */
export function inspectFleet(): void {
  const before = shipCount;
  for (let index = 0, count = awakeCount; index < count; index++) liftFrom(awakeTile(index));
  for (let index = shipCount - 1; index >= 0 && !hasOverflowed; index--) {
    const ship = shipAt(index);
    if (!meetsCellsSoon(ship, true) && !meetsCellsSoon(ship, false) && !meetsShipSoon(ship))
      continue;
    if (index < before) fleetChanges++;
    land(index);
    // Its landing may bring down any of the others.
    index = shipCount;
  }
  if (shipCount != before) fleetChanges++;
}

function hasLeft(ship: Ship): bool {
  if (ship.aloneUntil < Infinity) return false;
  if (ship.speedX > 0 && firstTile(ship.left, ship.speedX, 0) > usedRight) return true;
  if (ship.speedX < 0 && lastTile(ship.right, ship.speedX, 0) < usedLeft) return true;
  if (ship.speedY > 0 && firstTile(ship.top, ship.speedY, 0) > usedBottom) return true;
  return ship.speedY < 0 && lastTile(ship.bottom, ship.speedY, 0) < usedTop;
}

/** Is every ship past the last tile in use, and on a course that meets no other? */
export function fleetHasLeft(): bool {
  for (let index = 0; index < shipCount; index++) if (!hasLeft(shipAt(index))) return false;
  return true;
}
