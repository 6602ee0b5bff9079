import type { TimeUp } from '../../core/work';
import type { Clock } from '../../platform/clock';

const SLICE_MS = 4;

/** Starts a time slice, which is short so that a request arriving meanwhile does not wait long. */
export function startSlice(clock: Clock): TimeUp {
  const end = clock.now() + SLICE_MS;
  return () => clock.now() >= end;
}
