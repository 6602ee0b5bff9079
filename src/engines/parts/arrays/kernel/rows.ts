// Reads and hashes rows of cells, stored as bits or as bytes, ignoring the border and the padding.

/** Loads the next 64 bits of a row, and clears any that lie beyond the `bitsLeft` that remain. */
export function wordOfRow(address: usize, bitsLeft: i32): u64 {
  return load<u64>(address) & (bitsLeft >= 64 ? ~(<u64>0) : ((<u64>1) << bitsLeft) - 1);
}

export function mixHash(hash: u64, word: u64): u64 {
  const mixed = (hash ^ word) * 0x9e3779b97f4a7c15;
  return mixed ^ (mixed >> 29) ^ (mixed >> 47);
}

export function hashRows(first: usize, stride: usize, rowBits: i32, rows: i32): u64 {
  let hash: u64 = 1;
  for (let row = 0; row < rows; row++) {
    const start = first + row * stride;
    for (let bit = 0; bit < rowBits; bit += 64)
      hash = mixHash(hash, wordOfRow(start + (bit >> 3), rowBits - bit));
  }
  return hash;
}
