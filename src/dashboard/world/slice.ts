import type { TimeUp } from '../../core/work';
import type { Clock } from '../../platform/clock';

const SLICE_MS = 4;

/** Starts a slice of time: short enough that a request that comes meanwhile is not kept waiting. */
export function startSlice(clock: Clock): TimeUp {
  const end = clock.now() + SLICE_MS;
  return () => clock.now() >= end;
}
