import { max } from '../../../core/numbers';
import type { Work } from '../../../core/work';
import type { Clock } from '../../../platform/clock';
import type { Simulation } from '../simulation';
import { startSlice } from '../slice';

/** How long a jump may spend on plotting every generation before it takes longer strides. */
const CLOSE_LOOK_MS = 150;
/** What the rest of the jump may then cost before the stride doubles again. */
const PATIENCE_MS = 500;
/** It is worth waiting longer for a plot that misses no generation. */
const PATIENCE_FOR_EVERY_GENERATION_MS = 4000;
const MIN_STRIDES = 32n;
/** Strides shorter than this part of the jump would all fall in the plot's first column. */
const MAX_STRIDES = 1n << 16n;

/** The next power of two that covers what one slice has just gained, and at least double. */
function longerStride(stride: bigint, gained: bigint, distance: bigint): bigint {
  const wanted = max(max(2n * stride, gained), distance / MAX_STRIDES);
  let longer = stride;
  while (longer < wanted && longer * MIN_STRIDES < distance) longer *= 2n;
  return longer;
}

/** Runs to a generation, as fast as it can while still drawing a fair plot. */
export function* runToGeneration(simulation: Simulation, clock: Clock, target: bigint): Work {
  const [distance, started] = [target - simulation.generation, clock.now()];
  // Ground that the plot has already can be covered in one stride.
  let stride = target <= simulation.log.end ? max(1n, distance) : 1n;
  while (simulation.generation < target) {
    const [before, sliceStart] = [simulation.generation, clock.now()];
    simulation.advance(target, stride, startSlice(clock));
    const [gained, left] = [simulation.generation - before, target - simulation.generation];
    if (left === 0n) return;
    const projectedMs = gained > 0n ? Number(left / gained) * (clock.now() - sliceStart) : 0;
    const patience = stride === 1n ? PATIENCE_FOR_EVERY_GENERATION_MS : PATIENCE_MS;
    if (projectedMs > patience && clock.now() - started > CLOSE_LOOK_MS)
      stride = longerStride(stride, gained, distance);
    yield;
  }
}
