import { formatThousands, formatToWidth } from '../../core/numbers';
import type { Universe } from '../../core/universe';
import type { Work } from '../../core/work';
import { asideIsTerminal, showAside, tell } from './output';
import { HeldSignals } from './signals';

const SLICE_MILLISECONDS = 50;
const QUIET_MILLISECONDS = 500;
const CLEAR_LINE = '\r\x1b[K';

/** Does work with the event loop let in now and then, so that a signal can end it tidily. */
export async function interruptibly(work: Work, onPause = (): void => {}): Promise<void> {
  const signals = new HeldSignals();
  try {
    for (let lastPause = Date.now(); !work.next().done;) {
      if (Math.abs(Date.now() - lastPause) < SLICE_MILLISECONDS) continue;
      onPause();
      await signals.check();
      lastPause = Date.now();
    }
  } finally {
    work.return();
    signals.release();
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

/** A line on the terminal that says how far some work has come. Short work never shows it. */
export class ProgressLine {
  private readonly started = Date.now();
  private isShown = false;
  private lastShown = 0;

  /** `text` is given the seconds since the start. `note` is printed once, above the line. */
  show(text: (seconds: number) => string, note?: string): void {
    const now = Date.now();
    const isFresh = this.isShown && now - this.lastShown < SLICE_MILLISECONDS;
    if (now - this.started < QUIET_MILLISECONDS || isFresh || !asideIsTerminal()) return;
    if (note && !this.isShown) tell(`note: ${note}`);
    const line = `${text((now - this.started) / 1000)} (Ctrl-C stops)`;
    showAside(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    [this.isShown, this.lastShown] = [true, now];
  }

  clear(): void {
    if (this.isShown) showAside(CLEAR_LINE);
    this.isShown = false;
  }
}

/** `, about 3 min left`, given the share that took these seconds. Nothing until there is a share. */
export function timeLeft(seconds: number, share: number): string {
  if (share === 0) return '';
  const left = (seconds * (1 - share)) / share;
  const [size, unit] = left < 100 ? [1, 's'] : left < 6000 ? [60, 'min'] : [3600, 'h'];
  return `, about ${formatThousands(Math.ceil(left / size))} ${unit} left`;
}

/** How far a run has come. */
export class Progress {
  private readonly line = new ProgressLine();
  private readonly first: bigint;

  constructor(
    private readonly universe: Universe,
    private readonly target: bigint,
    private readonly heading: string,
  ) {
    this.first = universe.generation;
  }

  show(): void {
    if (this.target === this.first) return;
    const { generation, speedHint } = this.universe;
    const percent = (100n * (generation - this.first)) / (this.target - this.first);
    const place = `${this.heading} ${formatToWidth(generation, 17)} of ${formatToWidth(this.target, 17)}`;
    this.line.show((seconds) => `${place}, ${percent}%, ${Math.floor(seconds)} s`, speedHint);
  }

  clear(): void {
    this.line.clear();
  }
}
