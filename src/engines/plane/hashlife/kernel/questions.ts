// Asks the memo for many results at once, so that the cache misses overlap as in requests.ts.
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

/** Until a question is open, it holds its bucket instead of a place. */
const BUCKET = PLACE_ABOVE;
export const ASKED = memory.data(<i32>((9 * LARGEST_BATCH + 1) * QUESTION_BYTES), 16);

/** Asks for a quad's result to be stored in `part`, and gives where the next question goes. */
export function ask(at: usize, quad: v128, speed: v128, part: usize): usize {
  v128.store(at, v128.or(quad, speed));
  store<usize>(at, part, PART);
  // A third of all questions are about empty space. Those are answered here and taken back.
  store<u32>(part, 0);
  return at + select<usize>(QUESTION_BYTES, 0, v128.any_true(quad));
}

/** The same for a node, which may know its own result. */
export function askNode(at: usize, node: u32, isFast: bool, speed: v128, part: usize): usize {
  const known = recall(node, isFast);
  v128.store(at, v128.or(childrenOf(node), speed));
  store<usize>(at, part, PART);
  store<u32>(part, known - 1);
  return at + select<usize>(0, QUESTION_BYTES, known);
}

/** Answers what the memo readily knows of all that was asked. The rest are the frame's open questions. */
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

/** Makes the next batch of the frame above from open questions, unless they have an answer by now. */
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

/** The results follow their quads. Working them out has pushed their buckets out of the cache. */
export function memoriseAll(quads: usize, results: usize, speed: v128): void {
  let fetched: u32 = 0;
  for (let quad = quads; quad < results; quad += 16)
    fetched |= load<u32>(bucketOf(branchHash(v128.or(v128.load(quad), speed))));
  keep(fetched);
  for (let quad = quads, at = results; quad < results; quad += 16, at += 4)
    memorise(v128.or(v128.load(quad), speed), load<u32>(at));
}

/** Gives the waiting questions of a frame their answers, from the results of the batch above. */
export function answerWaiting(frame: usize, results: usize): void {
  const end = load<usize>(frame, WAITING_END);
  for (let at = load<usize>(frame, FIRST_WAITING); at < end; at += QUESTION_BYTES)
    store<u32>(load<usize>(at, PART), load<u32>(results + load<usize>(at, PLACE_ABOVE) * 4));
}
