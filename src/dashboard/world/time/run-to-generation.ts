// A jump runs in strides, and the plot gets one point for each stride. Short strides give a finer
// plot, and long ones are much faster under HashLife, so the stride grows while a jump is slow.
import { max } from '../../../core/numbers';
import type { Work } from '../../../core/work';
import type { Clock } from '../../../platform/clock';
import type { Simulation } from '../simulation';
import { startSlice } from '../slice';

/** A jump keeps its first stride for at least this long, to measure its speed. */
const WARM_UP_MS = 150;
/** The stride grows if the rest of the jump is expected to take longer than this. */
const MAX_WAIT_MS = 500;
/** A plot that misses no generation is worth a longer wait. */
const MAX_WAIT_FOR_EVERY_GENERATION_MS = 4000;
/** The stride stops growing when the jump is down to this many, so that the plot keeps a shape. */
const MIN_STRIDES = 32n;
/** More strides than this would add nothing that the plot could show. */
const MAX_STRIDES = 1n << 16n;

/** Doubles the stride until it covers the generations `gained` in the last time slice. */
function longerStride(stride: bigint, gained: bigint, distance: bigint): bigint {
  const wanted = max(max(2n * stride, gained), distance / MAX_STRIDES);
  let longer = stride;
  while (longer < wanted && longer * MIN_STRIDES < distance) longer *= 2n;
  return longer;
}

/** Runs to a generation as fast as it can while still giving the plot enough points. */
export function* runToGeneration(simulation: Simulation, clock: Clock, target: bigint): Work {
  const distance = target - simulation.generation;
  const started = clock.now();
  // Generations that are already plotted can be crossed in one stride.
  let stride = target <= simulation.log.end ? max(1n, distance) : 1n;
  while (simulation.generation < target) {
    const before = simulation.generation;
    const sliceStart = clock.now();
    simulation.advance(target, stride, startSlice(clock));
    const gained = simulation.generation - before;
    const left = target - simulation.generation;
    if (left === 0n) return;
    const projectedMs = gained > 0n ? Number(left / gained) * (clock.now() - sliceStart) : 0;
    const maxWait = stride === 1n ? MAX_WAIT_FOR_EVERY_GENERATION_MS : MAX_WAIT_MS;
    if (projectedMs > maxWait && clock.now() - started > WARM_UP_MS)
      stride = longerStride(stride, gained, distance);
    yield;
  }
}
