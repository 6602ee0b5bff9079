// History rules, for sixteen cells at once. Odd states are alive (see rules/history/states.ts).

const WALL: i8 = 6;

/** The bits of a neighbourhood from which a wall kills. */
export let deadlyBits = 0;

export function setDeadlyBits(neighbours: i32): void {
  deadlyBits = neighbours;
}

function isBesideWall(cells: usize, stride: usize): v128 {
  let found = i8x16.splat(0);
  for (let bits = deadlyBits; bits; bits &= bits - 1) {
    const place = <usize>ctz(bits);
    const neighbours = v128.load(cells + (place / 3 - 1) * stride + (place % 3) - 1);
    found = v128.or(found, i8x16.eq(neighbours, i8x16.splat(WALL)));
  }
  return found;
}

/** `born` and `survives` say what the two-state rule does with a dead cell and a live one. */
export function nextMarked(cells: usize, stride: usize, born: v128, survives: v128): v128 {
  const state = v128.load(cells);
  const isAlive = i8x16.eq(v128.and(state, i8x16.splat(1)), i8x16.splat(1));
  if (v128.any_true(isAlive)) survives = v128.andnot(survives, isBesideWall(cells, stride));
  // A byte for each state, from the lowest.
  const ifAlive = i8x16.swizzle(i64x2(0x06050303010101, 0), state);
  const ifDead = i8x16.swizzle(i64x2(0x06040404020200, 0), state);
  return v128.bitselect(ifAlive, ifDead, v128.bitselect(survives, born, isAlive));
}
