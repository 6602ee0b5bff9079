// Two-state figures on the plane as words of 32 cells, which adders step all at once.
import { CENTRE_BIT } from '../../core/neighbourhood';
import { countBits, lowestBit } from '../../core/numbers';
import { hasTwoStates, type Rule } from '../../core/rule';
import { familyOf } from '../../rules/registry';
import { type Cell, cellAt, type CellBounds, type CellList, PositionMap } from './cell-list';

/** Bit n is the cell at (32 × column + n, y). */
export interface Word {
  readonly column: number;
  readonly y: number;
  bits: number;
}

type Placed = Pick<Word, 'column' | 'y'>;

export const downColumns = (a: Placed, b: Placed): number => a.column - b.column || a.y - b.y;

/** They come in reading order, and none is empty. */
export function wordsOf(figure: CellList): Word[] {
  const words: Word[] = [];
  for (const { x, y } of figure) {
    const column = Math.floor(x / 32) || 0;
    const last = words.at(-1);
    if (last?.column === column && last.y === y) last.bits |= 1 << (x & 31);
    else words.push({ column, y, bits: 1 << (x & 31) });
  }
  return words;
}

export function cellsIn(words: readonly Word[]): Cell[] {
  const cells: Cell[] = [];
  for (const { column, y, bits } of words) {
    for (let rest = bits; rest; rest &= rest - 1)
      cells.push(cellAt(32 * column + lowestBit(rest), y, 1));
  }
  return cells;
}

export function boxOfWords(words: readonly Word[]): CellBounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { column, y, bits } of words) {
    left = Math.min(left, 32 * column + lowestBit(bits));
    right = Math.max(right, 32 * column + 31 - Math.clz32(bits));
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { left, top, right, bottom };
}

/** The places that some figures have covered. */
export class Footprint {
  private readonly covered = new PositionMap<number>();

  /** Gives the places that were not covered before. */
  extend(words: readonly Word[]): Cell[] {
    const fresh: Word[] = [];
    for (const { column, y, bits } of words) {
      const old = this.covered.get(column, y) ?? 0;
      if (!(bits & ~old)) continue;
      fresh.push({ column, y, bits: bits & ~old });
      this.covered.set(column, y, old | bits);
    }
    return cellsIn(fresh);
  }
}

/** A number of live cells in a 3x3 square that leaves its middle alive. */
export interface Total {
  readonly count: number;
  readonly ifDead: boolean;
  readonly ifAlive: boolean;
}

const totalsByRule = new WeakMap<Rule, Total[] | null>();

/** Null unless the rule has two states, and only counts its eight neighbours. */
export function totalsOf(rule: Rule): readonly Total[] | null {
  if (!totalsByRule.has(rule)) totalsByRule.set(rule, findTotals(rule));
  return totalsByRule.get(rule) ?? null;
}

function findTotals(rule: Rule): Total[] | null {
  const nextState = familyOf(rule).bitStepper?.(rule);
  if (!nextState || !hasTwoStates(rule) || nextState(0, 0)) return null;
  const [ifDead, ifAlive]: boolean[][] = [[], []];
  for (let square = 0; square < 512; square++) {
    const state = square & CENTRE_BIT ? 1 : 0;
    const lives = nextState(state, square) === 1;
    if (((state ? ifAlive : ifDead)[countBits(square)] ??= lives) !== lives) return null;
  }
  return Array.from({ length: 10 }, (_, count) => {
    return { count, ifDead: !!ifDead[count], ifAlive: !!ifAlive[count] };
  }).filter((total) => total.ifDead || total.ifAlive);
}

/** A word, with each of its cells' neighbours to the left and to the right. */
interface Row extends Placed {
  readonly left: number;
  readonly middle: number;
  readonly right: number;
}

const NO_ROW: Row = { column: 0, y: 0, left: 0, middle: 0, right: 0 };

/** Takes and gives words in the order of `downColumns`. */
export function stepWords(words: readonly Word[], totals: readonly Total[]): Word[] {
  const rows = rowsOf(words);
  const next: Word[] = [];
  for (let unread = 0; unread < rows.length;) {
    // Slides three rows down a column, until they come to a gap.
    const { column } = rows[unread];
    for (let y = rows[unread].y - 1, above = NO_ROW, level = NO_ROW; ; y++) {
      const coming = unread < rows.length && rows[unread].column === column;
      const below = coming && rows[unread].y === y + 1 ? rows[unread++] : NO_ROW;
      if (above === NO_ROW && level === NO_ROW && below === NO_ROW) break;
      const bits = nextBits(above, level, below, totals);
      if (bits) next.push({ column, y, bits });
      above = level;
      level = below;
    }
  }
  return next;
}

/** A cell at either end of a word is also a neighbour in the next column. */
function rowsOf(words: readonly Word[]): Row[] {
  const own: Row[] = [];
  const fromLeft: Row[] = [];
  const fromRight: Row[] = [];
  for (const { column, y, bits } of words) {
    own.push({ column, y, left: bits << 1, middle: bits, right: bits >>> 1 });
    if (bits >>> 31) fromLeft.push({ column: column + 1, y, left: 1, middle: 0, right: 0 });
    if (bits & 1) fromRight.push({ column: column - 1, y, left: 0, middle: 0, right: 1 << 31 });
  }
  return merged(own, merged(fromLeft, fromRight));
}

function merged(first: Row[], second: Row[]): Row[] {
  if (second.length === 0) return first;
  const rows: Row[] = [];
  let i = 0;
  for (const row of second) {
    while (i < first.length && downColumns(first[i], row) < 0) rows.push(first[i++]);
    const same = i < first.length && downColumns(first[i], row) === 0 ? first[i++] : NO_ROW;
    const { column, y, left, middle, right } = row;
    rows.push({
      column,
      y,
      left: left | same.left,
      middle: middle | same.middle,
      right: right | same.right,
    });
  }
  while (i < first.length) rows.push(first[i++]);
  return rows;
}

const carry = (a: number, b: number, c: number): number => (a & b) | (c & (a ^ b));
const onesIn = ({ left, middle, right }: Row): number => left ^ middle ^ right;
const twosIn = ({ left, middle, right }: Row): number => carry(left, middle, right);

/** Adds up 32 squares at once, with a word for each binary digit of the sums. */
function nextBits(above: Row, level: Row, below: Row, totals: readonly Total[]): number {
  const ones = onesIn(above) ^ onesIn(level) ^ onesIn(below);
  const carriedTwos = carry(onesIn(above), onesIn(level), onesIn(below));
  const ownTwos = twosIn(above) ^ twosIn(level) ^ twosIn(below);
  const ownFours = carry(twosIn(above), twosIn(level), twosIn(below));
  const twos = ownTwos ^ carriedTwos;
  const fours = ownFours ^ (ownTwos & carriedTwos);
  const eights = ownFours & ownTwos & carriedTwos;
  let bits = 0;
  for (const { count, ifDead, ifAlive } of totals) {
    const hasCount =
      (count & 1 ? ones : ~ones) &
      (count & 2 ? twos : ~twos) &
      (count & 4 ? fours : ~fours) &
      (count & 8 ? eights : ~eights);
    bits |= hasCount & ((ifAlive ? level.middle : 0) | (ifDead ? ~level.middle : 0));
  }
  return bits;
}
