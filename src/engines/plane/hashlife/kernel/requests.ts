// Finds or creates many nodes at once. A single lookup misses the processor's cache twice, at the
// hash slot and at the record. So lookups are queued as requests and resolved in short loops with
// no conditional jumps to mispredict, which lets the processor wait for dozens of misses together.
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
  guessNode,
  recordOf,
} from './nodes';

// The offsets of a request's fields. It starts with a branch's children or a leaf's top half.
const BOTTOM: usize = 16;
const DESTINATION: usize = 32;
const HASH: usize = 36;
const SLOT: usize = 40;
const GUESS: usize = 44;
const REQUEST_BYTES: usize = 48;

const REQUESTS = memory.data(<i32>(4 * LARGEST_BATCH * REQUEST_BYTES), 16);
const SINK = memory.data(4, 4);
let requestsEnd = REQUESTS;

/**
 * WebAssembly has no prefetch instruction, so ordinary loads do that job. Storing their value here
 * stops the compiler from removing them.
 */
export function keepLoad(fetched: u32): void {
  store<u32>(SINK, fetched);
}

/** Prefetches the records of the nodes that are listed from `start` to `end`. */
export function prefetchRecords(start: usize, end: usize): void {
  let fetched: u32 = 0;
  for (let at = start; at < end; at += 4) fetched |= load<u32>(recordOf(load<u32>(at)));
  keepLoad(fetched);
}

function enqueue(first: v128, hash: u32, destination: usize): void {
  const at = requestsEnd;
  v128.store(at, first);
  store<usize>(at, destination, DESTINATION);
  store<u32>(at, hash, HASH);
  store<usize>(at, firstSlot(hash), SLOT);
  requestsEnd = at + REQUEST_BYTES;
}

/** Queues a request for the branch with these children, whose node number is to be stored at `destination`. */
export function requestBranch(children: v128, destination: usize): void {
  enqueue(children, branchHash(children), destination);
  // An empty branch is node 0, so its request is removed again.
  store<u32>(destination, 0);
  requestsEnd -= select<usize>(0, REQUEST_BYTES, v128.any_true(children));
}

export function requestLeaf(top: v128, bottom: v128, destination: usize): void {
  v128.store(requestsEnd, bottom, BOTTOM);
  enqueue(top, leafHash(top, bottom), destination);
}

/** Guesses each request's node from the hash slots alone, and prefetches its record. */
function guessNodes(end: usize, kind: u32): void {
  let fetched: u32 = 0;
  for (let at = REQUESTS; at < end; at += REQUEST_BYTES)
    fetched |= load<u32>(load<usize>(at, SLOT));
  for (let at = REQUESTS; at < end; at += REQUEST_BYTES)
    store<u32>(at, guessNode(load<usize>(at, SLOT), load<u32>(at, HASH), kind), GUESS);
  for (let at = REQUESTS; at < end; at += REQUEST_BYTES)
    fetched |= load<u32>(recordOf(load<u32>(at, GUESS)));
  keepLoad(fetched);
}

export function resolveBranches(): void {
  const end = requestsEnd;
  guessNodes(end, BRANCH);
  for (let at = REQUESTS; at < end; at += REQUEST_BYTES) {
    let node = load<u32>(at, GUESS);
    if (v128.any_true(v128.xor(childrenOf(node), v128.load(at)))) node = branch(v128.load(at));
    store<u32>(load<usize>(at, DESTINATION), node);
  }
  requestsEnd = REQUESTS;
}

export function resolveLeaves(): void {
  const end = requestsEnd;
  // The guesses are not used for leaves, but making them brings the records into the cache.
  guessNodes(end, LEAF);
  for (let at = REQUESTS; at < end; at += REQUEST_BYTES)
    store<u32>(load<usize>(at, DESTINATION), leaf(v128.load(at), v128.load(at, BOTTOM)));
  requestsEnd = REQUESTS;
}
