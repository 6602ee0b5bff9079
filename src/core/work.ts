/** Long work, written as a generator that yields wherever it can be paused or dropped. */
export type Work<Result = void> = Generator<void, Result, void>;

/** Asked now and then during long work: has this slice of time run out? */
export type TimeUp = () => boolean;

export const NEVER: TimeUp = () => false;

/** Does all of the work at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
