// Conway's rule for 128 cells at once, a bit a cell.

/** The low binary digit of a + b + c. */
export function ones(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

/** The high binary digit of a + b + c. */
export function twos(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

/**
 * The next generation of `cells`, which is row A or row B. Row C lies on its other side. Each row
 * comes as its sums, three cells across, so the total counts the cell itself: it lives on 3, and
 * on 4 if it is alive. What concerns only A and B is worked out once when both are stepped.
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
  const isOdd = ones(bOnes, cOnes, aOnes);
  const onesDiffer = v128.or(v128.xor(aOnes, bOnes), v128.xor(bOnes, cOnes));
  // Where these two agree, the total is 0, 3, 4, 7 or 8.
  const isOtherTotal = v128.xor(onesDiffer, ones(aTwos, bTwos, cTwos));
  // Of those totals, this holds for 3 and 4 alone.
  const isThreeOrFour = v128.xor(
    v128.or(onesDiffer, ones(aTwos, bTwos, bOnes)),
    v128.and(aTwos, bTwos),
  );
  return v128.and(v128.andnot(v128.or(isOdd, cells), isOtherTotal), isThreeOrFour);
}
