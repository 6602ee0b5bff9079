// Finds many nodes at once. One look-up misses the cache twice, at the slot and at the record.
// In short loops with no branches to mispredict, the processor waits for dozens of misses together.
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

const REQUESTS = memory.data(<i32>(4 * LARGEST_BATCH * REQUEST_BYTES), 16);
const SINK = memory.data(4, 4);
let requestsEnd = REQUESTS;

/** WebAssembly has no prefetch, and a load that is not used would be optimised away. */
export function keep(fetched: u32): void {
  store<u32>(SINK, fetched);
}

/** Brings into the cache the records of the nodes that are listed from `start` to `end`. */
export function fetchRecords(start: usize, end: usize): void {
  let fetched: u32 = 0;
  for (let at = start; at < end; at += 4) fetched |= load<u32>(recordOf(load<u32>(at)));
  keep(fetched);
}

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
  // Empty space is answered here, and the request taken back.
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
  keep(fetched);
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
