// Results are kept in a node's record, plus one so that 0 means unknown. The full-speed one holds
// for every step size that is large enough; the slow one is kept with its exponent.
import { FAST_RESULT, recordOf, SLOW_EXPONENT, SLOW_RESULT } from './nodes';

/** The step in flight is of 2^exponent generations. */
export let exponent = 0;

export function setExponent(value: i32): void {
  exponent = value;
}

export function isFullSpeed(level: i32): bool {
  return exponent >= level - 2;
}

/** The node's result plus one, or 0. */
export function recall(node: u32, level: i32): u32 {
  const record = recordOf(node);
  const isEmpty = <u32>(node == 0);
  if (isFullSpeed(level)) return load<u32>(record, FAST_RESULT) | isEmpty;
  const isCurrent = load<i32>(record, SLOW_EXPONENT) == exponent;
  return select<u32>(load<u32>(record, SLOW_RESULT), 0, isCurrent) | isEmpty;
}

export function remember(node: u32, level: i32, result: u32): void {
  const record = recordOf(node);
  if (isFullSpeed(level)) {
    store<u32>(record, result + 1, FAST_RESULT);
  } else {
    store<u32>(record, result + 1, SLOW_RESULT);
    store<i32>(record, exponent, SLOW_EXPONENT);
  }
}
