/** The SplitMix64 hash, in which each bit of the result depends on every bit of the input. */
export function scramble(word: u64): u64 {
  word += 0x9e3779b97f4a7c15;
  word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
  word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
  return word ^ (word >> 31);
}
