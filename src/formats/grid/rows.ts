// Parses the rows of a text grid: which characters are cells, and what separates them.
import type { Cells } from '../../core/cells/cells';
import { RunListBuilder } from '../../core/cells/run-list';
import { LineError } from '../../core/errors';
import type { Size } from '../../core/geometry';
import { formatThousands } from '../../core/numbers';
import type { Rule } from '../../core/rule';
import { sanitiseText } from '../../core/text';
import { charCode, quoteCharacter } from '../line-scanner';
import { DEAD, LIVE } from './symbols';

export interface TextRow {
  readonly text: string;
  /** The row's line number in the file, for error messages. */
  readonly line: number;
}

export interface TextGrid extends Size {
  /** The top-left of the grid is (0, 0). */
  readonly cells: Cells;
}

const NO_CELL = -1;
/** How numerical libraries print a 0 or a 1. */
const DECIMAL = /^[01](\.0*|(\.0*)?e[+-]?0+)$/i;
/** Rows with separators are split into strings, so their length is limited to bound memory use. */
const MAX_SEPARATED_ROW_LENGTH = 2 ** 23;
/** The start of a line is enough to tell whether it is a row of cells. */
const CHARACTERS_EXAMINED = 2000;
const stateTableCache = new WeakMap<Rule, Int16Array>();

/** Maps each ASCII character to a state. The rule's own symbols override the conventional ones. */
function stateTableFor(rule: Rule): Int16Array {
  let table = stateTableCache.get(rule);
  if (table) return table;
  table = new Int16Array(128).fill(NO_CELL);
  for (const symbol of LIVE) table[charCode(symbol)] = 1;
  for (const symbol of `${DEAD} `) table[charCode(symbol)] = 0;
  for (const [state, { symbol }] of rule.states.entries())
    if (symbol) table[charCode(symbol)] = state;
  stateTableCache.set(rule, table);
  return table;
}

/** Removes brackets around a row, and replaces no-break spaces with ordinary ones. */
function stripBrackets(text: string): string {
  const spaced = text.replaceAll('\u00a0', ' ');
  if (!/^\s*\[/.test(spaced)) return spaced;
  return spaced.replace(/[[\]]/g, '').trim().replace(/,$/, '');
}

function stripQuotes(field: string): string {
  return field.length < 2 ? field : field.trim().replace(/^(["'])(.?)\1$/, '$2');
}

/** Reduces a field to its cell's symbol. An empty field becomes a space, which is a dead cell. */
function fieldSymbol(field: string): string {
  if (field.length === 1) return field === '\t' ? ' ' : field;
  const bare = stripQuotes(field);
  return DECIMAL.test(bare) ? bare[0] : bare || ' ';
}

/** Whether the line could be a row of cells under the rule. A blank line is not a row. */
export function isRow(text: string, rule: Rule): boolean {
  const table = stateTableFor(rule);
  const fields = stripBrackets(text.slice(0, CHARACTERS_EXAMINED)).split(/[\s,;]+/);
  // The last field of a longer line may have been cut in two.
  if (text.length > CHARACTERS_EXAMINED && fields.length > 1) fields.pop();
  const isCell = (symbol: string): boolean => table[charCode(symbol)] >= 0;
  const symbols = fields.map(fieldSymbol).join('');
  return /\S/.test(text) && [...symbols].every(isCell);
}

/** Converts a row to a string with one character for each cell. */
export function cellSymbols({ text, line }: TextRow, spacesSeparate: boolean): string {
  if (!/[\s,;["']/.test(text)) return text;
  if (text.length > MAX_SEPARATED_ROW_LENGTH) {
    const limit = formatThousands(MAX_SEPARATED_ROW_LENGTH);
    throw new LineError(line, `a row with separators is past the limit of ${limit} characters`);
  }
  const row = stripBrackets(text);
  const delimiter = delimiterOf(row);
  if (delimiter) {
    const fields = row.split(delimiter).map(fieldSymbol);
    // If dead cells have a symbol of their own, trailing empty fields are only extra delimiters.
    while (spacesSeparate && fields.at(-1) === ' ') fields.pop();
    // If only one field is left, the delimiter merely ended the row, and the cells are in that field.
    if (fields.length === 1) return cellSymbols({ text: fields[0], line }, spacesSeparate);
    const wide = fields.find((field) => field.length > 1);
    if (wide) throw new LineError(line, `"${sanitiseText(wide.slice(0, 20))}" is not one cell`);
    return fields.join('');
  }
  if (!spacesSeparate) return row.replaceAll('\t', '');
  const fields = row.trim().split(/\s+/);
  // Among cells such as `.1.`, a field `1.0` is three cells and not a number.
  const numbers = fields.length > 1 && fields.every((field) => DECIMAL.test(field));
  return fields.map(numbers ? fieldSymbol : stripQuotes).join('');
}

function delimiterOf(row: string): string | undefined {
  const punctuation = /[,;]/.exec(row)?.[0];
  // Tabs around a row with none inside it are only indentation.
  return punctuation ?? (row.includes('\t') && !/^\S{2,}$/.test(row.trim()) ? '\t' : undefined);
}

/** If any row has a symbol for dead cells, spaces are separators. Otherwise they are dead cells. */
export const doSpacesSeparate = (text: string): boolean => /[._0-]/.test(text);

function hasRow(rows: Iterable<TextRow>, test: (row: TextRow) => boolean): boolean {
  for (const row of rows) if (test(row)) return true;
  return false;
}

/** Whether 0 stands for a live cell: it does if the only other symbols are dots or dashes. */
function isZeroAlive(rows: Iterable<TextRow>, { states }: Rule): boolean {
  const has = (symbols: RegExp): boolean =>
    hasRow(rows, (row) => symbols.test(cellSymbols(row, true)));
  return (
    !states.some(({ symbol }) => symbol === '0') && !has(/[^0._ -]/) && has(/0/) && has(/[._-]/)
  );
}

/**
 * Parses rows, which may differ in length. An empty line is a row of dead cells, except in
 * delimited text such as CSV, where it is skipped. `rows` is iterated several times.
 */
export function parseRows(rows: Iterable<TextRow>, rule: Rule): TextGrid {
  const spacesSeparate = hasRow(rows, ({ text }) => doSpacesSeparate(text));
  const table =
    spacesSeparate && isZeroAlive(rows, rule)
      ? stateTableFor(rule).with(charCode('0'), 1)
      : stateTableFor(rule);
  let isDelimited: boolean | undefined;
  const builder = new RunListBuilder();
  let width = 0;
  let height = 0;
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
