// Random numbers for one cell or for sixteen at once. A draw is a 32-bit hash of the generation's
// key, the cell's position and the index of the draw. It must equal chanceAt in core/random.ts.

export const GOLDEN_RATIO: u32 = 0x9e3779b9;
const FIRST_FACTOR: u32 = 0x85ebca6b;
const SECOND_FACTOR: u32 = 0xc2b2ae35;

export let stepKey: u32 = 0;

export function setStepKey(key: u32): void {
  stepKey = key;
}

export function scramble(word: u32): u32 {
  let bits = (word ^ (word >> 16)) * FIRST_FACTOR;
  bits = (bits ^ (bits >> 13)) * SECOND_FACTOR;
  return bits ^ (bits >> 16);
}

/** Returns the part of the hash that all the cells of a row share. */
export function rowKey(y: u32): u32 {
  return scramble(stepKey ^ y);
}

export function drawInRow(key: u32, x: u32, draw: u32): u32 {
  return scramble(key + x * GOLDEN_RATIO + (draw << 24));
}

export function drawAt(x: u32, y: u32, draw: u32): u32 {
  return drawInRow(rowKey(y), x, draw);
}

/**
 * Returns the top byte of `scramble` for four words. The last step of `scramble` does not change
 * the top byte, so it is omitted.
 */
function topBytesScrambled(words: v128): v128 {
  let bits = i32x4.mul(v128.xor(words, i32x4.shr_u(words, 16)), i32x4.splat(FIRST_FACTOR));
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 13)), i32x4.splat(SECOND_FACTOR));
  return i32x4.shr_u(bits, 24);
}

/**
 * Returns the top bytes of the draws of cells n, n + 4, n + 8 and n + 12, each in its own byte of
 * the vector. `words` holds the hash inputs of cells 0, 4, 8 and 12.
 */
function everyFourthTopByte(words: v128, draws: v128, n: u32): v128 {
  const draw = i32x4.shl(i32x4.shr_u(draws, 8 * n), 24);
  const own = i32x4.add(i32x4.add(words, i32x4.splat(n * GOLDEN_RATIO)), draw);
  return i32x4.shl(topBytesScrambled(own), 8 * n);
}

/**
 * Returns the top byte of `drawAt` for the sixteen cells from (x, y) eastwards. `draws` holds the
 * index of each cell's draw.
 */
export function topBytesOfDraws(x: u32, y: u32, draws: v128): v128 {
  const first = i32x4.splat(rowKey(y) + x * GOLDEN_RATIO);
  const words = i32x4.add(first, i32x4(0, 4 * GOLDEN_RATIO, 8 * GOLDEN_RATIO, 12 * GOLDEN_RATIO));
  return v128.or(
    v128.or(everyFourthTopByte(words, draws, 0), everyFourthTopByte(words, draws, 1)),
    v128.or(everyFourthTopByte(words, draws, 2), everyFourthTopByte(words, draws, 3)),
  );
}
