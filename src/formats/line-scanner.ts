import { throwIfCancelled } from '../core/cancel';
import { InputError, LineError } from '../core/errors';

export const charCode = (character: string): number => character.charCodeAt(0);
export const [TAB, LF, CR, SPACE, HASH, MINUS, ZERO] = [...'\t\n\r #-0'].map(charCode);

const PLUS = charCode('+');
const COMMA = charCode(',');
/**
 * How many bytes of a line `next` scans in a loop before it calls `indexOf`, which pays only for
 * long lines. It is also the most that `head` returns.
 */
const LONG_LINE = 200;
const LINES_PER_CANCEL_CHECK = 4096;

/** Quotes a character for an error message, or gives its code point if it is not printable. */
export function quoteCharacter(character: string): string {
  const point = character.codePointAt(0) ?? 0;
  if (/^[\p{L}\p{N}\p{P}\p{S}]/u.test(character)) return `"${String.fromCodePoint(point)}"`;
  return `U+${point.toString(16).toUpperCase().padStart(4, '0')}`;
}

/**
 * A cursor over the lines of a file. It works on byte offsets, to avoid making a string of every
 * line of a large file. LF, CRLF and CR all end a line.
 */
export class LineScanner {
  /** The current line's number, counting from 1. */
  number = 0;
  /** The offset of the line's first byte. */
  start = 0;
  /** The offset of the first byte that is not a space or a tab. */
  first = 0;
  /** The offset just past the line's last byte, where its line break is. */
  end = 0;
  private nextLineStart = 0;
  // The offsets of the next LF and CR are cached. A file usually has only one of the two, and
  // searching for the other would scan to the end of the file for every long line.
  private nextLf = -1;
  private nextCr = -1;

  constructor(readonly bytes: Buffer) {}

  /** An independent scanner on the same line, for looking ahead. */
  copy(): LineScanner {
    return Object.assign(new LineScanner(this.bytes), this);
  }

  /** Moves to the next line. Returns false at the end of the file. */
  next(): boolean {
    const { bytes } = this;
    if (this.nextLineStart >= bytes.length) return false;
    let at = (this.start = this.nextLineStart);
    while (at < bytes.length && (bytes[at] === SPACE || bytes[at] === TAB)) at++;
    this.first = at;
    const nearEnd = Math.min(at + LONG_LINE, bytes.length);
    while (at < nearEnd && bytes[at] !== LF && bytes[at] !== CR) at++;
    this.end = at === nearEnd ? this.findLineEnd(at) : at;
    const isCrLf =
      this.end + 1 < bytes.length && bytes[this.end] === CR && bytes[this.end + 1] === LF;
    this.nextLineStart = this.end + (isCrLf ? 2 : 1);
    if (++this.number % LINES_PER_CANCEL_CHECK === 0) throwIfCancelled();
    return true;
  }

  /** Moves to the next line that is not blank. */
  nextNonBlank(): boolean {
    while (this.next()) if (!this.blank) return true;
    return false;
  }

  get blank(): boolean {
    return this.first === this.end;
  }

  /** The line's first byte after any indentation. */
  get firstByte(): number {
    return this.bytes[this.first];
  }

  /** The start of the line, without indentation and decoded as Latin-1: enough to recognise it. */
  head(): string {
    return this.bytes.toString('latin1', this.first, Math.min(this.end, this.first + LONG_LINE));
  }

  /** Decodes the line, or another range of bytes, as UTF-8. */
  text(from = this.first, to = this.end): string {
    return this.bytes.toString('utf8', from, to);
  }

  /** The character at this byte offset, quoted for an error message. */
  quotedCharacterAt(at: number): string {
    return quoteCharacter(this.text(at));
  }

  /** Parses the line into `into`. Returns false unless it holds exactly that many integers. */
  readIntegers(into: Float64Array): boolean {
    const { bytes, end } = this;
    let at = this.first;
    for (let index = 0; index < into.length; index++) {
      if (at === end) return false;
      const negative = bytes[at] === MINUS;
      if (negative || bytes[at] === PLUS) at++;
      const from = at;
      let value = 0;
      for (; at < end && bytes[at] >= ZERO && bytes[at] <= ZERO + 9; at++) {
        value = value * 10 + (bytes[at] - ZERO);
      }
      const digitsEnd = at;
      while (at < end && (bytes[at] === SPACE || bytes[at] === TAB || bytes[at] === COMMA)) at++;
      if (digitsEnd === from || (at === digitsEnd && at < end)) return false;
      // Subtracting from 0 reads "-0" as 0, where negating would give JavaScript's -0.
      into[index] = negative ? 0 - value : value;
    }
    return at === end;
  }

  error(cause: string): LineError {
    return new LineError(this.number, cause);
  }

  /** Runs `action`, and adds the current line number to any input error that lacks one. */
  withLineNumber<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      if (error instanceof InputError && !/^line \d/.test(error.message)) {
        error.message = this.error(error.message).message;
      }
      throw error;
    }
  }

  private findLineEnd(from: number): number {
    const find = (byte: number): number => {
      const at = this.bytes.indexOf(byte, from);
      return at < 0 ? this.bytes.length : at;
    };
    if (this.nextLf < from) this.nextLf = find(LF);
    if (this.nextCr < from) this.nextCr = find(CR);
    return Math.min(this.nextLf, this.nextCr);
  }
}
