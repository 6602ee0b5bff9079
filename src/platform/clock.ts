export type Cancel = () => void;

/** Time as the controller sees it. Tests put in a clock of their own, and never sleep. */
export interface Clock {
  /** In milliseconds. */
  now(): number;
  /** With no delay, the action runs as soon as waiting input has been heard. */
  after(milliseconds: number, action: () => void): Cancel;
}

export const realClock: Clock = {
  now: () => performance.now(),
  after(milliseconds, action) {
    if (milliseconds <= 0) {
      const immediate = setImmediate(action);
      return () => clearImmediate(immediate);
    }
    const timeout = setTimeout(action, milliseconds);
    return () => clearTimeout(timeout);
  },
};
