// Cancelling work from another thread. A `Work` generator can be cancelled wherever it yields. A long
// loop that cannot yield calls `throwIfCancelled` instead.

/** The flag is in shared memory, so that another thread can set it while this one is busy. */
export type CancelFlag = Int32Array;

export class Cancelled extends Error {}

let watched: CancelFlag | null = null;

export const newCancelFlag = (): CancelFlag => new Int32Array(new SharedArrayBuffer(4));
export const requestCancel = (flag: CancelFlag): void => void Atomics.store(flag, 0, 1);
export const isCancelRequested = (flag: CancelFlag): boolean => Atomics.load(flag, 0) !== 0;

export function throwIfCancelled(): void {
  if (watched && isCancelRequested(watched)) throw new Cancelled();
}

/** Runs an action, during which `throwIfCancelled` checks this flag. */
export function withCancelFlag<Result>(flag: CancelFlag | null, action: () => Result): Result {
  const outer = watched;
  watched = flag;
  try {
    return action();
  } finally {
    watched = outer;
  }
}

/** Runs an action that must not be left half done, ignoring any request to cancel meanwhile. */
export const withoutCancellation = <Result>(action: () => Result): Result =>
  withCancelFlag(null, action);
