// Looks up many results in the memo at once, so that the cache misses overlap (see requests.ts).
//
// A query names a quad and the address, called a part, where its result must be stored. Queries are
// first written to the QUERIES buffer. Any that miss the memo become the frame's open queries, and
// are computed in batches by the frame above.
import {
  BATCH_SIZE,
  batchSize,
  enrol,
  FIRST_WAITING,
  FRAME_BELOW,
  LARGEST_BATCH,
  NEXT_OPEN,
  OPEN_END,
  PART,
  PLACE_ABOVE,
  QUESTION_BYTES,
  WAITING_END,
} from './frames';
import { bucketOf, lookIn, memorise, overflowOf } from './memo';
import { branchHash, childrenOf, hashAt } from './nodes';
import { keep } from './requests';
import { quadOf, recall } from './results';

/** Until a query joins a batch, this field holds the address of its memo bucket. */
const BUCKET = PLACE_ABOVE;
export const ASKED = memory.data(<i32>((9 * LARGEST_BATCH + 1) * QUESTION_BYTES), 16);

/** Writes at `at` a query for a quad's result, and returns the address for the next query. */
export function ask(at: usize, quad: v128, speed: v128, part: usize): usize {
  v128.store(at, v128.or(quad, speed));
  store<usize>(at, part, PART);
  // A third of all queries are for empty space. Their result is 0, and the next query overwrites
  // them.
  store<u32>(part, 0);
  return at + select<usize>(QUESTION_BYTES, 0, v128.any_true(quad));
}

/** Works like `addQuery` for a node, but drops the query if the node's record has the result. */
export function askNode(at: usize, node: u32, isFast: bool, speed: v128, part: usize): usize {
  const known = recall(node, isFast);
  v128.store(at, v128.or(childrenOf(node), speed));
  store<usize>(at, part, PART);
  store<u32>(part, known - 1);
  return at + select<usize>(0, QUESTION_BYTES, known);
}

/** Looks up each buffered query in its first bucket. The misses become the frame's open queries. */
export function sift(frame: usize, end: usize): void {
  let fetched: u32 = 0;
  for (let at = ASKED; at < end; at += QUESTION_BYTES)
    store<usize>(at, bucketOf(hashAt(at)), BUCKET);
  for (let at = ASKED; at < end; at += QUESTION_BYTES)
    fetched |= load<u32>(load<usize>(at, BUCKET));
  let open = load<usize>(frame, OPEN_END);
  for (let at = ASKED; at < end; at += QUESTION_BYTES) {
    const key = v128.load(at);
    const part = load<usize>(at, PART);
    const bucket = load<usize>(at, BUCKET);
    const known = lookIn(bucket, key);
    store<u32>(part, known - 1);
    v128.store(open, key);
    store<usize>(open, part, PART);
    store<usize>(open, bucket, BUCKET);
    open += select<usize>(0, QUESTION_BYTES, known);
  }
  for (let at = load<usize>(frame, OPEN_END); at < open; at += QUESTION_BYTES)
    fetched |= load<u32>(overflowOf(load<usize>(at, BUCKET)));
  store<usize>(frame, open, OPEN_END);
  keep(fetched);
}

/**
 * Fills the batch of the frame above from open queries, skipping any that the memo can now resolve.
 */
export function gather(frame: usize, above: usize, largestBatch: usize): void {
  const end = load<usize>(frame, OPEN_END);
  let at = load<usize>(frame, NEXT_OPEN);
  let waiting = at;
  store<usize>(above, 0, BATCH_SIZE);
  store<usize>(above, frame, FRAME_BELOW);
  store<usize>(frame, at, FIRST_WAITING);
  for (; at < end && batchSize(above) < largestBatch; at += QUESTION_BYTES) {
    const key = v128.load(at);
    const hash = hashAt(at);
    const bucket = bucketOf(hash);
    const known = lookIn(bucket, key) | lookIn(overflowOf(bucket), key);
    const part = load<usize>(at, PART);
    store<u32>(part, known - 1);
    if (known != 0) continue;
    store<usize>(waiting, part, PART);
    store<usize>(waiting, enrol(above, quadOf(key), hash), PLACE_ABOVE);
    waiting += QUESTION_BYTES;
  }
  store<usize>(frame, waiting, WAITING_END);
  store<usize>(frame, at, NEXT_OPEN);
}

/**
 * Stores a batch's results, which follow its quads in memory. The buckets are prefetched first,
 * because computing the results has pushed them out of the processor's cache.
 */
export function memoriseAll(quads: usize, results: usize, speed: v128): void {
  let fetched: u32 = 0;
  for (let quad = quads; quad < results; quad += 16)
    fetched |= load<u32>(bucketOf(branchHash(v128.or(v128.load(quad), speed))));
  keep(fetched);
  for (let quad = quads, at = results; quad < results; quad += 16, at += 4)
    memorise(v128.or(v128.load(quad), speed), load<u32>(at));
}

/** Copies the results of the batch above to the parts of the queries that were waiting for them. */
export function answerWaiting(frame: usize, results: usize): void {
  const end = load<usize>(frame, WAITING_END);
  for (let at = load<usize>(frame, FIRST_WAITING); at < end; at += QUESTION_BYTES)
    store<u32>(load<usize>(at, PART), load<u32>(results + load<usize>(at, PLACE_ABOVE) * 4));
}
