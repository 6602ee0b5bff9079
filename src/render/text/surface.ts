// The drawing surface that all of the dashboard's text goes through, and helpers for fitting text.

import { type Box, covers, intersectBoxes } from '../../core/box';
import type { Size } from '../../core/geometry';
import { type Colour, DEFAULT } from '../colour';
import { slotOf } from './colour-slots';
import { glyphsOf, isSimple, takeColumns, textOf, widthOf } from './glyphs';

/** Colours and attributes packed into one number, in the format of blessed's screen buffer. */
export type TextStyle = number;
export const BOLD = 1 << 18;
export const UNDERLINE = 2 << 18;
export const INVERSE = 8 << 18;
export const style = (text: Colour, background: Colour = DEFAULT): TextStyle =>
  (slotOf(text) << 9) | slotOf(background);
const BACKGROUND_BITS = 2 ** 9 - 1;
export const PLAIN = style(DEFAULT);
/** A style that looks plain, but flags the characters that an image may cover. */
export const UNDER_IMAGE = PLAIN | (32 << 18);

export type Span = readonly [text: string, style: TextStyle];
export type Put = (x: number, y: number, character: string, style: TextStyle) => void;

/** The character passed to `Put` for the second column of a wide glyph. */
export const SECOND_HALF = '';

/** Removes control and zero-width characters, so that text cannot affect the terminal. */
export const printable = (text: string): string => (isSimple(text) ? text : textOf(glyphsOf(text)));

export const widthOfSpans = (spans: readonly Span[]): number =>
  spans.reduce((sum, [text]) => sum + widthOf(text), 0);

/** Shortens text in the middle, because a message tends to end with its cause. */
export function truncateMiddle(text: string, width: number): string {
  if (widthOf(text) <= width) return printable(text);
  const glyphs = glyphsOf(text);
  const head = Math.floor((width - 1) / 3);
  const tail = takeColumns(glyphs.toReversed(), width - 1 - head).reverse();
  return `${textOf(takeColumns(glyphs, head))}…${textOf(tail)}`;
}

export function truncate(text: string, width: number): string {
  if (widthOf(text) <= width) return printable(text);
  return `${textOf(takeColumns(glyphsOf(text), width - 1))}…`;
}

/** Breaks lines at spaces, and within a word only if it is longer than a line. */
export function wrapText(text: string, width: number): string[] {
  const glyphs = glyphsOf(text);
  const lines: string[] = [];
  for (let start = 0; start < glyphs.length;) {
    if (glyphs[start].text === ' ') {
      start++;
      continue;
    }
    const ahead = glyphs.slice(start, start + Math.max(1, width) + 1);
    const fitting = Math.max(1, takeColumns(ahead, width).length);
    const space = ahead.slice(0, fitting + 1).findLastIndex((glyph) => glyph.text === ' ');
    const length = fitting < ahead.length && space > 0 ? space : fitting;
    lines.push(textOf(ahead.slice(0, length)));
    start += length;
  }
  return lines.length > 0 ? lines : [''];
}

/** A rectangle of the screen, with its own coordinates. Drawing is clipped to it. */
export class Surface implements Size {
  readonly width: number;
  readonly height: number;

  /** Both boxes are in screen coordinates. `visible` is `box` clipped to the parent surfaces. */
  constructor(
    private readonly output: Put,
    readonly box: Box,
    private readonly visible = box,
  ) {
    this.width = Math.max(0, box.width);
    this.height = Math.max(0, box.height);
  }

  put(x: number, y: number, character: string, textStyle: TextStyle): void {
    const { box, visible } = this;
    if (covers(visible, box.left + x, box.top + y))
      this.output(box.left + x, box.top + y, character, textStyle);
  }

  /** Writes styled text, and returns the column after it. */
  write(x: number, y: number, ...spans: Span[]): number {
    let column = x;
    for (const [text, textStyle] of spans) {
      for (const glyph of glyphsOf(text)) {
        if (glyph.width === 1) this.put(column, y, glyph.text, textStyle);
        else this.putWide(column, y, glyph.text, textStyle);
        column += glyph.width;
      }
    }
    return column;
  }

  clear(textStyle = PLAIN): void {
    const { left, top, width, height } = this.visible;
    for (let y = top; y < top + height; y++)
      for (let x = left; x < left + width; x++) this.output(x, y, ' ', textStyle);
  }

  part(part: Box): Surface {
    const { width, height } = part;
    const box = { left: this.box.left + part.left, top: this.box.top + part.top, width, height };
    return new Surface(this.output, box, intersectBoxes(box, this.visible));
  }

  /** The same rectangle, on which text with no background of its own gets the one for its place. */
  withBackground(colourAt: (x: number, y: number) => Colour): Surface {
    const { output, box, visible } = this;
    const put: Put = (x, y, character, textStyle) => {
      const isPlain = (textStyle & (BACKGROUND_BITS | INVERSE)) === (PLAIN & BACKGROUND_BITS);
      const background = isPlain
        ? slotOf(colourAt(x - box.left, y - box.top))
        : textStyle & BACKGROUND_BITS;
      output(x, y, character, (textStyle & ~BACKGROUND_BITS) | background);
    };
    return new Surface(put, box, visible);
  }

  inset(columns: number, rows: number): Surface {
    return this.part({
      left: columns,
      top: rows,
      width: this.width - 2 * columns,
      height: this.height - 2 * rows,
    });
  }

  /**
   * Draws a box. `lines` holds the four corners in reading order, then the horizontal and vertical
   * lines.
   */
  outline({ left, top, width, height }: Box, lines: string, textStyle: TextStyle): void {
    const [right, bottom] = [left + width - 1, top + height - 1];
    for (let x = Math.max(0, left); x <= Math.min(right, this.width); x++) {
      this.put(x, top, lines[4], textStyle);
      this.put(x, bottom, lines[4], textStyle);
    }
    for (let y = Math.max(0, top); y <= Math.min(bottom, this.height); y++) {
      this.put(left, y, lines[5], textStyle);
      this.put(right, y, lines[5], textStyle);
    }
    for (const corner of [0, 1, 2, 3])
      this.put(corner & 1 ? right : left, corner & 2 ? bottom : top, lines[corner], textStyle);
  }

  /**
   * Draws a two-column glyph, or blanks if it would be clipped, since half a glyph cannot be shown.
   */
  private putWide(x: number, y: number, glyph: string, textStyle: TextStyle): void {
    const { box, visible } = this;
    const isWhole = [x, x + 1].every((half) => covers(visible, box.left + half, box.top + y));
    this.put(x, y, isWhole ? glyph : ' ', textStyle);
    this.put(x + 1, y, isWhole ? SECOND_HALF : ' ', textStyle);
  }
}
