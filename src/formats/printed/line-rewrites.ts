// Rewrites printed lines so that each row of cells has its own line and all the rows line up. It is
// not known in advance which rewrite is right, so all that apply are returned.
import { CHECK } from '../../core/check-constants';
import { splitLists } from '../grid/lists';
import type { TextRow } from '../grid/rows';
import { BREAK } from './glyphs';
import { commonestFirst, sampleOf } from './sampling';

export interface PrintedLine extends TextRow {
  /** The row number that was removed from the start of the line. */
  readonly label?: string;
}

export interface LineRewrite {
  readonly lines: readonly PrintedLine[];
  /** Notes for the user on how the lines were changed. */
  readonly notes: readonly string[];
  /** True if spaces were added to the ends of lines, so the true width is unknown. */
  readonly isPadded?: boolean;
}

/** Matches a row label at the start of a line, such as `3`, `row 3`, `y=3` or `c`. */
const LABEL = /^[\s|│║[(]*(?:row ?|r(?=\d)|y ?= ?)?(\d{1,4}|[a-z](?![a-z]))/i;
const AFTER_LABEL = /^\s*[:)\]|│║]/;
/** Matches a value inside a constructor or an enum's name, and captures the value. */
const WRAPPED_VALUE = /\b[\w.]{1,40}[([{](?:\w+=)?([^\s,()[\]{}]+)[)\]}]|<[\w.]+: ([^\s<>]+)>/g;

/** Lists the versions of the lines that are worth searching for rows of cells. */
export function lineRewritesOf(
  screen: readonly TextRow[],
  cellWords: readonly string[],
): LineRewrite[] {
  const printed = { lines: screen, notes: [] };
  return [
    ...(removeLabels(printed) ?? [printed]),
    ...splitHalfBlocks(printed),
    ...splitJoinedWords(printed, cellWords),
    ...unwrapValues(printed),
  ]
    .map((rewrite) => ({ ...rewrite, lines: unfoldLists(rewrite.lines) }))
    .flatMap((rewrite) => [rewrite, ...padRaggedRows(rewrite)]);
}

/**
 * Handles lines that begin with consecutive numbers or letters. They are either the grid's rows or
 * a menu, so one rewrite keeps only those lines, without labels, and another keeps only the rest.
 * Returns null if there are too few such lines.
 */
function removeLabels({ lines }: LineRewrite): LineRewrite[] | null {
  const labelled = lines.flatMap((row) => {
    const [label, name] = LABEL.exec(row.text) ?? [];
    return label ? [{ row, end: label.length, value: parseInt(name, +name >= 0 ? 10 : 36) }] : [];
  });
  // A label is consecutive if it is one of three in a row that count up or down by one.
  const increment = (at: number): number => labelled[at]?.value - labelled[at - 1]?.value;
  const isMiddle = (at: number): boolean =>
    Math.abs(increment(at)) === 1 && increment(at + 1) === increment(at);
  const consecutive = labelled.filter((_, at) => [at - 1, at, at + 1].some(isMiddle));
  // Rows of digits may begin with consecutive numbers by chance, but only a few of them do.
  const filled = lines.filter(({ text }) => text.trim());
  const fewest = Math.max(CHECK.leastShare * labelled.length, CHECK.styleShare * filled.length);
  if (consecutive.length <= fewest) return null;

  // In lines of equal length the labels are padded, so all are cut where the longest one ends.
  const areAligned = consecutive.every(
    ({ row }) => row.text.length === consecutive[0].row.text.length,
  );
  const furthest = consecutive.reduce((most, { end }) => Math.max(most, end), 0);
  const ends = new Map(consecutive.map(({ row, end }) => [row, areAligned ? furthest : end]));
  const bare = lines.map((row) => {
    const end = ends.get(row);
    const text = end ? row.text.slice(end).replace(AFTER_LABEL, '') : row.text + BREAK;
    // A line with a prompt before its label is still a row.
    const hasPrompt = !end && /[:>?.] +(\d|[aA])\b.{4}/.test(row.text);
    return hasPrompt ? row : { ...row, text, label: row.text.slice(0, end ?? 0) };
  });
  const others = lines.map((row) => (ends.has(row) ? { ...row, text: BREAK } : row));
  return [
    { lines: bare, notes: ['rows are numbered'] },
    { lines: others, notes: [] },
  ];
}

/** Splits each line of half-block characters into the two rows that it draws. */
function splitHalfBlocks({ lines }: LineRewrite): LineRewrite[] {
  if (!lines.some(({ text }) => /[▀▄]/.test(text))) return [];
  const half = ({ text, line }: TextRow, filled: RegExp): TextRow => ({
    text: text.replace(filled, '█').replace(/[▀▄]/g, ' '),
    line,
  });
  const apart = lines.flatMap((row) => (row.text ? [half(row, /▀/g), half(row, /▄/g)] : [row]));
  return [{ lines: apart, notes: ['two rows to a line'] }];
}

/** Separates cell words that were printed with nothing between them, as in `falsetruefalse`. */
function splitJoinedWords({ lines }: LineRewrite, cellWords: readonly string[]): LineRewrite[] {
  const word = cellWords.filter((one) => /^\w{3,}$/.test(one)).join('|');
  const [joined, cell] = [new RegExp(`(${word}){2}`, 'i'), new RegExp(`${word}|\\S`, 'gi')];
  if (!lines.some(({ text }) => joined.test(text))) return [];
  const apart = lines.map((row) =>
    /\s/.test(row.text.trim()) ? row : { ...row, text: row.text.replace(cell, '$& ') },
  );
  return [{ lines: apart, notes: [] }];
}

/** Unwraps the values in printed lists of objects, such as `np.int64(1)` or `<State.DEAD: 0>`. */
function unwrapValues({ lines }: LineRewrite): LineRewrite[] {
  const isList = ({ text }: TextRow): boolean =>
    /[)>\]}], [\w<]/.test(text) && text.search(WRAPPED_VALUE) >= 0;
  if (!lines.some(isList)) return [];
  const bare = lines.map((row) => ({ ...row, text: row.text.replace(WRAPPED_VALUE, '$1$2') }));
  return [{ lines: bare, notes: [] }];
}

/** Puts each inner list on its own line, whether it shared a line or was wrapped over several. */
function unfoldLists(lines: readonly TextRow[]): TextRow[] {
  const unfolded: TextRow[] = [];
  let depth = 0;
  for (let at = 0; at < lines.length; at++) {
    const row = lines[at];
    let { text } = row;
    if (!/[[\]{(]/.test(text)) {
      unfolded.push(row);
      continue;
    }
    for (const [bracket] of text.matchAll(/[[\]]/g))
      depth = Math.max(0, depth + (bracket === '[' ? 1 : -1));
    // An inner list that is still open continues on the following lines, up to its `]`.
    if (depth >= 2 && text.lastIndexOf('[') > text.lastIndexOf(']')) {
      const later = lines.slice(at + 1, at + CHECK.wrappedLines).map((one) => one.text.trim());
      const last = later.findIndex((one) => /[[\]]/.test(one));
      if (last >= 0 && !later[last].includes('[')) {
        text = [text, ...later.slice(0, last + 1)].join(' ');
        depth = Math.max(0, depth - later[last].split(']').length + 1);
        at += last + 1;
      }
    }
    for (const part of splitLists(text) ?? [text]) unfolded.push({ ...row, text: part });
  }
  return unfolded;
}

const visibleIn = (text: string): string[] => [...new Set(text.replaceAll(' ', ''))];

/** Tests whether a line has at most three distinct glyphs apart from spaces. */
function hasFewGlyphs(text: string): boolean {
  let seen = ' ';
  for (let x = 0; x < text.length && seen.length <= 4; x++)
    if (!seen.includes(text[x])) seen += text[x];
  return seen.length <= 4;
}

const hasGap = (text: string): boolean => text.trimEnd().includes(' ');

/**
 * Pads lines to the same width. If dead cells are spaces, those at the end of a row may not have
 * been printed. One rewrite is tried for each of the commonest one, two and three glyphs as live
 * cells.
 */
function padRaggedRows(rewrite: LineRewrite): LineRewrite[] {
  const sample = sampleOf(rewrite.lines, (text) => hasGap(text) && hasFewGlyphs(text));
  const ranked = commonestFirst(sample.flatMap(visibleIn)).slice(0, 3);
  return ranked.flatMap((rarest, rank) => {
    const symbols = new Set([' ', ...ranked.slice(0, rank + 1)]);
    const isRow = (text: string): boolean => startOfCells(text, symbols) === 0;
    const width =
      sample.some((text) => isRow(text) && text.includes(rarest)) &&
      raggedWidth(rewrite.lines, isRow);
    return width
      ? [{ ...rewrite, lines: padToWidth(width, rewrite.lines, symbols), isPadded: true }]
      : [];
  });
}

/** Finds the index at which the run of cell symbols at the end of a line begins. */
function startOfCells(text: string, symbols: ReadonlySet<string>): number {
  let start = text.length;
  while (start > 0 && symbols.has(text[start - 1])) start--;
  return start;
}

/**
 * Returns the length of the longest row, or 0 if no row is shorter.
 */
function raggedWidth(lines: readonly PrintedLine[], isRow: (text: string) => boolean): number {
  const isSurelyRow = (at: number): boolean =>
    !!lines[at] && hasGap(lines[at].text) && isRow(lines[at].text);
  const rows = new Set<string>();
  const solid = new Map<string, number>();
  lines.forEach(({ text }, at) => {
    if (isSurelyRow(at)) rows.add(text);
    else if (text && isRow(text) && (isSurelyRow(at - 1) || isSurelyRow(at + 1)))
      solid.set(text, (solid.get(text) ?? 0) + 1);
  });
  // A line without spaces that occurs more than twice is probably a ruler.
  for (const [text, count] of solid) if (count <= 2) rows.add(text);
  const width = [...rows].reduce((most, { length }) => Math.max(most, length), 0);
  return [...rows].some(({ length }) => length < width) ? width : 0;
}

/**
 * Pads the rows to `width` cells. Leading text counts as a prompt before a row if the same text,
 * ignoring numbers, is followed by live cells on some line.
 */
function padToWidth(
  width: number,
  lines: readonly PrintedLine[],
  symbols: ReadonlySet<string>,
): PrintedLine[] {
  const promptOf = (text: string): string =>
    text.slice(0, startOfCells(text, symbols)).replace(/\d+/g, '0');
  const withCells = lines.filter(({ text }) => text.slice(startOfCells(text, symbols)).trim());
  const prompts = new Set(['', ...withCells.map(({ text }) => promptOf(text))]);
  return lines.map((row) => {
    const { text } = row;
    if (!prompts.has(promptOf(text))) return row;
    const start = startOfCells(text, symbols);
    return { ...row, text: text.padEnd(start + Number(start > 0 && text[start] === ' ') + width) };
  });
}
