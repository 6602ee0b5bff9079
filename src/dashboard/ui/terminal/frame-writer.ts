import { EventEmitter } from 'node:events';
import {
  channelsOf,
  isRgb,
  nearestIn,
  type Rgb,
  rgbFrom,
  terminalColourCode,
} from '../../../render/colour';
import { colourInSlot } from '../../../render/text/colour-slots';

export const CLEAR = '\x1b[H\x1b[2J';
const nothing = (): string => '';

/**
 * The terminfo entries that blessed's screen needs for drawing. They work on every xterm-like
 * terminal.
 */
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
 * Colours 16 to 255 are the same on all 256-colour terminals: a 6x6x6 colour cube, then 24 greys.
 */
const FIRST_FIXED = 16;
const cubeLevel = (step: number): number => (step % 6 ? 55 + 40 * (step % 6) : 0);
const FIXED: readonly Rgb[] = [
  ...Array.from({ length: 216 }, (_, n) =>
    rgbFrom([36, 6, 1].map((weight) => cubeLevel(Math.floor(n / weight)))),
  ),
  ...Array.from({ length: 24 }, (_, n) => (8 + 10 * n) * 0x010101),
];

// eslint-disable-next-line no-control-regex
const STYLE_CODE = /\x1b\[[\d;]+m/g;

/**
 * blessed's buffer cannot hold RGB, so it holds slots: indices into a table of colours (see
 * colour-slots.ts). It writes a slot as if it were a palette number. This substitutes the colour.
 */
function resolveColourSlots(code: string, hasRgb: boolean): string {
  return code.replace(/([34])8;5;(\d+)/g, (_, layer: string, slot: string) => {
    const colour = colourInSlot(Number(slot));
    if (!isRgb(colour)) return `${layer}${terminalColourCode(colour)}`;
    if (hasRgb) return `${layer}8;2;${channelsOf(colour).join(';')}`;
    return `${layer}8;5;${FIRST_FIXED + nearestIn(FIXED, colour)}`;
  });
}

/**
 * Replaces blessed's `Program`, and collects the screen's output in a string. The real class
 * misreads modern terminfo files, is slow to compile them, and runs them for every cursor movement.
 */
export class FrameWriter extends EventEmitter {
  readonly tput = XTERM;
  readonly options = {};
  readonly cursorHidden = true;
  cols = 1;
  rows = 1;
  /**
   * Tells blessed that the alternate screen is already on, so that it sets no terminal modes at
   * start-up. `Screen.close` clears it, so that blessed resets none either.
   */
  isAlt = true;
  private written = '';
  private readonly codes = new Map<string, string>();

  constructor(private readonly hasRgb: boolean) {
    super();
  }

  /** Returns what has been written since the last call. */
  take(): string {
    const { written } = this;
    this.written = '';
    return written;
  }

  _write(text: string): void {
    this.written += text.replace(STYLE_CODE, (code) => {
      if (!this.codes.has(code)) this.codes.set(code, resolveColourSlots(code, this.hasRgb));
      return this.codes.get(code) as string;
    });
  }

  clear(): void {
    this.written = CLEAR;
  }

  setupTput(): void {}

  destroy(): void {}
}
