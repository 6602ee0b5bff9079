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
const holds = new Set<NodeJS.Timeout>();
let nextTurn: NodeJS.Immediate | null = null;

function arrangeTurn(): void {
  if (due.size > 0) nextTurn ??= setImmediate(takeTurn);
}

function takeTurn(): void {
  nextTurn = null;
  if (holds.size > 0) return;
  const [action] = due;
  due.delete(action);
  arrangeTurn();
  action?.();
}

/** Keeps the real clock's actions waiting, until this is cancelled or the time has passed. */
export function holdClock(mostMilliseconds: number): Cancel {
  const hold = setTimeout(release, mostMilliseconds);
  holds.add(hold);
  function release(): void {
    clearTimeout(hold);
    holds.delete(hold);
    arrangeTurn();
  }
  return release;
}

export const realClock: Clock = {
  now: () => performance.now(),
  after(milliseconds, action) {
    // A function of its own, since one action may be due twice.
    const turn = (): void => action();
    function queue(): void {
      due.add(turn);
      arrangeTurn();
    }
    const timeout = milliseconds > 0 ? setTimeout(queue, milliseconds) : void queue();
    return () => {
      clearTimeout(timeout);
      due.delete(turn);
    };
  },
};
