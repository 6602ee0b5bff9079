// History rules, for sixteen cells at once. Odd states are alive, and a wall kills the live cells
// next to it (see rules/history/states.ts).

const WALL: i8 = 6;

/** The neighbour positions from which a wall kills a cell, as nine bits in reading order. */
export let wallNeighbours = 0;

export function setWallNeighbours(neighbours: i32): void {
  wallNeighbours = neighbours;
}

function isBesideWall(cells: usize, stride: usize): v128 {
  let found = i8x16.splat(0);
  for (let bits = wallNeighbours; bits; bits &= bits - 1) {
    const place = <usize>ctz(bits);
    const neighbours = v128.load(cells + (place / 3 - 1) * stride + (place % 3) - 1);
    found = v128.or(found, i8x16.eq(neighbours, i8x16.splat(WALL)));
  }
  return found;
}

/**
 * Returns the next states of sixteen cells under a History rule. `born` and `survives` are masks
 * that say what the underlying two-state rule does with a dead cell and with a live one.
 */
export function nextHistoryState(cells: usize, stride: usize, born: v128, survives: v128): v128 {
  const state = v128.load(cells);
  const isAlive = i8x16.eq(v128.and(state, i8x16.splat(1)), i8x16.splat(1));
  if (v128.any_true(isAlive)) survives = v128.andnot(survives, isBesideWall(cells, stride));
  // Each constant is a lookup table of next states, with one byte per state and state 0 lowest.
  const ifAlive = i8x16.swizzle(i64x2(0x06050303010101, 0), state);
  const ifDead = i8x16.swizzle(i64x2(0x06040404020200, 0), state);
  return v128.bitselect(ifAlive, ifDead, v128.bitselect(survives, born, isAlive));
}
