// Looks up many results in the memo at once, so that the cache misses overlap (see requests.ts).
//
// A query names a quad and the address, called a part, where its result must be stored. Queries are
// first written to the QUERIES buffer. Any that miss the memo become the frame's open queries, and
// are computed in batches by the frame above (see frames.ts). `speed` is the code that turns a
// quad into a memo key (see results.ts), and `known` is a result plus one, or 0 for a miss.
import {
  BATCH_SIZE,
  batchSize,
  addToBatch,
  FIRST_WAITING,
  FRAME_BELOW,
  LARGEST_BATCH,
  NEXT_OPEN,
  OPEN_END,
  PART,
  INDEX_ABOVE,
  QUERY_BYTES,
  WAITING_END,
} from './frames';
import { bucketOf, findInBucket, addToMemo, overflowOf } from './memo';
import { branchHash, childrenOf, hashAt } from './nodes';
import { keepLoad } from './requests';
import { quadOf, cachedResult } from './results';

/** Until a query joins a batch, this field holds the address of its memo bucket. */
const BUCKET = INDEX_ABOVE;
export const QUERIES = memory.data(<i32>((9 * LARGEST_BATCH + 1) * QUERY_BYTES), 16);

/** Writes at `at` a query for a quad's result, and returns the address for the next query. */
export function addQuery(at: usize, quad: v128, speed: v128, part: usize): usize {
  v128.store(at, v128.or(quad, speed));
  store<usize>(at, part, PART);
  // A third of all queries are for empty space. Their result is 0, and the next query overwrites
  // them.
  store<u32>(part, 0);
  return at + select<usize>(QUERY_BYTES, 0, v128.any_true(quad));
}

/** Works like `addQuery` for a node, but drops the query if the node's record has the result. */
export function addNodeQuery(at: usize, node: u32, isFast: bool, speed: v128, part: usize): usize {
  const known = cachedResult(node, isFast);
  v128.store(at, v128.or(childrenOf(node), speed));
  store<usize>(at, part, PART);
  store<u32>(part, known - 1);
  return at + select<usize>(0, QUERY_BYTES, known);
}

/** Looks up each buffered query in its first bucket. The misses become the frame's open queries. */
export function lookUpQueries(frame: usize, end: usize): void {
  let fetched: u32 = 0;
  for (let at = QUERIES; at < end; at += QUERY_BYTES)
    store<usize>(at, bucketOf(hashAt(at)), BUCKET);
  for (let at = QUERIES; at < end; at += QUERY_BYTES) fetched |= load<u32>(load<usize>(at, BUCKET));
  let open = load<usize>(frame, OPEN_END);
  for (let at = QUERIES; at < end; at += QUERY_BYTES) {
    const key = v128.load(at);
    const part = load<usize>(at, PART);
    const bucket = load<usize>(at, BUCKET);
    const known = findInBucket(bucket, key);
    store<u32>(part, known - 1);
    v128.store(open, key);
    store<usize>(open, part, PART);
    store<usize>(open, bucket, BUCKET);
    open += select<usize>(0, QUERY_BYTES, known);
  }
  for (let at = load<usize>(frame, OPEN_END); at < open; at += QUERY_BYTES)
    fetched |= load<u32>(overflowOf(load<usize>(at, BUCKET)));
  store<usize>(frame, open, OPEN_END);
  keepLoad(fetched);
}

/**
 * Fills the batch of the frame above from open queries, skipping any that the memo can now resolve.
 */
export function fillBatch(frame: usize, above: usize, largestBatch: usize): void {
  const end = load<usize>(frame, OPEN_END);
  let at = load<usize>(frame, NEXT_OPEN);
  let waiting = at;
  store<usize>(above, 0, BATCH_SIZE);
  store<usize>(above, frame, FRAME_BELOW);
  store<usize>(frame, at, FIRST_WAITING);
  for (; at < end && batchSize(above) < largestBatch; at += QUERY_BYTES) {
    const key = v128.load(at);
    const hash = hashAt(at);
    const bucket = bucketOf(hash);
    const known = findInBucket(bucket, key) | findInBucket(overflowOf(bucket), key);
    const part = load<usize>(at, PART);
    store<u32>(part, known - 1);
    if (known != 0) continue;
    store<usize>(waiting, part, PART);
    store<usize>(waiting, addToBatch(above, quadOf(key), hash), INDEX_ABOVE);
    waiting += QUERY_BYTES;
  }
  store<usize>(frame, waiting, WAITING_END);
  store<usize>(frame, at, NEXT_OPEN);
}

/**
 * Stores a batch's results, which follow its quads in memory. The buckets are prefetched first,
 * because computing the results has pushed them out of the processor's cache.
 */
export function addBatchToMemo(quads: usize, results: usize, speed: v128): void {
  let fetched: u32 = 0;
  for (let quad = quads; quad < results; quad += 16)
    fetched |= load<u32>(bucketOf(branchHash(v128.or(v128.load(quad), speed))));
  keepLoad(fetched);
  for (let quad = quads, at = results; quad < results; quad += 16, at += 4)
    addToMemo(v128.or(v128.load(quad), speed), load<u32>(at));
}

/** Copies the results of the batch above to the parts of the queries that were waiting for them. */
export function resolveWaiting(frame: usize, results: usize): void {
  const end = load<usize>(frame, WAITING_END);
  for (let at = load<usize>(frame, FIRST_WAITING); at < end; at += QUERY_BYTES)
    store<u32>(load<usize>(at, PART), load<u32>(results + load<usize>(at, INDEX_ABOVE) * 4));
}
