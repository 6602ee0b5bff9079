export type Cancel = () => void;

/** A source of time and timers. Tests substitute a fake clock, so that they never have to sleep. */
export interface Clock {
  /** The current time in milliseconds, from an arbitrary starting point. */
  now(): number;
  /** Schedules an action. Even with no delay, pending input is handled before the action runs. */
  after(milliseconds: number, action: () => void): Cancel;
}

export const realClock: Clock = {
  now: () => performance.now(),
  after(milliseconds, action) {
    if (milliseconds > 0) {
      const timeout = setTimeout(action, milliseconds);
      return () => clearTimeout(timeout);
    }
    const immediate = setImmediate(action);
    return () => clearImmediate(immediate);
  },
};
