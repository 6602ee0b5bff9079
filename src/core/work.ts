import { throwIfCancelled } from './cancel';

/** Long work, written as a generator that yields wherever it can be paused or dropped. */
export type Work<Result = void> = Generator<void, Result, void>;

/** Asked now and then during long work: has this slice of time run out? */
export type TimeUp = () => boolean;

export const NEVER: TimeUp = () => false;

/** Does some of the work, and more until the time is up. Gives true if it is done. */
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
