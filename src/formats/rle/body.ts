import type { Cells } from '../../core/cells/cells';
import { type RunListBuilder, tooFarApart, tooManyCells } from '../../core/cells/run-list';
import { LIMITS } from '../../core/limits';
import { hasTwoStates } from '../../core/rule';
import { code, HASH, type LineScanner, ZERO } from '../line-scanner';
import type { PatternMetadata } from '../metadata';
import { isManyStateText, RuleNeededError } from './headerless';

/** States from 1 are `A` to `X`, then `pA` to `pX`, `qA` and so on. */
export const LETTERS = 24;
export const [FIRST_LETTER, FIRST_PREFIX] = [code('A'), code('p')];

// What a byte means. From zero up, it is a cell in that state.
const [DIGIT, NEW_ROW, GAP, END, PREFIX, LETTER, RARE_LETTER, STRAY] = [
  -1, -2, -3, -4, -5, -6, -7, -8,
];
const QUOTE_MARK = code('>');
const [NO_BREAK_LEAD, NO_BREAK_SPACE] = [0xc2, 0xa0];

export const isClosingMarkup = (text: string): boolean => /^(`|~~~|\[\/|<\/)/.test(text);

function meanings(heading: PatternMetadata): Int16Array {
  const table = new Int16Array(256).fill(STRAY);
  const set = (first: string, last: string, meaning: number): void => {
    table.fill(meaning, code(first), code(last) + 1);
  };
  if (hasTwoStates(heading.cellRule)) {
    set('a', 'w', RARE_LETTER);
    set('C', 'W', RARE_LETTER);
    for (const alive of 'AOXYZxyz*') table[code(alive)] = 1;
    table[code('B')] = 0;
  } else {
    set('A', 'X', LETTER);
    set('p', 'y', PREFIX);
    const plainStates = Math.min(heading.cellRule.states.length - 1, LETTERS);
    for (let state = 1; state <= plainStates; state++) table[FIRST_LETTER + state - 1] = state;
  }
  set('0', '9', DIGIT);
  for (const gap of ' \t') table[code(gap)] = GAP;
  table[NO_BREAK_LEAD] = table[NO_BREAK_SPACE] = GAP;
  table[code('b')] = table[code('.')] = 0;
  table[code('o')] = 1;
  table[code('$')] = NEW_ROW;
  table[code('!')] = END;
  return table;
}

export type RunBuilder = Pick<RunListBuilder, 'add' | 'build'>;

/** Reads the runs that follow an RLE header. */
export class BodyReader {
  /** The longest row, as written. */
  width = 0;
  /** What follows the cells on their last line, less the `!`. */
  rest = '';
  /** Whether a `!` ended the cells. */
  hasTerminator = false;
  private readonly table: Int16Array;
  private x = 0;
  private y = 0;
  // A count, or the prefix of a state, may be cut off from its letter by a line break.
  private count = 0;
  private prefix = 0;
  private lineKnownAsCells = 0;

  constructor(
    private readonly lines: LineScanner,
    private readonly heading: PatternMetadata,
    private readonly builder: RunBuilder,
  ) {
    this.table = meanings(heading);
  }

  /** How many rows were written, counting empty ones. */
  get rows(): number {
    return this.y + Number(this.x > 0);
  }

  /** Starts at a byte of the current line, and stops on the line of the last cell. */
  read(start: number): Cells {
    const { lines } = this;
    let goesOn = this.readLine(start);
    while (goesOn && lines.nextFilled()) {
      if (lines.lead === HASH) continue;
      let at = lines.first;
      while (at < lines.end && (lines.bytes[at] === QUOTE_MARK || this.isGap(at))) at++;
      goesOn = this.readLine(at);
    }
    if (this.prefix) throw lines.fault('a state is cut short');
    this.width = Math.max(this.width, this.x);
    return this.builder.build();
  }

  private isGap(at: number): boolean {
    return this.table[this.lines.bytes[at]] === GAP;
  }

  /** False once the pattern has ended. */
  private readLine(start: number): boolean {
    const { table, builder } = this;
    const { bytes, end } = this.lines;
    let { x, count } = this;
    let at = start;
    for (; at < end; at++) {
      let meaning = table[bytes[at]];
      if (meaning === DIGIT) {
        count = count * 10 + (bytes[at] - ZERO);
        continue;
      }
      if (meaning < NEW_ROW || this.prefix) meaning = this.unusual(meaning, at);
      if (meaning === GAP) continue;
      if (meaning === END) break;
      const length = count || 1;
      count = 0;
      if (length > LIMITS.listedSpan) throw meaning > 0 ? tooManyCells() : tooFarApart();
      if (meaning > 0) builder.add(x, this.y, length, meaning);
      if (meaning !== NEW_ROW) x += length;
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

  /** Gives a state, GAP or END. */
  private unusual(meaning: number, at: number): number {
    const { lines, prefix } = this;
    const letter = lines.bytes[at] - FIRST_LETTER + 1;
    if (meaning === GAP) return GAP;
    if (prefix || meaning === LETTER) {
      if (letter < 1 || letter > LETTERS) throw lines.fault('a state is cut short');
      this.prefix = 0;
      return this.heading.stateFor(prefix * LETTERS + letter);
    }
    if (meaning === PREFIX) {
      this.prefix = lines.bytes[at] - FIRST_PREFIX + 1;
      return GAP;
    }
    if (meaning === RARE_LETTER) return this.refuseProse();
    if (meaning === END || isClosingMarkup(lines.text(at, Math.min(at + 3, lines.end)))) return END;
    throw lines.fault(`${lines.characterAt(at)} does not belong in RLE`);
  }

  /** Any letter is a live cell, so words after a pattern that lacks its `!` would become cells. */
  private refuseProse(): 1 {
    const { lines } = this;
    if (this.lineKnownAsCells === lines.number) return 1;
    this.lineKnownAsCells = lines.number;
    const head = lines.head();
    if (head.includes('$') || new Set(head.match(/[ac-np-w]/gi)).size < 3) return 1;
    if (isManyStateText(head.split('!', 1)[0].trim())) throw new RuleNeededError();
    throw lines.fault('this looks like words, but no "!" has ended the cells above it');
  }
}
