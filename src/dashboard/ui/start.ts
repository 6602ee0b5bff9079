// Connects a dashboard to the real terminal, and handles signals, suspension and exit.
import { InputError } from '../../core/errors';
import { sanitiseText } from '../../core/text';
import { realClock } from '../../platform/clock';
import { systemFor } from '../../platform/system';
import { runEditor } from '../../platform/text-editor';
import { startWorldThread } from '../world/thread';
import { Dashboard } from './dashboard';
import { startPainterThread } from './graphics/painter-thread';
import type { Launch } from './launch';
import { HeldErrors } from './terminal/held-errors';
import type { Host } from './terminal/host';
import { Terminal } from './terminal/terminal';

const BAD_INPUT_STATUS = 2;
const CRASH_STATUS = 70;
const DRAIN_TIMEOUT_MS = 1000;
/**
 * Keys such as Ctrl-C signal the whole process group, but are meant for the editor while it runs.
 * The dashboard hears such a signal only after the editor has ended, so it ignores them for this long.
 */
const EDITOR_SIGNAL_MS = 2000;

export function startDashboard(launch: Launch): void {
  const system = systemFor();
  const terminal = new Terminal(system);
  const heldErrors = new HeldErrors(system);
  const printError = (text: string): void => heldErrors.show(`lifeboard: ${text}\n`);
  const host: Host = {
    env: process.env,
    system,
    clock: realClock,
    get size() {
      return terminal.size;
    },
    get isBackedUp() {
      return terminal.isBackedUp;
    },
    write: (text) => terminal.write(text),
    startWorld: startWorldThread,
    startPainter: startPainterThread,
    fail: (error) => end(() => exitAfter(error)),
    editFile(path, then): void {
      dashboard.graphics.releaseTerminal();
      afterDraining(() => then(runEditorInTerminal(path)));
    },
    suspend(): void {
      dashboard.graphics.releaseTerminal();
      afterDraining(suspend);
    },
    quit: () => end(() => process.exit(0)),
  };
  const dashboard = new Dashboard(host, launch);
  let isEnding = false;
  let editorEndedAt = -Infinity;

  /**
   * Runs `action` once pending output has been acknowledged. A later reply would be typed into the
   * shell.
   */
  function afterDraining(action: () => void, deadline = realClock.now() + DRAIN_TIMEOUT_MS): void {
    const isClear = !terminal.isBackedUp && !dashboard.throttle.isAwaitingAck;
    dashboard.throttle.isHeld = true;
    if (isClear || realClock.now() > deadline) action();
    else realClock.after(2, () => afterDraining(action, deadline));
  }

  /** Saves first, because that matters most, and then restores the terminal and exits. */
  function end(exit: () => void, canWait = true): void {
    if (isEnding) return;
    isEnding = true;
    dashboard.close((failure) => {
      const leave = (): void => {
        terminal.leave();
        heldErrors.show();
        for (const note of dashboard.exitNotes) printError(sanitiseText(note));
        if (failure) printError(`not saved: ${sanitiseText(failure)}`);
        exit();
      };
      if (canWait) afterDraining(leave);
      else leave();
    });
  }

  function exitAfter(error: Error): void {
    terminal.leave();
    const isBadInput = error instanceof InputError;
    if (isBadInput) printError(sanitiseText(error.message));
    else printError(`crashed; --resume brings back your last saved world\n${error.stack}`);
    process.exit(isBadInput ? BAD_INPUT_STATUS : CRASH_STATUS);
  }

  /** Shuts down, and then dies of the signal so that the parent process sees the cause. */
  function endBySignal(signal: NodeJS.Signals): void {
    const isFromKey = /INT|QUIT|BREAK/.test(signal);
    if (isFromKey && realClock.now() - editorEndedAt < EDITOR_SIGNAL_MS) return;
    end(() => system.exitWithSignal(signal), signal !== 'SIGHUP');
  }

  function reenterTerminal(): void {
    terminal.enter();
    terminal.remeasure();
    dashboard.throttle.isHeld = false;
    dashboard.refresh();
  }

  function listenForSuspend(): void {
    if (system.hasJobControl) process.on('SIGTSTP', host.suspend);
  }

  /**
   * Stops the whole process group, as Ctrl-Z would, because `npm start` or a pipeline may be part
   * of it.
   */
  function suspend(): void {
    terminal.leave();
    dashboard.throttle.forget();
    process.removeAllListeners('SIGTSTP').kill(0, 'SIGTSTP');
    listenForSuspend();
    reenterTerminal();
  }

  /**
   * Runs the editor synchronously, so that the dashboard reads none of its keys. Ctrl-Z stops both
   * programs.
   */
  function runEditorInTerminal(path: string): string | undefined {
    terminal.leave();
    dashboard.throttle.forget();
    process.removeAllListeners('SIGTSTP');
    const failure = runEditor(system, host.env, path);
    editorEndedAt = realClock.now();
    listenForSuspend();
    reenterTerminal();
    return failure;
  }

  for (const signal of system.endingSignals) process.on(signal, () => endBySignal(signal));
  listenForSuspend();
  process.on('uncaughtException', (error) => {
    if (isEnding) exitAfter(error);
    else end(() => exitAfter(error));
  });
  process.stdout.on('resize', () => dashboard.refresh()).on('error', () => endBySignal('SIGHUP'));
  terminal.input.on('data', (text: string) => dashboard.receive(text));
  terminal.input.on('end', () => endBySignal('SIGHUP')).on('error', () => endBySignal('SIGHUP'));
  terminal.enter();
  dashboard.drawFrame();
}
