import { fitted } from '../core/numbers';
import type { Universe } from '../core/universe';
import type { Work } from '../core/work';
import { asideIsTerminal, showAside } from './output';

const SLICE_MILLISECONDS = 50;
const QUIET_MILLISECONDS = 500;
const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 } as const;
const CLEAR_LINE = '\r\x1b[K';

/** A signal has stopped the work at a point where nothing is half done. */
export class Interrupted extends Error {
  constructor(
    message: string,
    readonly exitStatus: number,
  ) {
    super(message);
  }
}

/** Does work with the event loop let in now and then, so that a signal can end it tidily. */
export async function interruptibly(work: Work, onPause = (): void => {}): Promise<void> {
  let received = 0;
  const listeners = Object.entries(SIGNAL_NUMBERS).map(
    ([signal, number]) => [signal, (): number => (received = number)] as const,
  );
  for (const [signal, listener] of listeners) process.once(signal, listener);
  try {
    for (let lastPause = Date.now(); !work.next().done;) {
      if (Math.abs(Date.now() - lastPause) < SLICE_MILLISECONDS) continue;
      onPause();
      await new Promise(setImmediate);
      if (received) throw new Interrupted('interrupted', 128 + received);
      lastPause = Date.now();
    }
  } finally {
    work.return();
    for (const [signal, listener] of listeners) process.off(signal, listener);
  }
}

/** Advances to `target` in slices. */
export function* advancing(universe: Universe, target: bigint): Work {
  while (universe.generation < target) {
    const end = Date.now() + SLICE_MILLISECONDS;
    universe.advanceTo(target, () => Date.now() >= end);
    yield;
  }
}

/** A line on the terminal that says how far a run has come. Short runs never show it. */
export class Progress {
  private readonly started = Date.now();
  private readonly first: bigint;
  private isShown = false;

  constructor(
    private readonly universe: Universe,
    private readonly target: bigint,
  ) {
    this.first = universe.generation;
  }

  show(): void {
    const elapsed = Date.now() - this.started;
    if (elapsed < QUIET_MILLISECONDS || this.target === this.first || !asideIsTerminal()) return;
    const { generation } = this.universe;
    const percent = (100n * (generation - this.first)) / (this.target - this.first);
    const place = `Generation ${fitted(generation, 17)} of ${fitted(this.target, 17)}`;
    const line = `${place}, ${percent}%, ${Math.floor(elapsed / 1000)} s (Ctrl-C stops)`;
    showAside(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    this.isShown = true;
  }

  clear(): void {
    if (this.isShown) showAside(CLEAR_LINE);
    this.isShown = false;
  }
}
