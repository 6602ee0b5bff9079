// The store of quadtree nodes. Nodes are interned (hash-consed), so equal nodes have the same
// index. The memory is laid out as follows:
//
//   0       the kernel's static data, its stack of frames, and a mosaic's lists
//   NODES   `capacity` records of 32 bytes, laid out as core/quadtree/store.ts describes
//   slots   a hash table with two slots for each record, probed linearly
//   kinds   a byte for each record: leaf or branch, and the last collection that marked it
//   memo    see memo.ts
//
// A slot holds a node's index and, in the remaining bits, a tag made of its kind and part of its
// hash. Most mismatches show in the tag, which saves a cache miss on the record.
import { MOSAIC_LIMIT } from './frames';

export const NODES: usize = MOSAIC_LIMIT;
// The offsets of the results that a branch's record caches (see results.ts).
export const FAST_RESULT: usize = 16;
export const SLOW_RESULT: usize = 20;
export const SLOW_EXPONENT: usize = 24;

export const FREE: u32 = 0;
export const LEAF: u32 = 1;
export const BRANCH: u32 = 2;
export const KIND_BITS: u32 = 3;

let indexBits: u32 = 0;
let indexMask: u32 = 0;
export let capacity: u32 = 0;
export let slots: usize = 0;
export let slotsEnd: usize = 0;
export let kinds: usize = 0;
/** Records from here on have never been used. */
export let untouched: u32 = 1;
export let freeCount: u32 = 0;
/**
 * Identifies the latest collection. Every live node has it in the high six bits of its kind byte.
 */
export let stamp: u32 = 0;
/** Free records are chained through their first word. */
let firstFree: u32 = 0;

export function recordOf(node: u32): usize {
  return NODES + (node << 5);
}

export function childrenOf(node: u32): v128 {
  return v128.load(node << 5, NODES);
}

/**
 * Moves the tables up to make room for this many records, which must be an even number. The hash
 * table must then be rebuilt.
 */
export function setCapacity(records: u32): void {
  slots = recordOf(records);
  slotsEnd = slots + records * 8;
  memory.copy(slotsEnd, kinds, capacity);
  kinds = slotsEnd;
  capacity = records;
  indexBits = 32 - clz(records - 1);
  indexMask = (1 << indexBits) - 1;
}

export function nextStamp(): void {
  stamp = (stamp + 4) & 0xff;
}

export function forgetFreeRecords(): void {
  firstFree = 0;
  freeCount = capacity - untouched;
}

export function release(node: u32): void {
  store<u8>(kinds + node, FREE);
  store<u32>(recordOf(node), firstFree);
  firstFree = node;
  freeCount++;
}

export function branchHash(children: v128): u32 {
  return pairsHash(i64x2.extract_lane(children, 0), i64x2.extract_lane(children, 1));
}

/** Equals `branchHash` of the four nodes at an address, but takes fewer instructions. */
export function hashAt(address: usize): u32 {
  return pairsHash(load<u64>(address), load<u64>(address, 8));
}

function pairsHash(north: u64, south: u64): u32 {
  return <u32>((north * 0x9e3779b97f4a7c15 + south * 0xc2b2ae3d27d4eb4f) >> 32);
}

export function leafHash(top: v128, bottom: v128): u32 {
  const sum =
    <u64>i64x2.extract_lane(top, 0) * 0x9e3779b97f4a7c15 +
    rotl<u64>(<u64>i64x2.extract_lane(top, 1) * 0xc2b2ae3d27d4eb4f, 16) +
    rotl<u64>(<u64>i64x2.extract_lane(bottom, 0) * 0x165667b19e3779f9, 32) +
    rotl<u64>(<u64>i64x2.extract_lane(bottom, 1) * 0xd6e8feb86659fd93, 48);
  return <u32>(((sum ^ (sum >> 32)) * 0x9e3779b97f4a7c15) >> 32);
}

/** Probing starts at a multiple of four slots, so that one vector load reads the first four. */
export function firstSlot(hash: u32): usize {
  return slots + <usize>((<u64>hash * capacity) >> 33) * 16;
}

function nextSlot(slot: usize): usize {
  return slot + 4 == slotsEnd ? slots : slot + 4;
}

function tagOf(hash: u32, kind: u32): u32 {
  return ((hash << 1) | (kind & LEAF)) << indexBits;
}

function create(slot: usize, tag: u32, kind: u32, first: v128, second: v128): u32 {
  let node = firstFree;
  if (node != 0) firstFree = load<u32>(recordOf(node));
  else node = untouched++;
  freeCount--;
  store<u32>(slot, tag | node);
  store<u8>(kinds + node, stamp | kind);
  v128.store(recordOf(node), first);
  v128.store(recordOf(node), second, 16);
  return node;
}

/** Finds or creates the branch with these four children. The caller must ensure a free record. */
export function branch(children: v128): u32 {
  if (!v128.any_true(children)) return 0;
  const hash = branchHash(children);
  const tag = tagOf(hash, BRANCH);
  let slot = firstSlot(hash);
  for (let entry = load<u32>(slot); entry != 0; entry = load<u32>(slot)) {
    const node = entry ^ tag;
    if (node <= indexMask && !v128.any_true(v128.xor(childrenOf(node), children))) return node;
    slot = nextSlot(slot);
  }
  return create(slot, tag, BRANCH, children, i32x4.splat(0));
}

/**
 * Returns the first node with a matching tag in the four slots from `slot`, or 0 if there is none.
 */
export function guessNode(slot: usize, hash: u32, kind: u32): u32 {
  const entries = v128.xor(v128.load(slot), i32x4.splat(tagOf(hash, kind)));
  const fits = i32x4.bitmask(i32x4.eq(i32x4.shr_u(entries, indexBits), i32x4.splat(0)));
  return select<u32>(load<u32>(slot + ctz(fits | 16) * 4) & indexMask, 0, fits != 0);
}

/** Finds or creates the leaf with these rows. Each of the two vectors holds eight rows. */
export function leaf(top: v128, bottom: v128): u32 {
  if (!v128.any_true(v128.or(top, bottom))) return 0;
  const hash = leafHash(top, bottom);
  const tag = tagOf(hash, LEAF);
  let slot = firstSlot(hash);
  for (let entry = load<u32>(slot); entry != 0; entry = load<u32>(slot)) {
    const node = entry ^ tag;
    if (node <= indexMask) {
      if (!v128.any_true(v128.or(v128.xor(topOf(node), top), v128.xor(bottomOf(node), bottom))))
        return node;
    }
    slot = nextSlot(slot);
  }
  return create(slot, tag, LEAF, top, bottom);
}

export function topOf(leaf: u32): v128 {
  return v128.load(leaf << 5, NODES);
}

export function bottomOf(leaf: u32): v128 {
  return v128.load(leaf << 5, NODES + 16);
}

/** Computes both kinds of hash and selects one, because an `if` would often be mispredicted. */
export function hashOf(node: u32, kind: u32): u32 {
  return select<u32>(
    leafHash(topOf(node), bottomOf(node)),
    branchHash(childrenOf(node)),
    kind == LEAF,
  );
}

/** Inserts a node that is known not to be in the hash table. */
export function insert(node: u32, kind: u32): void {
  const hash = hashOf(node, kind);
  let slot = firstSlot(hash);
  while (emptySlotsFrom(slot) == 0) slot = nextSlot(slot + 12);
  store<u32>(slot + ctz(emptySlotsFrom(slot)) * 4, tagOf(hash, kind) | node);
}

/** Returns a bit for each of four consecutive slots that is empty. */
function emptySlotsFrom(slot: usize): i32 {
  return i32x4.bitmask(i32x4.eq(v128.load(slot), i32x4.splat(0)));
}
