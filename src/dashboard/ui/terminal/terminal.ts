import { openSync, writeSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import { InputError } from '../../../core/errors';
import type { Size } from '../../../core/geometry';
import type { System } from '../../../platform/system';

/** The alternate screen, mouse drags, wide mouse reports and marked pastes. */
const MODES = [1049, 1002, 1006, 2004];
/** With no cursor, and no wrapping, which would scroll the screen at its last cell. */
const ENTER = `${MODES.map((mode) => `\x1b[?${mode}h`).join('')}\x1b[?25l\x1b[?7l`;
/** On a slow link an image may be cut short, before the mouse was told to stop counting pixels. */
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

/** The real terminal: taking it over, and always giving it back. */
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

  /** When a pattern was piped in, the keys come from the terminal itself. */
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
    // Node skips a mode that it believes is set, though a shell may have changed it since.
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
      // The terminal has gone, and with it anything to restore.
    }
  }

  /** The size may have changed while the process was stopped and heard nothing of it. */
  remeasure(): void {
    process.emit('SIGWINCH');
  }

  /** Node writes to a terminal synchronously, so a slow link would freeze the keyboard too. */
  private setBlocking(isBlocking: boolean): void {
    Reflect.get(this.output, '_handle')?.setBlocking?.(isBlocking);
  }
}
