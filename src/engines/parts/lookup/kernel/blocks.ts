// A block is 4x4 cells, one byte each, in reading order, and so fills one vector. Its core is its
// middle 2x2 cells, which fill one 32-bit word.

/** Returns the block that straddles two blocks which lie side by side. */
export function straddleHorizontally(west: v128, east: v128): v128 {
  return v128.shuffle<u16>(west, east, 1, 8, 3, 10, 5, 12, 7, 14);
}

/** Returns the block that straddles two blocks which lie one above the other. */
export function straddleVertically(north: v128, south: v128): v128 {
  return v128.shuffle<u64>(north, south, 1, 2);
}

/** Joins four cores into a block. */
export function joinCores(nw: u32, ne: u32, sw: u32, se: u32): v128 {
  const cores = i32x4(nw, ne, sw, se);
  return v128.shuffle<u16>(cores, cores, 0, 2, 1, 3, 4, 6, 5, 7);
}
