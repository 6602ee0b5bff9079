// Functions shared by the kernels that store one byte per cell.

/** Copies a line of cells. Positions and steps are counted in cells from `base`. */
export function copyCells(
  base: usize,
  to: u32,
  toStep: u32,
  from: u32,
  fromStep: u32,
  count: u32,
): void {
  for (; toStep == 1 && fromStep == 1 && count >= 16; count -= 16, to += 16, from += 16)
    v128.store(base + to, v128.load(base + from));
  for (; count > 0; count--) {
    store<u8>(base + to, load<u8>(base + from));
    to += toStep;
    from += fromStep;
  }
}

export function countState(first: usize, stride: usize, width: i32, rows: i32, state: u8): i32 {
  let count = 0;
  for (let row = 0; row < rows; row++) {
    for (let x = 0; x < width; x += 16) {
      const found = i8x16.bitmask(
        i8x16.eq(v128.load(first + row * stride + x), i8x16.splat(state)),
      );
      count += popcnt(found & ((1 << min(16, width - x)) - 1));
    }
  }
  return count;
}

/**
 * Returns the next states of sixteen cells under a Generations rule. `born` and `survives` are
 * masks that say, for each position, whether a dead cell would be born and a live one would
 * survive.
 */
export function nextGenerationsState(
  state: v128,
  born: v128,
  survives: v128,
  stateCount: v128,
): v128 {
  const one = i8x16.splat(1);
  const isEmpty = i8x16.eq(state, i8x16.splat(0));
  const lives = v128.or(v128.and(isEmpty, born), v128.and(i8x16.eq(state, one), survives));
  const older = i8x16.add(state, one);
  const endsEmpty = v128.or(isEmpty, i8x16.eq(older, stateCount));
  return v128.bitselect(one, v128.andnot(older, endsEmpty), lives);
}
