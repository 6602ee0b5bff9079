// Rehashes the memo in short slices, when it grows or moves to a higher address and after the
// collector has marked. Buckets are processed from the highest down, so no entry overwrites one
// that has yet to be moved. memo.ts describes the memo, which is HashLife's cache of results.
import { areMarked, isMarked } from './collector';
import {
  BUCKET_BYTES,
  bucketCount,
  memoAddress,
  addToMemo,
  placeMemo,
  RESULTS,
  WAYS,
} from './memo';
import { quadOf } from './results';

const BUCKETS_PER_CALL: u32 = 64;
const BUFFER = memory.data(<i32>(BUCKETS_PER_CALL * BUCKET_BYTES), 64);

let oldAddress: usize = 0;
let oldCount: u32 = 0;
let remainingBuckets: u32 = 0;
/** The new buckets from this index up have been cleared, and can take entries. */
let firstCleared: u32 = 0;

export function beginRehashing(address: usize, buckets: u32): void {
  oldAddress = memoAddress;
  oldCount = remainingBuckets = bucketCount;
  firstCleared = buckets;
  placeMemo(address, buckets);
}

function clearDownTo(bucket: u32): void {
  memory.fill(memoAddress + bucket * BUCKET_BYTES, 0, (firstCleared - bucket) * BUCKET_BYTES);
  firstCleared = bucket;
}

/** Copies an old bucket's entries. After marking, it drops those that refer to a dead node. */
function reinsert(bucket: usize, afterMarking: bool): void {
  for (let way: u32 = 0; way < WAYS; way++) {
    const known = load<u32>(bucket + way * 4, RESULTS);
    if (known == 0) return;
    const key = v128.load(bucket + way * 16);
    if (!afterMarking || (areMarked(quadOf(key)) && isMarked(known - 1))) addToMemo(key, known - 1);
  }
}

/** Rehashes a few buckets, and returns true when all are done. */
export function rehashSome(afterMarking: bool): bool {
  const count = min(remainingBuckets, BUCKETS_PER_CALL);
  remainingBuckets -= count;
  memory.copy(BUFFER, oldAddress + remainingBuckets * BUCKET_BYTES, count * BUCKET_BYTES);
  // Buckets are in order of hash, so these entries land no lower than the same fraction of the way
  // through the new memo. That index is rounded down to even, because buckets overflow in pairs.
  clearDownTo(
    remainingBuckets == 0 ? 0 : (<u32>((<u64>remainingBuckets * bucketCount) / oldCount)) & ~1,
  );
  for (let n: u32 = 0; n < count; n++) reinsert(BUFFER + n * BUCKET_BYTES, afterMarking);
  return remainingBuckets == 0;
}
