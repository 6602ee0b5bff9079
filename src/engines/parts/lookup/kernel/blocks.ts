// A block is 4x4 cells at a byte each, in reading order: one vector. Its core is its middle 2x2,
// which is one word.

export function between(west: v128, east: v128): v128 {
  return v128.shuffle<u16>(west, east, 1, 8, 3, 10, 5, 12, 7, 14);
}

export function beneath(north: v128, south: v128): v128 {
  return v128.shuffle<u64>(north, south, 1, 2);
}

/** The block that four cores make. */
export function joined(nw: u32, ne: u32, sw: u32, se: u32): v128 {
  const cores = i32x4(nw, ne, sw, se);
  return v128.shuffle<u16>(cores, cores, 0, 2, 1, 3, 4, 6, 5, 7);
}
