// Repeatable randomness. Everything here but `randomSeed` is a function of a seed, so no generator's state is saved.

/** Scrambles 32 bits so that every input bit affects every output bit (MurmurHash3's finaliser). */
export function hash32(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** 2^32 divided by the golden ratio, which spreads consecutive numbers evenly over 32 bits. */
const GOLDEN = 0x9e3779b9;

/** Hashes a seed and a generation into the key for all the random draws of that step. */
export function stepKey(seed: number, generation: bigint): number {
  const words = [seed, seed / 2 ** 32, Number(BigInt.asUintN(32, generation))];
  return words.reduce((key, word) => hash32((key + GOLDEN) ^ word), 0);
}

/**
 * The 32 random bits that a cell draws in one step. They depend on nothing but the key and the
 * place, so a rewound or reloaded world replays exactly. Saved worlds rely on this formula, and
 * engines/parts/bytes/kernel/chance.ts has a copy of it. A cell that needs several draws numbers
 * them from 0 to 255.
 */
export function randomBitsAt(key: number, x: number, y: number, draw = 0): number {
  return hash32(hash32(key ^ y) + Math.imul(x, GOLDEN) + (draw << 24));
}

/** An event with this probability happens when a 32-bit draw is at least the returned threshold. */
export const thresholdFor = (chance: number): number =>
  Math.min(Math.ceil((1 - chance) * 2 ** 32), 2 ** 32 - 1);

/** Returns a number from 0 up to, but not including, 1. */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  // Negative generations, here and in `derivedSeed`, keep these keys apart from those of steps.
  const key = stepKey(seed, -1n);
  let counter = hash32(key);
  return () => {
    counter = (counter + GOLDEN) | 0;
    return hash32(hash32(counter) ^ key) / 2 ** 32;
  };
}

/** The seed for the nth run of an experiment. The first 2^32 of them are all different. */
export const derivedSeed = (seed: number, n: number): number =>
  hash32(stepKey(seed, -2n) + Math.imul(n, GOLDEN));

/** A seed short enough to read off the screen and type again. */
export const randomSeed = (): number => Math.floor(Math.random() * 1_000_000);
