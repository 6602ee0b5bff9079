import { throwIfCancelled } from '../core/cancel';
import { InputError, LineError } from '../core/errors';

export const code = (character: string): number => character.charCodeAt(0);
export const [TAB, LF, CR, SPACE, HASH, MINUS, ZERO] = [...'\t\n\r #-0'].map(code);

const PLUS = code('+');
const COMMA = code(',');
const LONG_LINE = 200;
const LINES_BETWEEN_CHECKS = 4096;

/** A character as an error message can show it. */
export function quoteCharacter(character: string): string {
  const point = character.codePointAt(0) ?? 0;
  if (/^[\p{L}\p{N}\p{P}\p{S}]/u.test(character)) return `"${String.fromCodePoint(point)}"`;
  return `U+${point.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Walks the lines of a file without making strings of them. LF, CRLF and CR all end a line. */
export class LineScanner {
  /** Counts from 1. */
  number = 0;
  start = 0;
  /** The first byte that is not a space or a tab. */
  first = 0;
  /** Just past the last byte, before the line break. */
  end = 0;
  private following = 0;
  // The next break of each kind, which for one kind is usually the end of the file.
  private nextLf = -1;
  private nextCr = -1;

  constructor(readonly bytes: Buffer) {}

  /** Another walker, on the same line. */
  copy(): LineScanner {
    return Object.assign(new LineScanner(this.bytes), this);
  }

  next(): boolean {
    const { bytes } = this;
    if (this.following >= bytes.length) return false;
    let at = (this.start = this.following);
    while (at < bytes.length && (bytes[at] === SPACE || bytes[at] === TAB)) at++;
    this.first = at;
    const nearEnd = Math.min(at + LONG_LINE, bytes.length);
    while (at < nearEnd && bytes[at] !== LF && bytes[at] !== CR) at++;
    this.end = at === nearEnd ? this.farBreak(at) : at;
    const pair =
      this.end + 1 < bytes.length && bytes[this.end] === CR && bytes[this.end + 1] === LF;
    this.following = this.end + (pair ? 2 : 1);
    if (++this.number % LINES_BETWEEN_CHECKS === 0) throwIfCancelled();
    return true;
  }

  /** Moves to the next line that is not blank. */
  nextFilled(): boolean {
    while (this.next()) if (!this.blank) return true;
    return false;
  }

  get blank(): boolean {
    return this.first === this.end;
  }

  /** The first byte of a line that is not blank. */
  get lead(): number {
    return this.bytes[this.first];
  }

  /** Enough of the line to recognise it by, a character for each byte. */
  head(): string {
    return this.bytes.toString('latin1', this.first, Math.min(this.end, this.first + LONG_LINE));
  }

  /** The line from a byte on. */
  text(from = this.first, to = this.end): string {
    return this.bytes.toString('utf8', from, to);
  }

  characterAt(at: number): string {
    return quoteCharacter(this.text(at));
  }

  /** Fills `into` from the line, and says whether it holds just that many whole numbers. */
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
      into[index] = negative ? 0 - value : value;
    }
    return at === end;
  }

  fault(cause: string): LineError {
    return new LineError(this.number, cause);
  }

  /** Runs `action`, and names the line reached in any input error that names none. */
  blaming<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      if (error instanceof InputError && !/^line \d/.test(error.message)) {
        error.message = this.fault(error.message).message;
      }
      throw error;
    }
  }

  private farBreak(from: number): number {
    const find = (byte: number): number => {
      const at = this.bytes.indexOf(byte, from);
      return at < 0 ? this.bytes.length : at;
    };
    if (this.nextLf < from) this.nextLf = find(LF);
    if (this.nextCr < from) this.nextCr = find(CR);
    return Math.min(this.nextLf, this.nextCr);
  }
}
