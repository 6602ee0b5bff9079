// Conway's rule as bitwise logic, for 128 cells at once at one bit per cell.

/** The low binary digit of a + b + c. */
export function sumOnes(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

/** The high binary digit of a + b + c. */
export function sumTwos(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

/**
 * Returns the next generation of `cells`, which is either row A or row B. Row C is its other
 * neighbouring row. Each row is passed as the two binary digits of its sums over three adjacent
 * cells. The total therefore includes the cell itself, which lives if the total is 3, or if it is 4
 * and the cell is alive. When A and B are both stepped, the compiler shares the terms that involve
 * only them.
 */
export function life(
  cells: v128,
  aOnes: v128,
  aTwos: v128,
  bOnes: v128,
  bTwos: v128,
  cOnes: v128,
  cTwos: v128,
): v128 {
  const isOdd = sumOnes(bOnes, cOnes, aOnes);
  const onesDiffer = v128.or(v128.xor(aOnes, bOnes), v128.xor(bOnes, cOnes));
  // This is 0 where the total is 0, 3, 4, 7 or 8.
  const isOtherTotal = v128.xor(onesDiffer, sumOnes(aTwos, bTwos, cTwos));
  // Among those totals, this is 1 only for 3 and 4.
  const isThreeOrFour = v128.xor(
    v128.or(onesDiffer, sumOnes(aTwos, bTwos, bOnes)),
    v128.and(aTwos, bTwos),
  );
  return v128.and(v128.andnot(v128.or(isOdd, cells), isOtherTotal), isThreeOrFour);
}
