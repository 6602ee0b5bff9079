import { InputError, LimitError } from '../../core/errors';
import { ORIGIN, point, rectAt } from '../../core/geometry';
import type { Pattern } from '../../core/pattern';
import { hasSpecies } from '../../core/rule';
import { LIFE } from '../../rules/registry';
import type { LineScanner } from '../line-scanner';
import type { PatternMetadata } from '../metadata';
import { refuseCoordinates } from '../not-a-pattern';
import { holdsRuleText } from '../rule-text';
import { listsIn } from './lists';
import { isRow, parseRows, type TextGrid, type TextRow } from './rows';
import { areRows, numbersIn, sizeThatFits, wrongSize } from './size';
import { defaultGame, gameNamedIn } from './species';
import { readStyledGrid } from './styled';

const MAX_TITLE_LINES = 20;
const LONGEST_TITLE = 4000;
/** A code fence, or the outer brackets of a printed array. */
const MARKUP = /^(```|~~~|\[\/?code\]\s*$|[[\]]\s*$)/i;

const notAPattern = (): InputError => new InputError('is not a pattern file');

export function readGrid(lines: LineScanner, heading: PatternMetadata): Pattern {
  const { cells, width, height } = readCells(lines, heading);
  const corner =
    heading.position ?? (heading.board ? point(-(width >> 1), -(height >> 1)) : ORIGIN);
  const frame = width > 0 ? rectAt(corner, width, height) : null;
  return heading.pattern(cells.moved(corner), frame);
}

function readCells(lines: LineScanner, heading: PatternMetadata): TextGrid {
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

function readPlainCells(lines: LineScanner, heading: PatternMetadata): TextGrid {
  const { hasRows, sizeLines = [] } = lines.blaming(() => readPreamble(lines, heading)) ?? {};
  // Only a saved empty plane has no rows at all.
  if (!hasRows && sizeLines.length === 0 && heading.edges !== null) throw notAPattern();
  const rowsAfter = (first: readonly TextRow[]): Iterable<TextRow> => ({
    *[Symbol.iterator](): Iterator<TextRow> {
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
  lines: LineScanner,
  heading: PatternMetadata,
): { hasRows: boolean; sizeLines: TextRow[] } | null {
  const sizeLines: TextRow[] = [];
  for (let [titles, figureCount] = [0, 0]; lines.nextFilled();) {
    const text = lines.text(lines.first, Math.min(lines.end, lines.first + LONGEST_TITLE));
    const figures = numbersIn(text);
    const mayBeSize = figures.length > 0 && figureCount + figures.length <= 2;
    if (isOwnRow(text, heading)) return { hasRows: true, sizeLines };
    if (MARKUP.test(text)) continue;
    if (isComment(text, heading)) readComment(lines, heading);
    else if (mayBeSize && !areCells(figures, text, heading)) {
      sizeLines.push({ text: lines.text(lines.start), line: lines.number });
      figureCount += figures.length;
    } else if (isAnyRow(rowsIn(text)[0] ?? text, heading) || looksLikeCells(text))
      return { hasRows: true, sizeLines };
    else if (++titles > MAX_TITLE_LINES || /[\0-\b]/.test(text)) return null;
    else heading.addCredit('name', text.replace(/(?<![,;])[,;]+$/, ''));
  }
  return { hasRows: false, sizeLines };
}

/** No grid's side is 1 or has more than four digits, and a rule of many states has digits of its own. */
function areCells(figures: number[], text: string, { cellRule }: PatternMetadata): boolean {
  const isUnlikely =
    figures.every((figure) => figure === 1) || figures.some((figure) => figure > 9999);
  const isOwn =
    /[2-9]/.test(text) && (figures.length === 1 || figures.every((figure) => figure < 10));
  return (isUnlikely || isOwn) && isRow(text, cellRule);
}

/** A rule's own symbols are cells, even where they look like a code fence or a size. */
function isOwnRow(text: string, heading: PatternMetadata): boolean {
  if (isComment(text, heading)) return false;
  return [...text].every((cell) => heading.cellRule.states.some(({ symbol }) => symbol === cell));
}

function isAnyRow(text: string, heading: PatternMetadata): boolean {
  return isRow(text, heading.cellRule) || isRow(text, defaultGame());
}

/** A row with a slip in it must get an error: taken for a title, it would be dropped. */
function looksLikeCells(text: string): boolean {
  const fields = text
    .slice(0, 200)
    .split(/[\s,;]+/)
    .filter(Boolean);
  const loneCells = fields.filter((field) => field.length === 1 && isRow(field, defaultGame()));
  if (fields.length > 2 && loneCells.length * 2 > fields.length) return true;
  const sample = fields.join('');
  const hasWord = /[A-Za-z][a-z]{2}/.test(sample) && /[a-np-wyz]/.test(sample);
  if (hasWord && !/^(\.|[01]{2}|[O*]{2})|\.\./.test(sample)) return false;
  return sample.replace(/[.\-_0Oo*Xx#1SWF]/g, '').length * 2 <= sample.length;
}

function isComment(text: string, heading: PatternMetadata): boolean {
  if (text.startsWith('!')) return true;
  if (!text.startsWith('#') || isAnyRow(text, heading)) return false;
  return /^#+\s*\p{L}+([\s:]|$)/u.test(text) || !looksLikeCells(text);
}

/** A key straight after the `!` is a fact; the writer puts a space before any other comment. */
export function readComment(lines: LineScanner, heading: PatternMetadata): void {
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

const mayBeAside = ({ lead }: LineScanner): boolean => '!#`~[]'.includes(String.fromCharCode(lead));

/** The rows from the current line on. Empty lines count only between rows. */
function* rowsFrom(lines: LineScanner, heading: PatternMetadata): Iterable<TextRow> {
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

const isAside = (text: string, heading: PatternMetadata): boolean =>
  (MARKUP.test(text) && !isOwnRow(text, heading)) || isComment(text, heading);

function readLaterComments(lines: LineScanner, heading: PatternMetadata): void {
  while (lines.nextFilled()) {
    if (!mayBeAside(lines) || !isComment(lines.text(), heading)) continue;
    heading.addComment(lines.text().slice(1).trimStart());
  }
}

/** A bare grid's rule: the one that a comment names, or Livestock if it has species. */
function inferRule(
  rows: Iterable<TextRow>,
  { bytes, first, number: line }: LineScanner,
  heading: PatternMetadata,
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
