// The memo is a cache from a quad to its result. Classic HashLife stores a result in the quad's
// node, but four in five quads never become part of a pattern. With a separate cache they need no
// node, and a result is one cache miss away instead of two. step.ts defines quad and result, and
// results.ts describes the keys.
//
// A bucket is one cache line: three keys, their three results (plus one, so that 0 means unused),
// and a word that is always 0. Buckets come in pairs. A full bucket overflows into its twin, and
// when both are full an entry is evicted.
import { branchHash } from './nodes';

export const BUCKET_BYTES: usize = 64;
export const WAYS: u32 = 3;
export const RESULTS: usize = 48;

export let memoAddress: usize = 0;
export let bucketCount: u32 = 0;
export let entryCount: u32 = 0;
let wayToEvict: u32 = 0;

/** The number of buckets must be even, and the address a multiple of the size of two buckets. */
export function placeMemo(address: usize, buckets: u32): void {
  memoAddress = address;
  bucketCount = buckets;
  entryCount = 0;
}

/** A larger hash never maps to an earlier bucket, which lets the memo be rehashed in place. */
export function bucketOf(hash: u32): usize {
  return memoAddress + <usize>((<u64>hash * bucketCount) >> 32) * BUCKET_BYTES;
}

function twinOf(bucket: usize): usize {
  return bucket ^ BUCKET_BYTES;
}

/** Returns the key's result plus one, or 0 if the bucket does not hold the key. */
export function findInBucket(bucket: usize, key: v128): u32 {
  const first = i32x4.eq(v128.load(bucket, 0), key);
  const second = i32x4.eq(v128.load(bucket, 16), key);
  const third = i32x4.eq(v128.load(bucket, 32), key);
  // Each comparison is narrowed to one lane, which is all ones if the whole key is equal.
  const lanes = i8x16.narrow_i16x8_s(
    i16x8.narrow_i32x4_s(first, second),
    i16x8.narrow_i32x4_s(third, third),
  );
  const matches = i32x4.bitmask(i32x4.eq(lanes, i32x4.splat(-1)));
  return load<u32>(bucket + ctz(matches | (1 << WAYS)) * 4, RESULTS);
}

/** Returns the bucket's twin if the bucket is full, and otherwise the bucket itself. */
export function overflowOf(bucket: usize): usize {
  return select<usize>(twinOf(bucket), bucket, load<u32>(bucket, RESULTS + (WAYS - 1) * 4));
}

function entriesIn(bucket: usize): u32 {
  return ctz(i32x4.bitmask(i32x4.eq(v128.load(bucket, RESULTS), i32x4.splat(0))));
}

export function addToMemo(key: v128, result: u32): void {
  const home = bucketOf(branchHash(key));
  let bucket = overflowOf(home);
  let way = entriesIn(bucket);
  if (way < WAYS) entryCount++;
  else {
    bucket = home;
    way = wayToEvict = (wayToEvict + 1) % WAYS;
  }
  v128.store(bucket + way * 16, key);
  store<u32>(bucket + way * 4, result + 1, RESULTS);
}
