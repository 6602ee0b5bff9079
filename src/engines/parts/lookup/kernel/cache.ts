// Evaluating a rule table is slow, so this file caches the results. (blocks.ts defines block and
// core.)
//
// If the rule has few enough neighbourhoods, an array has a byte for each: its next state plus one,
// or 0 until it is first evaluated. Otherwise a hash table holds the most recently seen blocks.
import { inputCount, nextState, offsetOf } from './rule';

const CACHE_BITS = 14;
/** An entry of the hash table is a block and then, at this offset, its next core. */
const CORE: usize = 16;
const ENTRY_BYTES: usize = 32;
const CACHE = memory.data((<i32>ENTRY_BYTES) << CACHE_BITS, 64);
/** The block that `computeCore` steps. */
const BLOCK = memory.data(16, 16);
/**
 * For each of the rule's inputs: the swizzle indices that extract it from a block for each of the
 * core's four cells, and then its place value in an index of the array.
 */
const PICKS = memory.data(9 * 32, 16);
const WEIGHT: usize = 16;
const PICK_BYTES: usize = 32;

let array: usize = 0;

/** Selects the array, which needs a byte for every combination of states at the rule's inputs. */
export function useArrayCache(address: usize, states: u32): void {
  array = address;
  for (let input: usize = 0, weight: u32 = 1; input < inputCount; input++, weight *= states) {
    // A swizzle index above 15 yields 0, so 0x80 clears the three high bytes of each lane.
    const pick = i32x4.add(i32x4(0, 1, 4, 5), i32x4.splat(0x80808000 + offsetOf(input)));
    v128.store(PICKS + input * PICK_BYTES, pick);
    v128.store(PICKS + input * PICK_BYTES, i32x4.splat(weight), WEIGHT);
  }
}

/**
 * Selects the hash table. An unused entry looks like a cached empty block, so the entry to which
 * that block hashes must be correct from the start.
 */
export function useHashCache(): void {
  v128.store(BLOCK, i32x4.splat(0));
  store<u32>(CACHE, computeCore(), CORE);
}

function computeCore(): u32 {
  let core: u32 = 0;
  for (let cell: usize = 0; cell < 4; cell++)
    core |= nextState(BLOCK + (cell >> 1) * 4 + (cell & 1)) << (8 * cell);
  return core;
}

function coreFromArray(block: v128): u32 {
  let places = i32x4.splat(array);
  for (let pick = PICKS; pick < PICKS + inputCount * PICK_BYTES; pick += PICK_BYTES) {
    const states = i8x16.swizzle(block, v128.load(pick));
    places = i32x4.add(places, i32x4.mul(states, v128.load(pick, WEIGHT)));
  }
  const nw: usize = i32x4.extract_lane(places, 0);
  const ne: usize = i32x4.extract_lane(places, 1);
  const sw: usize = i32x4.extract_lane(places, 2);
  const se: usize = i32x4.extract_lane(places, 3);
  const known =
    (<u32>load<u8>(nw)) |
    ((<u32>load<u8>(ne)) << 8) |
    ((<u32>load<u8>(sw)) << 16) |
    ((<u32>load<u8>(se)) << 24);
  // States are below 128 here, so subtracting 1 sets a byte's top bit only if the byte was 0.
  if (((known - 0x01010101) & 0x80808080) == 0) return known - 0x01010101;
  v128.store(BLOCK, block);
  return computeAndCache(nw, ne, sw, se);
}

function computeAndCache(nw: usize, ne: usize, sw: usize, se: usize): u32 {
  const core = computeCore();
  store<u8>(nw, core + 1);
  store<u8>(ne, (core >> 8) + 1);
  store<u8>(sw, (core >> 16) + 1);
  store<u8>(se, (core >> 24) + 1);
  return core;
}

function coreFromHashTable(block: v128): u32 {
  const hash =
    <u64>i64x2.extract_lane(block, 0) * 0x9e3779b97f4a7c15 +
    <u64>i64x2.extract_lane(block, 1) * 0xc2b2ae3d27d4eb4f;
  const entry = CACHE + <usize>(hash >> (64 - CACHE_BITS)) * ENTRY_BYTES;
  if (v128.any_true(v128.xor(v128.load(entry), block))) {
    v128.store(entry, block);
    v128.store(BLOCK, block);
    store<u32>(entry, computeCore(), CORE);
  }
  return load<u32>(entry, CORE);
}

/** Returns the block's core, one generation later. */
export function nextCore(block: v128): u32 {
  return array != 0 ? coreFromArray(block) : coreFromHashTable(block);
}
