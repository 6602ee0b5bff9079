// Conway's rule for 128 cells at once, a bit a cell. `west` and `east` are a row shifted so that
// every cell lines up with that neighbour.

/** The low binary digit of a + b + c. */
export function ones(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

/** The high binary digit of a + b + c. */
export function twos(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

/** A row's next generation. The rows above and below come as their sums, three cells across. */
export function life(
  aboveOnes: v128,
  aboveTwos: v128,
  west: v128,
  here: v128,
  east: v128,
  belowOnes: v128,
  belowTwos: v128,
): v128 {
  const sideOnes = v128.xor(west, east);
  const sideTwos = v128.and(west, east);
  const carry = twos(aboveOnes, belowOnes, sideOnes);
  // With two or three neighbours, exactly one of the four twos is set.
  const oddTwos = v128.xor(v128.xor(aboveTwos, belowTwos), v128.xor(sideTwos, carry));
  const onePairOnly = v128.xor(v128.or(aboveTwos, belowTwos), v128.or(sideTwos, carry));
  const thirdOrAlive = v128.or(ones(aboveOnes, belowOnes, sideOnes), here);
  return v128.and(v128.and(oddTwos, onePairOnly), thirdOrAlive);
}
