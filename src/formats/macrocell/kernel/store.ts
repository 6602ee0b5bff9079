// Fills the tables of an ArrayStore, just as core/quadtree/store.ts would, for the host to adopt.

const RECORD_BYTES: usize = 32;
const LEAF_BIT: u32 = 1 << 31;

export let records: usize = 0;
export let hashes: usize = 0;
export let slots: usize = 0;
export let capacity: u32 = 16;
export let count: u32 = 1;

/** Lays out tables that can grow to a capacity of `most`, and gives where they end. */
export function placeStore(start: usize, most: u32): usize {
  records = start;
  hashes = records + most * RECORD_BYTES;
  slots = hashes + most * 4;
  return slots + most * 8;
}

function hashOf(record: usize, isLeaf: bool): u32 {
  let hash: u32 = 0;
  for (let at = record, end = record + (isLeaf ? 32 : 16); at < end; at += 4)
    hash = (hash ^ (hash >> 15) ^ load<u32>(at)) * 0x9e3779b1;
  return ((hash ^ (hash >> 16)) & ~LEAF_BIT) | (isLeaf ? LEAF_BIT : 0);
}

function slotAt(place: u32): usize {
  return slots + (place & (2 * capacity - 1)) * 4;
}

function grow(): void {
  memory.fill(slots, 0, capacity * 8);
  capacity *= 2;
  for (let node: u32 = 1; node < count; node++) {
    let place = load<u32>(hashes + node * 4);
    while (load<u32>(slotAt(place)) != 0) place++;
    store<u32>(slotAt(place), node);
  }
}

/** The node whose record is these two halves. */
export function intern(first: v128, second: v128, isLeaf: bool): u32 {
  if (!v128.any_true(v128.or(first, second))) return 0;
  const record = records + count * RECORD_BYTES;
  v128.store(record, first);
  v128.store(record, second, 16);
  const hash = hashOf(record, isLeaf);
  let place = hash;
  for (let known = load<u32>(slotAt(place)); known != 0; known = load<u32>(slotAt(++place))) {
    if (load<u32>(hashes + known * 4) != hash) continue;
    if (memory.compare(records + known * RECORD_BYTES, record, RECORD_BYTES) == 0) return known;
  }
  const node = count++;
  store<u32>(slotAt(place), node);
  store<u32>(hashes + node * 4, hash);
  if (count == capacity) grow();
  return node;
}
