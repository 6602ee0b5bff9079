// A fingerprint is the sum of a hash of each live cell's position. Because it is a sum, it is the
// same whether a spaceship is on the grid or has been lifted off it (see ship-tracker.ts), and a
// ship's share can be subtracted. The host uses that to find the generation at which a soup settled.
import {
  awakeCount,
  awakeTile,
  cellsOf,
  generation,
  isUsed,
  TILE_ROW,
  usedCount,
  usedTile,
  windowLeft,
  windowTop,
} from './grid';
import { scramble } from './hash';
import { RIM } from './layout';
import { phaseAt } from './ship';
import { shipAt, shipCount } from './ship-tracker';
import { fillWindow } from './step';
import { evolve, isEmpty, rowOf, rowsOf, WINDOW_BYTES } from './window';

const NEXT = memory.data(<i32>WINDOW_BYTES, 16);
/** A mask for the rows or columns of a window that belong to its tile. */
const OWN: u32 = TILE_ROW << RIM;

function sumOfWindow(window: usize, left: i32, top: i32, mask: u32): i32 {
  let sum = 0;
  if (isEmpty(window)) return sum;
  for (let rows = rowsOf(window) & mask; rows; rows &= rows - 1) {
    const row = <i32>ctz(rows);
    const start = ((<i64>(top + row)) << 32) + left;
    for (let cells = load<u32>(rowOf(window, row)) & mask; cells; cells &= cells - 1)
      sum += <i32>scramble(start + ctz(cells));
  }
  return sum;
}

function sumOfTile(tile: i32, ahead: i32): i32 {
  if (ahead) {
    fillWindow(cellsOf(tile), NEXT);
    evolve(NEXT, NEXT);
  }
  return sumOfWindow(ahead ? NEXT : cellsOf(tile), windowLeft(tile), windowTop(tile), OWN);
}

/** The fingerprint of the lifted ships at any generation, as if they had always been in flight. */
export function shipsFingerprint(time: i32): i32 {
  let sum = 0;
  for (let index = 0; index < shipCount; index++) {
    const ship = shipAt(index);
    const window = phaseAt(ship, time);
    sum += sumOfWindow(window, ship.x, ship.y, u32.MAX_VALUE);
  }
  return sum;
}

/** The fingerprint of all cells, 0 or 1 generations ahead. The grid holds only even generations. */
export function fingerprint(ahead: i32): i32 {
  let sum = shipsFingerprint(generation + ahead);
  for (let index = 0; index < usedCount; index++) sum += sumOfTile(usedTile(index), ahead);
  for (let index = 0; index < awakeCount; index++)
    if (!isUsed(awakeTile(index))) sum += sumOfTile(awakeTile(index), ahead);
  return sum;
}

export function isAsleep(): bool {
  return awakeCount == 0;
}
