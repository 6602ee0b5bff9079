// A quad of level L can advance at most 2^(L-2) generations, which is called full speed. Its result
// depends on the size of the step only if the step is smaller than that. So a memo key includes a
// code for the speed, and a node's record caches two results: one for full speed, and a slow one
// with its exponent. Both are stored plus one, so that 0 means unknown.
import { FAST_RESULT, recordOf, SLOW_EXPONENT, SLOW_RESULT } from './nodes';

/**
 * A node's index always fits in this many bits, which leaves five bits free in each lane of a key.
 */
const NODE_BITS = 27;
/** A dummy record that absorbs writes to the empty node, which avoids a branch. */
const DUMMY_RECORD = memory.data(32, 16);

/**
 * A special exponent for computing a forecast. Its speed code is the largest, which no step uses.
 */
export const FORECAST = -2;

/** The step in progress advances 2^exponent generations. */
export let exponent = 0;

export function setExponent(value: i32): void {
  exponent = value;
}

export function isFullSpeed(level: i32): bool {
  return exponent >= level - 2;
}

/** Returns the speed code for this level. ORing it with a quad makes the quad's memo key. */
export function speedAt(level: i32): v128 {
  const code = isFullSpeed(level) ? 0 : exponent + 1;
  return i32x4.shl(i32x4(code, code >> 5, code >> 10, 0), NODE_BITS);
}

export function quadOf(key: v128): v128 {
  return v128.and(key, i32x4.splat((1 << NODE_BITS) - 1));
}

/** Returns the result cached in the node's record plus one, or 0 if there is none. */
export function cachedResult(node: u32, isFast: bool): u32 {
  const record = recordOf(node);
  const isEmpty = <u32>(node == 0);
  if (isFast) return load<u32>(record, FAST_RESULT) | isEmpty;
  const isCurrent = load<i32>(record, SLOW_EXPONENT) == exponent;
  return select<u32>(load<u32>(record, SLOW_RESULT), 0, isCurrent) | isEmpty;
}

export function cacheResult(node: u32, isFast: bool, result: u32): void {
  const record = select<usize>(recordOf(node), DUMMY_RECORD, node);
  if (isFast) {
    store<u32>(record, result + 1, FAST_RESULT);
  } else {
    store<u32>(record, result + 1, SLOW_RESULT);
    store<i32>(record, exponent, SLOW_EXPONENT);
  }
}
