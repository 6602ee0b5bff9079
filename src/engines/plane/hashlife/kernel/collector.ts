// A mark-and-sweep garbage collector for nodes, which runs in short slices. From the start of
// marking to the end of the sweep the hash table is unusable, because its memory holds the stack of
// nodes to visit. Live records stay readable. The memo holds only weak references: memo-rehash.ts
// drops the entries that refer to a dead node.
//
// A node is marked when its kind byte holds the current `stamp`, so changing the stamp unmarks
// every node at once. nodes.ts describes the kind bytes, the records and the hash table's slots.
import {
  BATCH,
  FRAME_BELOW,
  NEXT_OPEN,
  OPEN_END,
  PART_COUNT,
  partsOf,
  QUERY_BYTES,
  UNKNOWN,
} from './frames';
import {
  BRANCH,
  insert,
  FAST_RESULT,
  forgetFreeRecords,
  FREE,
  KIND_BITS,
  kinds,
  hashOf,
  firstSlot,
  nextStamp,
  recordOf,
  release,
  slots,
  slotsEnd,
  SLOW_RESULT,
  stamp,
  untouched,
} from './nodes';
import { quadOf } from './results';
import { topFrame } from './step';

const FETCH_AHEAD: u32 = 128;
const SLOTS_AHEAD = memory.data(FETCH_AHEAD * 4, 4);

/** The top of the stack of branches to visit, which starts at `slots`. */
let toVisit: usize = 0;
let keepsResults = false;
let marked: u32 = 0;
let clearedUpTo: usize = 0;
let sweptDownTo: u32 = 0;

export function isMarked(node: u32): bool {
  const kind = <u32>load<u8>(kinds + node);
  return node == 0 || (kind != FREE && (kind & ~KIND_BITS) == stamp);
}

export function areMarked(quad: v128): bool {
  return (
    isMarked(i32x4.extract_lane(quad, 0)) &&
    isMarked(i32x4.extract_lane(quad, 1)) &&
    isMarked(i32x4.extract_lane(quad, 2)) &&
    isMarked(i32x4.extract_lane(quad, 3))
  );
}

function mark(node: u32): void {
  if (isMarked(node)) return;
  const kind = load<u8>(kinds + node) & KIND_BITS;
  store<u8>(kinds + node, stamp | kind);
  marked++;
  if (kind != BRANCH) return;
  store<u32>(toVisit, node);
  toVisit += 4;
}

function markAll(quad: v128): void {
  mark(i32x4.extract_lane(quad, 0));
  mark(i32x4.extract_lane(quad, 1));
  mark(i32x4.extract_lane(quad, 2));
  mark(i32x4.extract_lane(quad, 3));
}

/** Marks the roots of the collection: the pattern's tree and every node of the step in progress. */
export function beginMarking(root: u32, withResults: bool): void {
  nextStamp();
  toVisit = slots;
  keepsResults = withResults;
  marked = 0;
  mark(root);
  for (let frame = topFrame; frame != 0; frame = load<usize>(frame, FRAME_BELOW)) {
    const parts = partsOf(frame);
    for (let at = frame + BATCH; at < parts + load<usize>(frame, PART_COUNT) * 4; at += 4)
      if (load<u32>(at) != UNKNOWN) mark(load<u32>(at));
    const end = load<usize>(frame, OPEN_END);
    for (let at = load<usize>(frame, NEXT_OPEN); at < end; at += QUERY_BYTES)
      markAll(quadOf(v128.load(at)));
  }
}

/** Visits up to `portion` nodes, and returns true when marking is complete. */
export function markSome(portion: i32): bool {
  for (; portion > 0 && toVisit > slots; portion--) {
    toVisit -= 4;
    const record = recordOf(load<u32>(toVisit));
    markAll(v128.load(record));
    if (!keepsResults) continue;
    mark(resultAt(record + FAST_RESULT));
    mark(resultAt(record + SLOW_RESULT));
  }
  return toVisit == slots;
}

export function markedCount(): u32 {
  return marked;
}

/** Reads a result cached in a record, where it is stored plus one. Returns node 0 for none. */
function resultAt(address: usize): u32 {
  return max<u32>(load<u32>(address), 1) - 1;
}

export function beginSweeping(): void {
  clearedUpTo = slots;
  sweptDownTo = untouched;
  forgetFreeRecords();
}

/** Prefetches the hash slots of the next few nodes, so that their cache misses overlap. */
function prefetchSlots(first: u32): void {
  for (let n: u32 = 0; n < FETCH_AHEAD; n++) {
    const kind = load<u8>(kinds + first + n) & KIND_BITS;
    store<usize>(
      SLOTS_AHEAD + n * 4,
      select<usize>(firstSlot(hashOf(first + n, kind)), slots, isMarked(first + n)),
    );
  }
  let fetched: u32 = 0;
  for (let n: u32 = 0; n < FETCH_AHEAD; n++) fetched |= load<u32>(load<usize>(SLOTS_AHEAD + n * 4));
  // Storing the value stops the compiler from removing the loads.
  store<u32>(SLOTS_AHEAD, fetched);
}

/**
 * Does a slice of freeing unmarked nodes and rehashing the rest. Returns true when it is complete.
 * `afterMarking` is false when the store has only grown, so that every node is still marked.
 */
export function sweepSome(portion: u32, afterMarking: bool): bool {
  if (clearedUpTo < slotsEnd) {
    const bytes = min<usize>(portion * 64, slotsEnd - clearedUpTo);
    memory.fill(clearedUpTo, 0, bytes);
    clearedUpTo += bytes;
    return false;
  }
  for (; portion > 0 && sweptDownTo > 1; portion--) {
    if (sweptDownTo % FETCH_AHEAD == 0) prefetchSlots(sweptDownTo - FETCH_AHEAD);
    const node = --sweptDownTo;
    if (!isMarked(node)) {
      release(node);
      continue;
    }
    const kind = load<u8>(kinds + node) & KIND_BITS;
    insert(node, kind);
    if (kind != BRANCH || !afterMarking) continue;
    const record = recordOf(node);
    if (!isMarked(resultAt(record + FAST_RESULT))) store<u32>(record, 0, FAST_RESULT);
    if (!isMarked(resultAt(record + SLOW_RESULT))) store<u32>(record, 0, SLOW_RESULT);
  }
  return sweptDownTo == 1;
}
