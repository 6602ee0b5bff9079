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

/** On exit, Node resets any terminal that is still open, and crashes if that terminal has gone. */
function closeTerminal(): void {
  for (const stream of [0, 1, 2]) if (fstatSync(stream).isCharacterDevice()) closeSync(stream);
}
