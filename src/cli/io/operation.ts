// Runs an operation for a subcommand. Its progress, notes and warnings go to standard error, and a
// signal such as Ctrl-C stops it at a point where it can still save what it has.
import { formatThousands } from '../../core/numbers';
import type { Work } from '../../core/work';
import type { OperationContext, Progress, Reporter } from '../../operations/operation';
import { stdout } from '../../platform/text-output';
import { printMessage, stderrIsTerminal, writeToStderr } from './output';
import { trapSignals } from './signals';

/** Signals are handled, and the progress line is redrawn, at about this interval. */
const REFRESH_MILLISECONDS = 50;
/** Progress appears only after this delay, so that quick commands do not flicker. */
const PROGRESS_DELAY_MILLISECONDS = 500;
const CLEAR_LINE = '\r\x1b[K';

/** Prints notes and warnings, but no progress. This suits steps that take no time. */
export const messageReporter = {
  note: printMessage,
  warn: (message: string, file?: string): void =>
    printMessage(`${file ? `${file}: ` : ''}warning: ${message}`),
} satisfies Reporter;

/** Runs an async operation. A signal aborts its `AbortSignal`, with `Interrupted` as the reason. */
export async function runAsync<Result>(
  start: (context: OperationContext & { signal: AbortSignal }) => Promise<Result>,
): Promise<Result> {
  const line = new ProgressLine();
  const { signal, release } = trapSignals();
  // Results that do not go to a file may end up on the same screen as the progress line.
  if (!stdout.isFile()) stdout.beforeFlush = (): void => line.clear();
  try {
    const result = await start({
      signal,
      progress: (progress) => line.show(progress),
      note(message) {
        line.clear();
        messageReporter.note(message);
      },
      warn(message, file) {
        line.clear();
        messageReporter.warn(message, file);
      },
    });
    line.clear();
    const warnings = (result as { warnings?: readonly string[] } | undefined)?.warnings ?? [];
    for (const warning of warnings) messageReporter.warn(warning);
    return result;
  } finally {
    line.clear();
    stdout.beforeFlush = undefined;
    release();
  }
}

/** Runs an operation that is a generator. A signal is thrown into it, as `Interrupted`. */
export function runWork<Result>(start: (reporter: Reporter) => Work<Result>): Promise<Result> {
  return runAsync(async (context) => {
    const { signal } = context;
    const work = start(context);
    let step = work.next();
    let lastPause = performance.now();
    let isInterrupted = false;
    while (!step.done) {
      if (performance.now() - lastPause >= REFRESH_MILLISECONDS) {
        await receiveSignals();
        lastPause = performance.now();
      }
      // The error is thrown only once, so that the operation can go on to save its results.
      step = signal.aborted && !isInterrupted ? work.throw(signal.reason) : work.next();
      isInterrupted = signal.aborted;
    }
    await receiveSignals();
    signal.throwIfAborted();
    return step.value;
  });
}

/** Node reads signals between two rounds of immediates, and this may run just before the first. */
const receiveSignals = (): Promise<void> =>
  new Promise((resolve) => setImmediate(() => setImmediate(resolve)));

/** A line on the terminal that is redrawn to show how far an operation has come. */
class ProgressLine {
  private readonly startTime = performance.now();
  private isVisible = false;
  private lastDrawTime = 0;
  private hasShownHint = false;

  show({ text, fraction, hint }: Progress): void {
    const now = performance.now();
    if (this.isVisible && now - this.lastDrawTime < REFRESH_MILLISECONDS) return;
    if (now - this.startTime < PROGRESS_DELAY_MILLISECONDS || !stderrIsTerminal()) return;
    if (hint && !this.hasShownHint) {
      this.clear();
      printMessage(`note: ${hint}`);
      this.hasShownHint = true;
    }
    const estimate = fraction === undefined ? '' : describeFraction(fraction, now - this.startTime);
    const line = `${text}${estimate} (Ctrl-C stops)`;
    writeToStderr(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    this.isVisible = true;
    this.lastDrawTime = now;
  }

  clear(): void {
    if (this.isVisible) writeToStderr(CLEAR_LINE);
    this.isVisible = false;
  }
}

/** For example `, 40%, about 3 min left`. */
function describeFraction(fraction: number, elapsedMilliseconds: number): string {
  const percent = `, ${Math.floor(100 * fraction)}%`;
  if (fraction === 0) return percent;
  const seconds = ((elapsedMilliseconds / 1000) * (1 - fraction)) / fraction;
  const [unitSeconds, unit] = seconds < 100 ? [1, 's'] : seconds < 6000 ? [60, 'min'] : [3600, 'h'];
  return `${percent}, about ${formatThousands(Math.ceil(seconds / unitSeconds))} ${unit} left`;
}
