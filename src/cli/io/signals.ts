// Signals from Ctrl-C, `kill` or a closed terminal are trapped while an operation runs, so that it
// can stop at a point where no file is half written.
import { closeSync, fstatSync } from 'node:fs';
import { Interrupted } from '../../platform/interruptions';

const SIGNALS = ['SIGHUP', 'SIGINT', 'SIGTERM'] as const;

/** Until `release` is called, a signal aborts the returned `AbortSignal` and not the process. */
export function trapSignals(): { signal: AbortSignal; release: () => void } {
  const controller = new AbortController();
  const abort = (name: NodeJS.Signals): void => controller.abort(new Interrupted(name));
  for (const name of SIGNALS) process.on(name, abort);
  process.off('exit', closeTerminal).on('exit', closeTerminal);
  return {
    signal: controller.signal,
    release: () => SIGNALS.forEach((name) => process.off(name, abort)),
  };
}

export { Interrupted };
const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 } as const;
type Signal = keyof typeof SIGNAL_NUMBERS;

/** Until it is released, a signal does not end the process, but is noted for `check`. */
export class HeldSignals {
  private received?: Signal;
  private readonly note = (signal: Signal): void => {
    this.received ??= signal;
  };

  constructor() {
    for (const signal of Object.keys(SIGNAL_NUMBERS)) process.on(signal, this.note);
    process.off('exit', closeTerminal).on('exit', closeTerminal);
  }

  /** Throws if a signal has come. */
  async check(): Promise<void> {
    // Node reads signals between two rounds of immediates, and we may be just before the first.
    await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
    if (this.received) throw new Interrupted(this.received);
  }

  release(): void {
    for (const signal of Object.keys(SIGNAL_NUMBERS)) process.off(signal, this.note);
  }
}

/** As it exits, Node resets any terminal that is still open, and aborts if that one has gone. */
function closeTerminal(): void {
  for (const stream of [0, 1, 2]) if (fstatSync(stream).isCharacterDevice()) closeSync(stream);
}
