// A result depends on the size of the step, unless that is large enough for full speed. So a key
// of the memo carries the exponent, and a node keeps two results of its own, each plus one: the
// full-speed one, and a slow one with its exponent.
import { FAST_RESULT, recordOf, SLOW_EXPONENT, SLOW_RESULT } from './nodes';

/** No memory holds more records than this, which leaves five bits of each lane of a key free. */
const NODE_BITS = 27;
/** Takes the writes that are meant for the empty node. */
const SCRAP = memory.data(32, 16);

/** In place of an exponent. Its code in a key is the largest, which no step has. */
export const FORECAST = -2;

/** The step in flight is of 2^exponent generations. */
export let exponent = 0;

export function setExponent(value: i32): void {
  exponent = value;
}

export function isFullSpeed(level: i32): bool {
  return exponent >= level - 2;
}

/** A quad of this level and its speed, or-ed together, make its key. */
export function speedAt(level: i32): v128 {
  const code = isFullSpeed(level) ? 0 : exponent + 1;
  return i32x4.shl(i32x4(code, code >> 5, code >> 10, 0), NODE_BITS);
}

export function quadOf(key: v128): v128 {
  return v128.and(key, i32x4.splat((1 << NODE_BITS) - 1));
}

/** The node's result plus one, or 0. */
export function recall(node: u32, isFast: bool): u32 {
  const record = recordOf(node);
  const isEmpty = <u32>(node == 0);
  if (isFast) return load<u32>(record, FAST_RESULT) | isEmpty;
  const isCurrent = load<i32>(record, SLOW_EXPONENT) == exponent;
  return select<u32>(load<u32>(record, SLOW_RESULT), 0, isCurrent) | isEmpty;
}

export function remember(node: u32, isFast: bool, result: u32): void {
  const record = select<usize>(recordOf(node), SCRAP, node);
  if (isFast) {
    store<u32>(record, result + 1, FAST_RESULT);
  } else {
    store<u32>(record, result + 1, SLOW_RESULT);
    store<i32>(record, exponent, SLOW_EXPONENT);
  }
}
