// The quads that straddle two or four others.

export function between(west: v128, east: v128): v128 {
  return v128.shuffle<u32>(west, east, 1, 4, 3, 6);
}

export function beneath(north: v128, south: v128): v128 {
  return v128.shuffle<u32>(north, south, 2, 3, 4, 5);
}

export function middle(nw: v128, ne: v128, sw: v128, se: v128): v128 {
  return beneath(between(nw, ne), between(sw, se));
}
