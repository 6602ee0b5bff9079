import { openSync, writeSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import { InputError } from '../../../core/errors';
import type { Size } from '../../../core/geometry';
import type { System } from '../../../platform/system';

/** The alternate screen, mouse drag reports, SGR mouse encoding and bracketed paste. */
const MODES = [1049, 1002, 1006, 2004];
/**
 * Sets the modes, hides the cursor, and turns off line wrap, which would scroll the screen at its
 * last cell.
 */
const ENTER = `${MODES.map((mode) => `\x1b[?${mode}h`).join('')}\x1b[?25l\x1b[?7l`;
/** Terminates any image that a slow connection cut short, and turns off pixel mouse reports. */
const END_IMAGES = '\x1b\\\x1b[?1016l';
const LEAVE = `${END_IMAGES}\x1b[?2026l\x1b[m\x1b[H\x1b[2J\x1b[?7h\x1b[?25h${MODES.map(
  (mode) => `\x1b[?${mode}l`,
)
  .reverse()
  .join('')}`;

function noTerminal(): InputError {
  return new InputError(
    'the dashboard needs a terminal; without one, use `lifeboard run` (see --help)',
  );
}

/** The real terminal. `enter` sets it up for the dashboard, and `leave` restores it. */
export class Terminal {
  private readonly output = process.stdout;
  private keyboard?: ReadStream;
  private isEntered = false;

  constructor(private readonly system: System) {
    if (!this.output.isTTY) throw noTerminal();
  }

  get size(): Size {
    return { width: this.output.columns || 80, height: this.output.rows || 24 };
  }

  get isBackedUp(): boolean {
    return this.output.writableLength > 0;
  }

  /**
   * The keyboard stream. If a pattern was piped to standard input, the terminal device is opened
   * instead.
   */
  get input(): ReadStream {
    const { path, flags } = this.system.keyboard;
    try {
      return (this.keyboard ??= (
        process.stdin.isTTY ? process.stdin : new ReadStream(openSync(path, flags))
      ).setEncoding('utf8'));
    } catch {
      throw noTerminal();
    }
  }

  write(text: string): void {
    if (this.isEntered) this.output.write(text);
  }

  enter(): void {
    // Node skips setting a mode that it believes is already set, though a shell may have changed it
    // since.
    this.input.setRawMode(false).setRawMode(true);
    this.setBlocking(false);
    this.isEntered = true;
    this.write(ENTER);
  }

  leave(): void {
    if (!this.isEntered) return;
    this.isEntered = false;
    try {
      this.setBlocking(true);
      writeSync(this.output.fd, LEAVE);
      this.input.setRawMode(false);
    } catch {
      // The terminal has closed, so there is nothing to restore.
    }
  }

  /** Makes Node read the size again, because a stopped process misses resize signals. */
  remeasure(): void {
    process.emit('SIGWINCH');
  }

  /**
   * Node normally writes to a terminal synchronously, so a slow connection would freeze the
   * keyboard too.
   */
  private setBlocking(isBlocking: boolean): void {
    Reflect.get(this.output, '_handle')?.setBlocking?.(isBlocking);
  }
}
