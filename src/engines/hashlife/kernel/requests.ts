// Finds many nodes at once. One look-up misses the cache twice, at the slot and at the record,
// and most of HashLife's time goes on that wait. In short loops with no branches to mispredict,
// the processor waits for dozens of misses together.
import { LARGEST_BATCH } from './frames';
import {
  BRANCH,
  branch,
  branchHash,
  childrenOf,
  firstSlot,
  LEAF,
  leaf,
  leafHash,
  likelyNode,
  recordOf,
} from './nodes';

// A request starts with a branch's children, or a leaf's two halves.
const BOTTOM: usize = 16;
const DESTINATION: usize = 32;
const HASH: usize = 36;
const SLOT: usize = 40;
const GUESS: usize = 44;
const REQUEST_BYTES: usize = 48;

const REQUESTS = memory.data(<i32>(5 * LARGEST_BATCH * REQUEST_BYTES), 16);
/** WebAssembly has no prefetch, and a load that is not used would be optimised away. */
const SINK = memory.data(4, 4);
let requestsEnd = REQUESTS;

function enqueue(first: v128, hash: u32, destination: usize): void {
  const at = requestsEnd;
  v128.store(at, first);
  store<usize>(at, destination, DESTINATION);
  store<u32>(at, hash, HASH);
  store<usize>(at, firstSlot(hash), SLOT);
  requestsEnd = at + REQUEST_BYTES;
}

/** Asks for the branch with these children to be stored at `destination`. */
export function requestBranch(children: v128, destination: usize): void {
  enqueue(children, branchHash(children), destination);
  // A third of all requests are for empty space. Those are answered here and taken back.
  store<u32>(destination, 0);
  requestsEnd -= select<usize>(0, REQUEST_BYTES, v128.any_true(children));
}

export function requestLeaf(top: v128, bottom: v128, destination: usize): void {
  v128.store(requestsEnd, bottom, BOTTOM);
  enqueue(top, leafHash(top, bottom), destination);
}

/** Guesses each answer from the slots alone, and brings its record into the cache. */
function guess(end: usize, kind: u32): void {
  let fetched: u32 = 0;
  for (let at = REQUESTS; at < end; at += REQUEST_BYTES)
    fetched |= load<u32>(load<usize>(at, SLOT));
  for (let at = REQUESTS; at < end; at += REQUEST_BYTES)
    store<u32>(at, likelyNode(load<usize>(at, SLOT), load<u32>(at, HASH), kind), GUESS);
  for (let at = REQUESTS; at < end; at += REQUEST_BYTES)
    fetched |= load<u32>(recordOf(load<u32>(at, GUESS)));
  store<u32>(SINK, fetched);
}

export function answerBranches(): void {
  const end = requestsEnd;
  guess(end, BRANCH);
  for (let at = REQUESTS; at < end; at += REQUEST_BYTES) {
    let node = load<u32>(at, GUESS);
    if (v128.any_true(v128.xor(childrenOf(node), v128.load(at)))) node = branch(v128.load(at));
    store<u32>(load<usize>(at, DESTINATION), node);
  }
  requestsEnd = REQUESTS;
}

export function answerLeaves(): void {
  const end = requestsEnd;
  guess(end, LEAF);
  for (let at = REQUESTS; at < end; at += REQUEST_BYTES)
    store<u32>(load<usize>(at, DESTINATION), leaf(v128.load(at), v128.load(at, BOTTOM)));
  requestsEnd = REQUESTS;
}
