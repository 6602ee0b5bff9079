// Finds many branches at once. One look-up misses the cache twice, at the slot and at the record,
// and most of HashLife's time goes on that wait. In short loops with no branches to mispredict,
// the processor waits for dozens of misses together.
import { LARGEST_BATCH } from './frames';
import { branch, branchHash, childrenOf, firstSlot, likelyBranch } from './nodes';

// A request.
const CHILDREN: usize = 0;
const DESTINATION: usize = 16;
const HASH: usize = 20;
const SLOT: usize = 24;
const GUESS: usize = 28;
const REQUEST_BYTES: usize = 32;

const REQUESTS = memory.data(<i32>(5 * LARGEST_BATCH * REQUEST_BYTES), 32);
/** WebAssembly has no prefetch, and a load that is not used would be optimised away. */
const SINK = memory.data(4, 4);
let requestsEnd = REQUESTS;

/** Asks for the branch with these children to be stored at `destination`. */
export function request(children: v128, destination: usize): void {
  const at = requestsEnd;
  const hash = branchHash(children);
  v128.store(at, children, CHILDREN);
  store<usize>(at, destination, DESTINATION);
  store<u32>(at, hash, HASH);
  store<usize>(at, firstSlot(hash), SLOT);
  requestsEnd = at + REQUEST_BYTES;
}

export function answerRequests(): void {
  const end = requestsEnd;
  let fetched: u32 = 0;
  for (let at = REQUESTS; at < end; at += REQUEST_BYTES)
    fetched |= load<u32>(load<usize>(at, SLOT));
  for (let at = REQUESTS; at < end; at += REQUEST_BYTES)
    store<u32>(at, likelyBranch(load<usize>(at, SLOT), load<u32>(at, HASH)), GUESS);
  for (let at = REQUESTS; at < end; at += REQUEST_BYTES)
    fetched |= i32x4.extract_lane(childrenOf(load<u32>(at, GUESS)), 0);
  store<u32>(SINK, fetched);

  for (let at = REQUESTS; at < end; at += REQUEST_BYTES) {
    const children = v128.load(at, CHILDREN);
    let node = load<u32>(at, GUESS);
    if (v128.any_true(v128.xor(childrenOf(node), children))) node = branch(children);
    store<u32>(load<usize>(at, DESTINATION), node);
  }
  requestsEnd = REQUESTS;
}
