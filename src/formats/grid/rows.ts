// The rows of a text grid: which characters are cells, and what stands between them.
import type { Cells } from '../../core/cells/cells';
import { RunListBuilder } from '../../core/cells/run-list';
import { LineError } from '../../core/errors';
import type { Size } from '../../core/geometry';
import { formatThousands } from '../../core/numbers';
import type { Rule } from '../../core/rule';
import { sanitiseText } from '../../core/text';
import { code, quoteCharacter } from '../line-scanner';
import { DEAD, LIVE } from './symbols';

export interface TextRow {
  readonly text: string;
  /** Its line in the file, for errors. */
  readonly line: number;
}

export interface TextGrid extends Size {
  /** The top-left of the grid is (0, 0). */
  readonly cells: Cells;
}

const NO_CELL = -1;
/** How numerical libraries print a 0 or a 1. */
const DECIMAL = /^[01](\.0*|(\.0*)?e[+-]?0+)$/i;
/** Separated rows are taken apart as strings, which costs memory. */
const LONGEST_SEPARATED_ROW = 2 ** 23;
const tables = new WeakMap<Rule, Int16Array>();

/** The state of each ASCII character. The rule's own symbols come before the usual ones. */
function statesOf(rule: Rule): Int16Array {
  let table = tables.get(rule);
  if (table) return table;
  table = new Int16Array(128).fill(NO_CELL);
  for (const symbol of LIVE) table[code(symbol)] = 1;
  for (const symbol of `${DEAD} `) table[code(symbol)] = 0;
  for (const [state, { symbol }] of rule.states.entries()) if (symbol) table[code(symbol)] = state;
  tables.set(rule, table);
  return table;
}

/** Drops what is only there for show: brackets round a row, and a stand-in for a space. */
function undecorated(text: string): string {
  const spaced = text.replaceAll('\u00a0', ' ');
  if (!/^\s*\[/.test(spaced)) return spaced;
  return spaced.replace(/[[\]]/g, '').trim().replace(/,$/, '');
}

function unquoted(field: string): string {
  return field.length < 2 ? field : field.trim().replace(/^(["'])(.?)\1$/, '$2');
}

/** An empty field is a space, which is a dead cell. */
function fieldSymbol(field: string): string {
  if (field.length === 1) return field === '\t' ? ' ' : field;
  const bare = unquoted(field);
  return DECIMAL.test(bare) ? bare[0] : bare || ' ';
}

/** Could this line be a row of cells under the rule? A blank line is not one. */
export function isRow(text: string, rule: Rule): boolean {
  const table = statesOf(rule);
  const fields = undecorated(text.slice(0, 2000)).split(/[\s,;]+/);
  if (text.length > 2000 && fields.length > 1) fields.pop();
  const isCell = (symbol: string): boolean => table[code(symbol)] >= 0;
  const symbols = fields.map(fieldSymbol).join('');
  return /\S/.test(text) && [...symbols].every(isCell);
}

/** A row as one character for each cell. */
export function cellSymbols({ text, line }: TextRow, spacesSeparate: boolean): string {
  if (!/[\s,;["']/.test(text)) return text;
  if (text.length > LONGEST_SEPARATED_ROW) {
    const limit = formatThousands(LONGEST_SEPARATED_ROW);
    throw new LineError(line, `a row with separators is past the limit of ${limit} characters`);
  }
  const row = undecorated(text);
  const delimiter = delimiterOf(row);
  if (delimiter) {
    const fields = row.split(delimiter).map(fieldSymbol);
    // A delimiter after every cell, and an empty field for a dead one, are different habits.
    while (spacesSeparate && fields.at(-1) === ' ') fields.pop();
    const wide = fields.length > 1 && fields.find((field) => field.length > 1);
    if (wide) throw new LineError(line, `"${sanitiseText(wide.slice(0, 20))}" is not one cell`);
    return fields.join('');
  }
  if (!spacesSeparate) return row.replaceAll('\t', '');
  const fields = row.trim().split(/\s+/);
  // Among cells such as `.1.`, a field `1.0` is three cells and not a number.
  const numbers = fields.length > 1 && fields.every((field) => DECIMAL.test(field));
  return fields.map(numbers ? fieldSymbol : unquoted).join('');
}

function delimiterOf(row: string): string | undefined {
  const punctuation = /[,;]/.exec(row)?.[0];
  // Tabs around a row with none inside it are only indentation.
  return punctuation ?? (row.includes('\t') && !/^\S{2,}$/.test(row.trim()) ? '\t' : undefined);
}

/** Spaces separate cells if a dead symbol occurs in any row, and are dead cells if none does. */
export const doSpacesSeparate = (text: string): boolean => /[._0-]/.test(text);

function hasRow(rows: Iterable<TextRow>, test: (row: TextRow) => boolean): boolean {
  for (const row of rows) if (test(row)) return true;
  return false;
}

/** Beside a dash or a dot, and with nothing else to be the live cell, a 0 is one. */
function isZeroAlive(rows: Iterable<TextRow>, { states }: Rule): boolean {
  const has = (symbols: RegExp): boolean =>
    hasRow(rows, (row) => symbols.test(cellSymbols(row, true)));
  return (
    !states.some(({ symbol }) => symbol === '0') && !has(/[^0._ -]/) && has(/0/) && has(/[._-]/)
  );
}

/** Reads rows, which may be ragged. An empty one is dead, except among those of a spreadsheet. */
export function parseRows(rows: Iterable<TextRow>, rule: Rule): TextGrid {
  const spacesSeparate = hasRow(rows, ({ text }) => doSpacesSeparate(text));
  const table =
    spacesSeparate && isZeroAlive(rows, rule) ? statesOf(rule).with(code('0'), 1) : statesOf(rule);
  let isDelimited: boolean | undefined;
  const builder = new RunListBuilder();
  let [width, height] = [0, 0];
  for (const row of rows) {
    if (!row.text && (isDelimited ??= hasRow(rows, ({ text }) => !!delimiterOf(text)))) continue;
    const symbols = cellSymbols(row, spacesSeparate);
    for (let x = 0; x < symbols.length; x++) {
      const symbol = symbols.charCodeAt(x);
      const state = symbol < table.length ? table[symbol] : NO_CELL;
      if (state > 0) builder.add(x, height, 1, state);
      else if (state === NO_CELL) {
        const where = `${quoteCharacter(symbols.slice(x, x + 2))} in column ${x + 1}`;
        throw new LineError(row.line, `${where} is not a cell under ${rule.name}`);
      }
    }
    width = Math.max(width, symbols.length);
    height++;
  }
  return { cells: builder.build(), width, height };
}
