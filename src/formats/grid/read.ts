import { InputError, LimitError } from '../../core/errors';
import { ORIGIN, point, rectAt } from '../../core/geometry';
import type { Pattern } from '../../core/pattern';
import { hasSpecies } from '../../core/rule';
import { LIFE } from '../../rules/registry';
import { refuseCoordinates } from '../foreign';
import type { Heading } from '../heading';
import type { Lines } from '../lines';
import { holdsRuleText } from '../rule-text';
import { listsIn } from './lists';
import { type Grid, isRow, parseRows, type Row } from './rows';
import { areRows, figuresIn, sizeThatFits, wrongSize } from './size';
import { gameNamedIn, usualGame } from './species';
import { readStyledGrid } from './styled';

const MOST_TITLE_LINES = 20;
const LONGEST_TITLE = 4000;
/** A code fence, or the outer brackets of a printed array. */
const MARKUP = /^(```|~~~|\[\/?code\]\s*$|[[\]]\s*$)/i;

const notAPattern = (): InputError => new InputError('is not a pattern file');

export function readGrid(lines: Lines, heading: Heading): Pattern {
  const { cells, width, height } = readCells(lines, heading);
  const corner =
    heading.position ?? (heading.board ? point(-(width >> 1), -(height >> 1)) : ORIGIN);
  const frame = width > 0 ? rectAt(corner, width, height) : null;
  return heading.pattern(cells.moved(corner), frame);
}

function readCells(lines: Lines, heading: Heading): Grid {
  try {
    return readPlainCells(lines, heading);
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof LimitError) throw error;
    refuseCoordinates(lines.bytes);
    const styled = readStyledGrid(lines.bytes, heading.cellRule);
    if (!styled) throw error;
    heading.forgetNotes();
    return styled;
  }
}

function readPlainCells(lines: Lines, heading: Heading): Grid {
  const { hasRows, sizeLines = [] } = lines.blaming(() => readPreamble(lines, heading)) ?? {};
  // Only a saved empty plane has no rows at all.
  if (!hasRows && sizeLines.length === 0 && heading.edges !== null) throw notAPattern();
  const rowsAfter = (first: readonly Row[]): Iterable<Row> => ({
    *[Symbol.iterator](): Iterator<Row> {
      for (const [index, row] of first.entries()) {
        yield row;
        const next = first[index + 1]?.line ?? (hasRows ? lines.number : 0);
        for (let line = row.line + 1; line < next; line++) yield { text: '', line };
      }
      if (hasRows) yield* rowsFrom(lines.copy(), heading);
    },
  });
  const rows = rowsAfter([]);
  if (!heading.namesRule) inferRule(rows, lines, heading);
  let grid = parseRows(rows, heading.cellRule);
  if (sizeLines.length > 0) {
    const size = sizeThatFits(grid, sizeLines);
    if (areRows(sizeLines, rows, grid)) grid = parseRows(rowsAfter(sizeLines), heading.cellRule);
    else if (size) grid = { ...grid, ...size };
    else throw hasRows ? wrongSize(grid, sizeLines) : notAPattern();
  }
  if (hasRows) lines.blaming(() => readLaterComments(lines, heading));
  return grid;
}

/** Reads what stands above the grid, and stops on its first row. Gives null for other text. */
function readPreamble(
  lines: Lines,
  heading: Heading,
): { hasRows: boolean; sizeLines: Row[] } | null {
  const sizeLines: Row[] = [];
  for (let [titles, figureCount] = [0, 0]; lines.nextFilled();) {
    const text = lines.text(lines.first, Math.min(lines.end, lines.first + LONGEST_TITLE));
    const figures = figuresIn(text);
    const mayBeSize = figures.length > 0 && figureCount + figures.length <= 2;
    if (isOwnRow(text, heading)) return { hasRows: true, sizeLines };
    if (MARKUP.test(text)) continue;
    if (isComment(text, heading)) readComment(lines, heading);
    else if (mayBeSize && !areCells(figures, text, heading)) {
      sizeLines.push({ text: lines.text(lines.start), line: lines.number });
      figureCount += figures.length;
    } else if (isAnyRow(rowsIn(text)[0] ?? text, heading) || looksLikeCells(text))
      return { hasRows: true, sizeLines };
    else if (++titles > MOST_TITLE_LINES || /[\0-\b]/.test(text)) return null;
    else heading.addCredit('name', text.replace(/(?<![,;])[,;]+$/, ''));
  }
  return { hasRows: false, sizeLines };
}

/** No grid's side is 1 or has more than four digits, and a rule of many states has digits of its own. */
function areCells(figures: number[], text: string, { cellRule }: Heading): boolean {
  const isUnlikely =
    figures.every((figure) => figure === 1) || figures.some((figure) => figure > 9999);
  const isOwn =
    /[2-9]/.test(text) && (figures.length === 1 || figures.every((figure) => figure < 10));
  return (isUnlikely || isOwn) && isRow(text, cellRule);
}

/** A rule's own symbols are cells, even where they look like a code fence or a size. */
function isOwnRow(text: string, heading: Heading): boolean {
  if (isComment(text, heading)) return false;
  return [...text].every((cell) => heading.cellRule.states.some(({ symbol }) => symbol === cell));
}

function isAnyRow(text: string, heading: Heading): boolean {
  return isRow(text, heading.cellRule) || isRow(text, usualGame());
}

/** A row with a slip in it must get an error: taken for a title, it would be dropped. */
function looksLikeCells(text: string): boolean {
  const fields = text
    .slice(0, 200)
    .split(/[\s,;]+/)
    .filter(Boolean);
  const loneCells = fields.filter((field) => field.length === 1 && isRow(field, usualGame()));
  if (fields.length > 2 && loneCells.length * 2 > fields.length) return true;
  const sample = fields.join('');
  const hasWord = /[A-Za-z][a-z]{2}/.test(sample) && /[a-np-wyz]/.test(sample);
  if (hasWord && !/^(\.|[01]{2}|[O*]{2})|\.\./.test(sample)) return false;
  return sample.replace(/[.\-_0Oo*Xx#1SWF]/g, '').length * 2 <= sample.length;
}

function isComment(text: string, heading: Heading): boolean {
  if (text.startsWith('!')) return true;
  if (!text.startsWith('#') || isAnyRow(text, heading)) return false;
  return /^#+\s*\p{L}+([\s:]|$)/u.test(text) || !looksLikeCells(text);
}

/** A key straight after the `!` is a fact; the writer puts a space before any other comment. */
export function readComment(lines: Lines, heading: Heading): void {
  const text = lines.text();
  if (text.startsWith('#')) return heading.readHashLine(lines);
  if (holdsRuleText(text)) return heading.addRuleText(text);
  const [opening, key = ''] = /^!(name|author|rule|edges|generation|position|seed):|^! ?/i.exec(
    text,
  ) as string[];
  const [field, value] = [key.toLowerCase(), text.slice(opening.length)];
  if (field === 'name' || field === 'author') heading.addCredit(field, value);
  else if (field === 'rule') heading.setRule(value, lines.number);
  else if (field) heading.set(field, value);
  else heading.addComment(value);
}

const mayBeAside = ({ lead }: Lines): boolean => '!#`~[]'.includes(String.fromCharCode(lead));

/** The rows from the current line on. Empty lines count only between rows. */
function* rowsFrom(lines: Lines, heading: Heading): Iterable<Row> {
  let empty = 0;
  do {
    const text = lines.blank ? '' : lines.text(lines.start);
    if (lines.blank && !text.includes('\t')) empty++;
    else if (!mayBeAside(lines) || !isAside(text.trimStart(), heading)) {
      for (; empty > 0; empty--) yield { text: '', line: lines.number };
      for (const row of rowsIn(text)) yield { text: row, line: lines.number };
    }
  } while (lines.next());
}

/** A whole matrix may be on one line. */
function rowsIn(text: string): string[] {
  const parts = /^\s*[[{(]/.test(text) ? listsIn(text) : null;
  return parts?.filter((part) => /[^\s[\]{}(),;]/.test(part)) ?? [text];
}

const isAside = (text: string, heading: Heading): boolean =>
  (MARKUP.test(text) && !isOwnRow(text, heading)) || isComment(text, heading);

function readLaterComments(lines: Lines, heading: Heading): void {
  while (lines.nextFilled()) {
    if (!mayBeAside(lines) || !isComment(lines.text(), heading)) continue;
    heading.addComment(lines.text().slice(1).trimStart());
  }
}

/** A bare grid's rule: the one that a comment names, or Livestock if it has species. */
function inferRule(
  rows: Iterable<Row>,
  { bytes, first, number: line }: Lines,
  heading: Heading,
): void {
  const { comments, chosenRule = LIFE } = heading;
  for (const comment of comments) {
    const named = /^\s*rule\s*[:=]\s*(\S+)$/i.exec(comment);
    if (named) return heading.setRule(named[1], line);
  }
  const mayHaveSpecies = [...'SWF'].some((symbol) => bytes.includes(symbol, first));
  if (hasSpecies(chosenRule) || !mayHaveSpecies) return;
  let showsSpecies = false;
  for (const { text } of rows) {
    if (/[Oo*Xx#1]/.test(text)) return;
    showsSpecies ||= /[SWF]/.test(text);
  }
  if (!showsSpecies) return;
  heading.setRule(gameNamedIn(comments.join(' ')).name, line);
}
