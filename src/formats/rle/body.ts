// Decodes the body of an RLE (run-length encoded) file: runs such as `3o`, which is three live
// cells, with `$` between rows and `!` at the end.
import type { Cells } from '../../core/cells/cells';
import { type RunListBuilder, tooFarApart, tooManyCells } from '../../core/cells/run-list';
import { LIMITS } from '../../core/limits';
import { hasTwoStates } from '../../core/rule';
import { charCode, HASH, type LineScanner, ZERO } from '../line-scanner';
import type { PatternMetadata } from '../metadata';
import { isManyStateText, RuleNeededError } from './header';

/** States from 1 are `A` to `X`, then `pA` to `pX`, `qA` and so on. */
export const LETTERS = 24;
export const [FIRST_LETTER, FIRST_PREFIX] = [charCode('A'), charCode('p')];

// The token that a byte stands for. A value of zero or more is a cell in that state.
const DIGIT = -1;
const NEW_ROW = -2;
// The tokens below NEW_ROW are rare, and are handled by `readRareToken`.
const GAP = -3;
const END = -4;
/** The first character of a two-character state, such as the `p` of `pA`. */
const PREFIX = -5;
/** A state letter that the rule may not have. */
const LETTER = -6;
/** Under a two-state rule, an unconventional letter for a live cell. */
const RARE_LETTER = -7;
const INVALID = -8;
/** Email and forum replies put this before each quoted line. */
const REPLY_QUOTE = charCode('>');
/** The two UTF-8 bytes of a no-break space, which text copied from a web page may contain. */
const [NO_BREAK_LEAD, NO_BREAK_SPACE] = [0xc2, 0xa0];

export const isClosingMarkup = (text: string): boolean => /^(`|~~~|\[\/|<\/)/.test(text);

function buildTokenTable(metadata: PatternMetadata): Int16Array {
  const table = new Int16Array(256).fill(INVALID);
  const set = (first: string, last: string, token: number): void => {
    table.fill(token, charCode(first), charCode(last) + 1);
  };
  if (hasTwoStates(metadata.cellRule)) {
    set('a', 'w', RARE_LETTER);
    set('C', 'W', RARE_LETTER);
    for (const alive of 'AOXYZxyz*') table[charCode(alive)] = 1;
    table[charCode('B')] = 0;
  } else {
    set('A', 'X', LETTER);
    set('p', 'y', PREFIX);
    const plainStates = Math.min(metadata.cellRule.states.length - 1, LETTERS);
    for (let state = 1; state <= plainStates; state++) table[FIRST_LETTER + state - 1] = state;
  }
  set('0', '9', DIGIT);
  for (const gap of ' \t') table[charCode(gap)] = GAP;
  table[NO_BREAK_LEAD] = table[NO_BREAK_SPACE] = GAP;
  table[charCode('b')] = table[charCode('.')] = 0;
  table[charCode('o')] = 1;
  table[charCode('$')] = NEW_ROW;
  table[charCode('!')] = END;
  return table;
}

export type RunBuilder = Pick<RunListBuilder, 'add' | 'build'>;

/** Reads the runs that follow an RLE header. */
export class BodyReader {
  /** The length of the longest row, including any trailing dead cells. */
  width = 0;
  /** The text after the cells on their last line, without the `!`. */
  rest = '';
  /** Whether a `!` ended the cells. */
  hasTerminator = false;
  private readonly table: Int16Array;
  private x = 0;
  private y = 0;
  // A line break may separate a count or a state's prefix from its letter, so both are kept.
  private count = 0;
  private prefix = 0;
  /** The number of the last line that `rejectProse` checked, so that it checks each line once. */
  private lineKnownAsCells = 0;

  constructor(
    private readonly lines: LineScanner,
    private readonly metadata: PatternMetadata,
    private readonly builder: RunBuilder,
  ) {
    this.table = buildTokenTable(metadata);
  }

  /** The number of rows read, including empty ones. */
  get rows(): number {
    return this.y + Number(this.x > 0);
  }

  /**
   * Reads from offset `start` in the current line, and leaves the scanner on the body's last line.
   */
  read(start: number): Cells {
    const { lines } = this;
    let hasMore = this.readLine(start);
    while (hasMore && lines.nextNonBlank()) {
      if (lines.firstByte === HASH) continue;
      let at = lines.first;
      while (at < lines.end && (lines.bytes[at] === REPLY_QUOTE || this.isGap(at))) at++;
      hasMore = this.readLine(at);
    }
    if (this.prefix) throw lines.error('a state is cut short');
    this.width = Math.max(this.width, this.x);
    return this.builder.build();
  }

  private isGap(at: number): boolean {
    return this.table[this.lines.bytes[at]] === GAP;
  }

  /** Returns false once the pattern has ended. */
  private readLine(start: number): boolean {
    const { table, builder } = this;
    const { bytes, end } = this.lines;
    let { x, count } = this;
    let at = start;
    for (; at < end; at++) {
      let token = table[bytes[at]];
      if (token === DIGIT) {
        count = count * 10 + (bytes[at] - ZERO);
        continue;
      }
      if (token < NEW_ROW || this.prefix) token = this.readRareToken(token, at);
      if (token === GAP) continue;
      if (token === END) break;
      const length = count || 1;
      count = 0;
      if (length > LIMITS.listedSpan) throw token > 0 ? tooManyCells() : tooFarApart();
      if (token > 0) builder.add(x, this.y, length, token);
      if (token !== NEW_ROW) x += length;
      else {
        if (x > this.width) this.width = x;
        this.y += length;
        x = 0;
      }
    }
    this.x = x;
    this.count = count;
    if (at === end) return true;
    this.hasTerminator = table[bytes[at]] === END;
    this.rest = this.lines.text(at + Number(this.hasTerminator));
    return false;
  }

  /** Handles the tokens that the main loop does not. Returns a state, GAP or END. */
  private readRareToken(token: number, at: number): number {
    const { lines, prefix } = this;
    const letter = lines.bytes[at] - FIRST_LETTER + 1;
    if (token === GAP) return GAP;
    if (prefix || token === LETTER) {
      if (letter < 1 || letter > LETTERS) throw lines.error('a state is cut short');
      this.prefix = 0;
      return this.metadata.stateFor(prefix * LETTERS + letter);
    }
    if (token === PREFIX) {
      this.prefix = lines.bytes[at] - FIRST_PREFIX + 1;
      return GAP;
    }
    if (token === RARE_LETTER) return this.rejectProse();
    if (token === END || isClosingMarkup(lines.text(at, Math.min(at + 3, lines.end)))) return END;
    throw lines.error(`${lines.quotedCharacterAt(at)} does not belong in RLE`);
  }

  /**
   * Any letter counts as a live cell, so text after a pattern that lacks its `!` would become
   * cells. This throws if the line looks like words, and otherwise returns the live state.
   */
  private rejectProse(): 1 {
    const { lines } = this;
    if (this.lineKnownAsCells === lines.number) return 1;
    this.lineKnownAsCells = lines.number;
    const head = lines.head();
    if (head.includes('$') || new Set(head.match(/[ac-np-w]/gi)).size < 3) return 1;
    if (isManyStateText(head.split('!', 1)[0].trim())) throw new RuleNeededError();
    throw lines.error('this looks like words, but no "!" has ended the cells above it');
  }
}
