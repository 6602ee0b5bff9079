import { EventEmitter } from 'node:events';

const CLEAR = '\x1b[H\x1b[2J';
const nothing = (): string => '';

/** All that blessed's screen asks of terminfo in order to draw. Every xterm-like terminal obeys it. */
const XTERM = {
  unicode: true,
  colors: 256,
  strings: { parm_right_cursor: true },
  cup: (row: number, column: number): string => `\x1b[${row + 1};${column + 1}H`,
  cuf: (columns: number): string => `\x1b[${columns}C`,
  // The cursor is hidden, so there is no need to save and restore it.
  sc: nothing,
  rc: nothing,
};

/**
 * Stands in for blessed's Program, and collects what the screen writes. The real one misreads
 * modern terminfo, takes long to compile it, and runs it for every move of the cursor.
 */
export class FrameWriter extends EventEmitter {
  readonly tput = XTERM;
  readonly options = {};
  readonly cursorHidden = true;
  cols = 1;
  rows = 1;
  /** blessed sets no modes if this holds when it starts, and resets none if it fails at the end. */
  isAlt = true;
  private written = '';

  /** Gives what has been written since the last call. */
  take(): string {
    const { written } = this;
    this.written = '';
    return written;
  }

  _write(text: string): void {
    this.written += text;
  }

  clear(): void {
    this.written = CLEAR;
  }

  setupTput(): void {}

  destroy(): void {}
}
