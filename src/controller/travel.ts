import { fitted, max } from '../core/numbers';
import type { Work } from '../core/work';
import type { Clock } from '../platform/clock';
import type { Simulation } from './simulation';
import { startSlice, type Task } from './tasks';

/** How long a jump may spend on plotting every generation before it takes longer strides. */
const CLOSE_LOOK_MS = 150;
/** What the rest of the jump may then cost before the stride doubles again. */
const PATIENCE_MS = 500;
const FEWEST_STRIDES = 32n;

/** Goes to a generation, earlier or later, as fast as it can while still drawing a fair plot. */
export function travel(simulation: Simulation, clock: Clock, target: bigint): Task {
  simulation.approach(target);
  const [from, started] = [simulation.generation, clock.now()];
  const distance = target - from;

  function* work(): Work {
    // Ground that the plot has already can be covered in one stride.
    let stride = target <= simulation.log.end ? max(1n, distance) : 1n;
    while (simulation.generation < target) {
      const [before, sliceStart] = [simulation.generation, clock.now()];
      simulation.advance(target, stride, startSlice(clock));
      const [gained, left] = [simulation.generation - before, target - simulation.generation];
      const isSlow =
        gained > 0n && Number(left / gained) * (clock.now() - sliceStart) > PATIENCE_MS;
      if (isSlow && clock.now() - started > CLOSE_LOOK_MS) {
        // Many strides in one slice mean that they are cheap, and can grow by as much.
        const growth = max(2n, gained / stride);
        for (let by = 1n; by < growth && stride * FEWEST_STRIDES < distance; by *= 2n) stride *= 2n;
      }
      if (left > 0n) yield;
    }
  }

  const progress = (): string => {
    const percent = ((simulation.generation - from) * 100n) / distance;
    const seconds = Math.floor((clock.now() - started) / 1000);
    return `To ${fitted(target, 9)}: ${percent}%, ${seconds} s; Esc stops`;
  };
  return { kind: 'travel', work: work(), progress };
}
