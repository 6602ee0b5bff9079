// Steps small two-state patterns on the plane quickly. Cells are packed 32 to a word, and bitwise
// adders count the neighbours of all 32 at once.
import type { Box } from '../../core/box';
import { CENTRE_BIT } from '../../core/neighbourhood';
import { countBits, lowestBit } from '../../core/numbers';
import { hasTwoStates, type Rule } from '../../core/rule';
import { familyOf } from '../../rules/registry';
import { type Cell, cellAt, type CellList, PositionMap } from './cell-list';

/** A horizontal run of 32 cells. Bit n is the cell at (32 × column + n, y). */
export interface Word {
  readonly column: number;
  readonly y: number;
  bits: number;
}

type WordPosition = Pick<Word, 'column' | 'y'>;

/** Orders words column by column, and from top to bottom within a column. */
export const byColumn = (a: WordPosition, b: WordPosition): number =>
  a.column - b.column || a.y - b.y;

/** Packs cells into words. The words are in reading order, and none is empty. */
export function wordsOf(cells: CellList): Word[] {
  const words: Word[] = [];
  for (const { x, y } of cells) {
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

export function boxOfWords(words: readonly Word[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { column, y, bits } of words) {
    left = Math.min(left, 32 * column + lowestBit(bits));
    right = Math.max(right, 32 * column + 31 - Math.clz32(bits));
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** The set of positions that a pattern has occupied at any time so far. */
export class Footprint {
  private readonly covered = new PositionMap<number>();

  /** Adds the words' cells to the set, and returns those that are new to it. */
  extend(words: readonly Word[]): Cell[] {
    const added: Word[] = [];
    for (const { column, y, bits } of words) {
      const old = this.covered.get(column, y) ?? 0;
      if (!(bits & ~old)) continue;
      added.push({ column, y, bits: bits & ~old });
      this.covered.set(column, y, old | bits);
    }
    return cellsIn(added);
  }
}

/**
 * A count of live cells in a 3x3 square, centre included, after which the centre is alive. The
 * flags say whether that holds for a centre that is now dead, and for one that is now alive.
 */
export interface Total {
  readonly count: number;
  readonly ifDead: boolean;
  readonly ifAlive: boolean;
}

const totalsByRule = new WeakMap<Rule, Total[] | null>();

/**
 * Lists the totals that give a live cell. Returns null unless the rule has two states, depends only
 * on the number of live cells among the eight neighbours, and leaves empty space empty.
 */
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

/**
 * A word (`middle`), with copies shifted so that each bit lines up with its two side neighbours.
 */
interface ShiftedRow extends WordPosition {
  readonly left: number;
  readonly middle: number;
  readonly right: number;
}

const NO_ROW: ShiftedRow = { column: 0, y: 0, left: 0, middle: 0, right: 0 };

/** Computes the next generation. The input and the result are both sorted by `byColumn`. */
export function stepWords(words: readonly Word[], totals: readonly Total[]): Word[] {
  const rows = rowsOf(words);
  const next: Word[] = [];
  for (let unread = 0; unread < rows.length;) {
    // Slide a window of three rows down the column, until the window is empty.
    const { column } = rows[unread];
    for (let y = rows[unread].y - 1, above = NO_ROW, centre = NO_ROW; ; y++) {
      const hasMore = unread < rows.length && rows[unread].column === column;
      const below = hasMore && rows[unread].y === y + 1 ? rows[unread++] : NO_ROW;
      if (above === NO_ROW && centre === NO_ROW && below === NO_ROW) break;
      const bits = nextBits(above, centre, below, totals);
      if (bits) next.push({ column, y, bits });
      above = centre;
      centre = below;
    }
  }
  return next;
}

/**
 * Builds the shifted rows. A cell at either end of a word is also a neighbour in the next column.
 */
function rowsOf(words: readonly Word[]): ShiftedRow[] {
  const own: ShiftedRow[] = [];
  const fromLeft: ShiftedRow[] = [];
  const fromRight: ShiftedRow[] = [];
  for (const { column, y, bits } of words) {
    own.push({ column, y, left: bits << 1, middle: bits, right: bits >>> 1 });
    if (bits >>> 31) fromLeft.push({ column: column + 1, y, left: 1, middle: 0, right: 0 });
    if (bits & 1) fromRight.push({ column: column - 1, y, left: 0, middle: 0, right: 1 << 31 });
  }
  return mergeRows(own, mergeRows(fromLeft, fromRight));
}

/** Merges two sorted lists of rows, combining the bits of rows at the same position. */
function mergeRows(first: ShiftedRow[], second: ShiftedRow[]): ShiftedRow[] {
  if (second.length === 0) return first;
  const rows: ShiftedRow[] = [];
  let i = 0;
  for (const row of second) {
    while (i < first.length && byColumn(first[i], row) < 0) rows.push(first[i++]);
    const same = i < first.length && byColumn(first[i], row) === 0 ? first[i++] : NO_ROW;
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
const onesIn = ({ left, middle, right }: ShiftedRow): number => left ^ middle ^ right;
const twosIn = ({ left, middle, right }: ShiftedRow): number => carry(left, middle, right);

/**
 * Computes 32 next states at once. The sums of the 3x3 squares are held as one word for each binary
 * digit.
 */
function nextBits(
  above: ShiftedRow,
  centre: ShiftedRow,
  below: ShiftedRow,
  totals: readonly Total[],
): number {
  const ones = onesIn(above) ^ onesIn(centre) ^ onesIn(below);
  const carriedTwos = carry(onesIn(above), onesIn(centre), onesIn(below));
  const ownTwos = twosIn(above) ^ twosIn(centre) ^ twosIn(below);
  const ownFours = carry(twosIn(above), twosIn(centre), twosIn(below));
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
    bits |= hasCount & ((ifAlive ? centre.middle : 0) | (ifDead ? ~centre.middle : 0));
  }
  return bits;
}
