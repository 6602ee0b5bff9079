export type Cancel = () => void;

/** Time as the controller sees it. Tests put in a clock of their own, and never sleep. */
export interface Clock {
  /** In milliseconds. */
  now(): number;
  /** Waiting input is heard before the action runs, even with no delay. */
  after(milliseconds: number, action: () => void): Cancel;
}

/** Node would run all that is due in one go, and a key would wait for a slice and a frame too. */
const due = new Set<() => void>();
let nextTurn: NodeJS.Immediate | null = null;

function takeTurn(): void {
  const [action] = due;
  due.delete(action);
  nextTurn = due.size > 0 ? setImmediate(takeTurn) : null;
  action?.();
}

export const realClock: Clock = {
  now: () => performance.now(),
  after(milliseconds, action) {
    // A function of its own, since one action may be due twice.
    const turn = (): void => action();
    function queue(): void {
      due.add(turn);
      nextTurn ??= setImmediate(takeTurn);
    }
    const timeout = milliseconds > 0 ? setTimeout(queue, milliseconds) : void queue();
    return () => {
      clearTimeout(timeout);
      due.delete(turn);
    };
  },
};
