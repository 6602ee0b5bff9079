import { throwIfCancelled } from './cancel';

/** Long work, written as a generator that yields wherever it can be paused or cancelled. */
export type Work<Result = void> = Generator<void, Result, void>;

/** Long work calls this regularly, to learn whether its time slice has run out. */
export type TimeUp = () => boolean;

export const NEVER: TimeUp = () => false;

/** Runs at least one step of the work, and goes on until the time is up. Returns true if it is done. */
export function workUntil(work: Work<unknown>, timeUp: TimeUp): boolean {
  while (!work.next().done) if (timeUp()) return false;
  return true;
}

/** Does all of the work at once. */
export function runToCompletion<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    throwIfCancelled();
  }
}
