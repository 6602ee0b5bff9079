// Reads a text grid, with one character or field for each cell. That covers .cells files, and also
// grids that people type, export from a spreadsheet or print from their own programs.
import { InputError, LimitError } from '../../core/errors';
import { ORIGIN, point, rectAt } from '../../core/geometry';
import type { Pattern } from '../../core/pattern';
import { hasSpecies } from '../../core/rule';
import { LIFE } from '../../rules/registry';
import type { LineScanner } from '../line-scanner';
import type { PatternMetadata } from '../metadata';
import { rejectCoordinates } from '../not-a-pattern';
import { isRuleTextLine } from '../rule-text';
import { splitLists } from './lists';
import { isRow, parseRows, type TextGrid, type TextRow } from './rows';
import { areRows, numbersIn, sizeThatFits, wrongSizeError } from './size';
import { defaultGame, gameNamedIn } from './species';
import { readStyledGrid } from './styled';

const MAX_TITLE_LINES = 20;
const MAX_TITLE_LENGTH = 4000;
/** A code fence, or the outer brackets of a printed array. */
const MARKUP = /^(```|~~~|\[\/?code\]\s*$|[[\]]\s*$)/i;

const notAPattern = (): InputError => new InputError('is not a pattern file');

export function readGrid(lines: LineScanner, metadata: PatternMetadata): Pattern {
  const { cells, width, height } = readCells(lines, metadata);
  const corner =
    metadata.position ?? (metadata.board ? point(-(width >> 1), -(height >> 1)) : ORIGIN);
  const frame = width > 0 ? rectAt(corner, width, height) : null;
  return metadata.pattern(cells.moved(corner), frame);
}

/** Reads the grid as plain rows or, if that fails, as decorated program output (see styled.ts). */
function readCells(lines: LineScanner, metadata: PatternMetadata): TextGrid {
  try {
    return readPlainCells(lines, metadata);
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof LimitError) throw error;
    rejectCoordinates(lines.bytes);
    const styled = readStyledGrid(lines.bytes, metadata.cellRule);
    if (!styled) throw error;
    metadata.forgetNotes();
    return styled;
  }
}

function readPlainCells(lines: LineScanner, metadata: PatternMetadata): TextGrid {
  const { hasRows, sizeLines = [] } =
    lines.withLineNumber(() => readPreamble(lines, metadata)) ?? {};
  // Only a saved empty plane has no rows at all.
  if (!hasRows && sizeLines.length === 0 && metadata.edges !== null) throw notAPattern();
  // The rows can be iterated many times. `first` lists earlier lines that turned out to be rows.
  const rowsAfter = (first: readonly TextRow[]): Iterable<TextRow> => ({
    *[Symbol.iterator](): Iterator<TextRow> {
      for (const [index, row] of first.entries()) {
        yield row;
        const next = first[index + 1]?.line ?? (hasRows ? lines.number : 0);
        for (let line = row.line + 1; line < next; line++) yield { text: '', line };
      }
      if (hasRows) yield* rowsFrom(lines.copy(), metadata);
    },
  });
  const rows = rowsAfter([]);
  if (!metadata.namesRule) inferRule(rows, lines, metadata);
  let grid = parseRows(rows, metadata.cellRule);
  if (sizeLines.length > 0) {
    const size = sizeThatFits(grid, sizeLines);
    if (areRows(sizeLines, rows, grid)) grid = parseRows(rowsAfter(sizeLines), metadata.cellRule);
    else if (size) grid = { ...grid, ...size };
    else throw hasRows ? wrongSizeError(grid, sizeLines) : notAPattern();
  }
  if (hasRows) lines.withLineNumber(() => readLaterComments(lines, metadata));
  return grid;
}

/**
 * Reads the titles, comments and size above the grid, and stops on its first row. Returns null if
 * the text is not a grid at all.
 */
function readPreamble(
  lines: LineScanner,
  metadata: PatternMetadata,
): { hasRows: boolean; sizeLines: TextRow[] } | null {
  const sizeLines: TextRow[] = [];
  let titles = 0;
  let numberCount = 0;
  while (lines.nextNonBlank()) {
    const text = lines.text(lines.first, Math.min(lines.end, lines.first + MAX_TITLE_LENGTH));
    const numbers = numbersIn(text);
    const mayBeSize = numbers.length > 0 && numberCount + numbers.length <= 2;
    if (hasOnlyRuleSymbols(text, metadata)) return { hasRows: true, sizeLines };
    if (MARKUP.test(text)) continue;
    if (isComment(text, metadata)) readComment(lines, metadata);
    else if (mayBeSize && !areCells(numbers, text, metadata)) {
      sizeLines.push({ text: lines.text(lines.start), line: lines.number });
      numberCount += numbers.length;
    } else if (isAnyRow(rowsIn(text)[0] ?? text, metadata) || looksLikeCells(text))
      return { hasRows: true, sizeLines };
    else if (++titles > MAX_TITLE_LINES || /[\0-\b]/.test(text)) return null;
    else metadata.addCredit('name', text.replace(/(?<![,;])[,;]+$/, ''));
  }
  return { hasRows: false, sizeLines };
}

/**
 * Whether a line of numbers is a row of cells and not the grid's size. A size is unlikely to be 1
 * or to have over four digits, and a rule with many states uses digits as symbols.
 */
function areCells(numbers: number[], text: string, { cellRule }: PatternMetadata): boolean {
  const isUnlikelySize =
    numbers.every((number) => number === 1) || numbers.some((number) => number > 9999);
  const mayBeStates =
    /[2-9]/.test(text) && (numbers.length === 1 || numbers.every((number) => number < 10));
  return (isUnlikelySize || mayBeStates) && isRow(text, cellRule);
}

/**
 * Whether the line has only the rule's own symbols. If so, it is a row even if it looks like a code
 * fence or a size.
 */
function hasOnlyRuleSymbols(text: string, metadata: PatternMetadata): boolean {
  if (isComment(text, metadata)) return false;
  return [...text].every((cell) => metadata.cellRule.states.some(({ symbol }) => symbol === cell));
}

function isAnyRow(text: string, metadata: PatternMetadata): boolean {
  return isRow(text, metadata.cellRule) || isRow(text, defaultGame());
}

/**
 * Whether a line is mostly cells. A row with a typo must be reported as an error, and without this
 * test it would be taken for a title and silently dropped.
 */
function looksLikeCells(text: string): boolean {
  const fields = text
    .slice(0, 200)
    .split(/[\s,;]+/)
    .filter(Boolean);
  const loneCells = fields.filter((field) => field.length === 1 && isRow(field, defaultGame()));
  if (fields.length > 2 && loneCells.length * 2 > fields.length) return true;
  const sample = fields.join('');
  // The letters o and x are common symbols for cells, so a word needs some other letter.
  const hasWord = /[A-Za-z][a-z]{2}/.test(sample) && /[a-np-wyz]/.test(sample);
  if (hasWord && !/^(\.|[01]{2}|[O*]{2})|\.\./.test(sample)) return false;
  return sample.replace(/[.\-_0Oo*Xx#1SWF]/g, '').length * 2 <= sample.length;
}

function isComment(text: string, metadata: PatternMetadata): boolean {
  if (text.startsWith('!')) return true;
  if (!text.startsWith('#') || isAnyRow(text, metadata)) return false;
  return /^#+\s*\p{L}+([\s:]|$)/u.test(text) || !looksLikeCells(text);
}

/**
 * Reads a comment line. A known key directly after the `!`, as in `!Rule:`, is a setting. The
 * writer puts a space before ordinary comments, so that they cannot be mistaken for one.
 */
export function readComment(lines: LineScanner, metadata: PatternMetadata): void {
  const text = lines.text();
  if (text.startsWith('#')) return metadata.readHashLine(lines);
  if (isRuleTextLine(text)) return metadata.addRuleText(text);
  const [opening, key = ''] = /^!(name|author|rule|edges|generation|position|seed):|^! ?/i.exec(
    text,
  ) as string[];
  const field = key.toLowerCase();
  const value = text.slice(opening.length);
  if (field === 'name' || field === 'author') metadata.addCredit(field, value);
  else if (field === 'rule') metadata.setRule(value, lines.number);
  else if (field) metadata.set(field, value);
  else metadata.addComment(value);
}

/** A quick test of the first byte, which saves decoding and matching most rows. */
const mayBeCommentOrMarkup = ({ firstByte }: LineScanner): boolean =>
  '!#`~[]'.includes(String.fromCharCode(firstByte));

/** The rows from the current line on. Empty lines count only if they lie between rows. */
function* rowsFrom(lines: LineScanner, metadata: PatternMetadata): Iterable<TextRow> {
  let empty = 0;
  do {
    const text = lines.blank ? '' : lines.text(lines.start);
    if (lines.blank && !text.includes('\t')) empty++;
    else if (!mayBeCommentOrMarkup(lines) || !isCommentOrMarkup(text.trimStart(), metadata)) {
      for (; empty > 0; empty--) yield { text: '', line: lines.number };
      for (const row of rowsIn(text)) yield { text: row, line: lines.number };
    }
  } while (lines.next());
}

/** Splits a line into rows, since a program may print a whole matrix on one line. */
function rowsIn(text: string): string[] {
  const parts = /^\s*[[{(]/.test(text) ? splitLists(text) : null;
  return parts?.filter((part) => /[^\s[\]{}(),;]/.test(part)) ?? [text];
}

const isCommentOrMarkup = (text: string, metadata: PatternMetadata): boolean =>
  (MARKUP.test(text) && !hasOnlyRuleSymbols(text, metadata)) || isComment(text, metadata);

function readLaterComments(lines: LineScanner, metadata: PatternMetadata): void {
  while (lines.nextNonBlank()) {
    if (!mayBeCommentOrMarkup(lines) || !isComment(lines.text(), metadata)) continue;
    metadata.addComment(lines.text().slice(1).trimStart());
  }
}

/**
 * Sets the rule of a grid that has no `!Rule:` line: the rule that a comment names or, if the cells
 * are S, W and F (sheep, wolves and farmers), Livestock or one of its variants.
 */
function inferRule(
  rows: Iterable<TextRow>,
  { bytes, first, number: line }: LineScanner,
  metadata: PatternMetadata,
): void {
  const { comments, chosenRule = LIFE } = metadata;
  for (const comment of comments) {
    const named = /^\s*rule\s*[:=]\s*(\S+)$/i.exec(comment);
    if (named) return metadata.setRule(named[1], line);
  }
  const mayHaveSpecies = [...'SWF'].some((symbol) => bytes.includes(symbol, first));
  if (hasSpecies(chosenRule) || !mayHaveSpecies) return;
  let showsSpecies = false;
  for (const { text } of rows) {
    if (/[Oo*Xx#1]/.test(text)) return;
    showsSpecies ||= /[SWF]/.test(text);
  }
  if (!showsSpecies) return;
  metadata.setRule(gameNamedIn(comments.join(' ')).name, line);
}
