// A quad is four nodes in a 2x2 square, held in one vector in the order NW, NE, SW, SE. It is like
// a branch, but need not exist in the store. These functions return the quads that straddle two or
// four adjacent ones.

export function straddleHorizontally(west: v128, east: v128): v128 {
  return v128.shuffle<u32>(west, east, 1, 4, 3, 6);
}

export function straddleVertically(north: v128, south: v128): v128 {
  return v128.shuffle<u32>(north, south, 2, 3, 4, 5);
}

export function middle(nw: v128, ne: v128, sw: v128, se: v128): v128 {
  return straddleVertically(straddleHorizontally(nw, ne), straddleHorizontally(sw, se));
}
