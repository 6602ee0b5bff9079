// Ways of rewriting printed lines so that each row of cells has a line, and all rows line up.
import { listsIn } from '../grid/lists';
import type { TextRow } from '../grid/rows';
import { BREAK } from './glyphs';
import { commonestFirst, sampleOf } from './tally';

export interface PrintedLine extends TextRow {
  /** The row number that was taken off its start. */
  readonly label?: string;
}

export interface LineRewrite {
  readonly lines: readonly PrintedLine[];
  /** What was done to them, for the user. */
  readonly notes: readonly string[];
  /** Spaces were added to their ends, so the true width is not known. */
  readonly isPadded?: boolean;
}

const LABEL = /^[\s|│║[(]*(?:row ?|r(?=\d)|y ?= ?)?(\d{1,4}|[a-z](?![a-z]))/i;
const AFTER_LABEL = /^\s*[:)\]|│║]/;
const WRAPPED = /\b[\w.]{1,40}[([{](?:\w+=)?([^\s,()[\]{}]+)[)\]}]|<[\w.]+: ([^\s<>]+)>/g;
/** More lines than this in one list are not a long row that was wrapped. */
const MAX_WRAPPED_LINES = 100;

/** The lines as they are, and then in every other way that applies to them. */
export function lineRewritesOf(
  screen: readonly TextRow[],
  cellWords: readonly string[],
): LineRewrite[] {
  const printed = { lines: screen, notes: [] };
  return [
    ...(withoutLabels(printed) ?? [printed]),
    ...withHalvesApart(printed),
    ...withWordsApart(printed, cellWords),
    ...withBareValues(printed),
  ]
    .map((view) => ({ ...view, lines: withListsUnfolded(view.lines) }))
    .flatMap((view) => [view, ...padded(view)]);
}

/** Many lines may begin with numbers or letters that count up or down. They are all the rows, or a menu. */
function withoutLabels({ lines }: LineRewrite): LineRewrite[] | null {
  const labelled = lines.flatMap((row) => {
    const [label, name] = LABEL.exec(row.text) ?? [];
    return label ? [{ row, end: label.length, value: parseInt(name, +name >= 0 ? 10 : 36) }] : [];
  });
  const rise = (at: number): number => labelled[at]?.value - labelled[at - 1]?.value;
  const isMiddle = (at: number): boolean => Math.abs(rise(at)) === 1 && rise(at + 1) === rise(at);
  const counting = labelled.filter((_, at) => [at - 1, at, at + 1].some(isMiddle));
  const filled = lines.filter(({ text }) => text.trim());
  if (
    counting.length === 0 ||
    counting.length < 0.6 * labelled.length ||
    counting.length < filled.length / 4
  )
    return null;

  const areAligned = counting.every(({ row }) => row.text.length === counting[0].row.text.length);
  const furthest = counting.reduce((most, { end }) => Math.max(most, end), 0);
  const ends = new Map(counting.map(({ row, end }) => [row, areAligned ? furthest : end]));
  const bare = lines.map((row) => {
    const end = ends.get(row);
    const text = end ? row.text.slice(end).replace(AFTER_LABEL, '') : row.text + BREAK;
    // A prompt may stand before the first label, and that line is a row all the same.
    const isPrompted = !end && /[:>?.] +(\d|[aA])\b.{4}/.test(row.text);
    return isPrompted ? row : { ...row, text, label: row.text.slice(0, end ?? 0) };
  });
  const others = lines.map((row) => (ends.has(row) ? { ...row, text: BREAK } : row));
  return [
    { lines: bare, notes: ['rows are numbered'] },
    { lines: others, notes: [] },
  ];
}

/** Half blocks draw two rows on a line. */
function withHalvesApart({ lines }: LineRewrite): LineRewrite[] {
  if (!lines.some(({ text }) => /[▀▄]/.test(text))) return [];
  const half = ({ text, line }: TextRow, filled: RegExp): TextRow => ({
    text: text.replace(filled, '█').replace(/[▀▄]/g, ' '),
    line,
  });
  const apart = lines.flatMap((row) => (row.text ? [half(row, /▀/g), half(row, /▄/g)] : [row]));
  return [{ lines: apart, notes: ['two rows to a line'] }];
}

/** Words for cells may be printed with nothing between them, as in `falsetruefalse`. */
function withWordsApart({ lines }: LineRewrite, cellWords: readonly string[]): LineRewrite[] {
  const word = cellWords.filter((one) => /^\w{3,}$/.test(one)).join('|');
  const [joined, cell] = [new RegExp(`(${word}){2}`, 'i'), new RegExp(`${word}|\\S`, 'gi')];
  if (!lines.some(({ text }) => joined.test(text))) return [];
  const apart = lines.map((row) =>
    /\s/.test(row.text.trim()) ? row : { ...row, text: row.text.replace(cell, '$& ') },
  );
  return [{ lines: apart, notes: [] }];
}

/** A list of objects shows each value in a wrapping, such as `np.int64(1)` or `<State.DEAD: 0>`. */
function withBareValues({ lines }: LineRewrite): LineRewrite[] {
  const isList = ({ text }: TextRow): boolean =>
    /[)>\]}], [\w<]/.test(text) && text.search(WRAPPED) >= 0;
  if (!lines.some(isList)) return [];
  const bare = lines.map((row) => ({ ...row, text: row.text.replace(WRAPPED, '$1$2') }));
  return [{ lines: bare, notes: [] }];
}

/** Gives each inner list one line, whether it shared a line or was wrapped over several. */
function withListsUnfolded(lines: readonly TextRow[]): TextRow[] {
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
    if (depth >= 2 && text.lastIndexOf('[') > text.lastIndexOf(']')) {
      const later = lines.slice(at + 1, at + MAX_WRAPPED_LINES).map((one) => one.text.trim());
      const last = later.findIndex((one) => /[[\]]/.test(one));
      if (last >= 0 && !later[last].includes('[')) {
        text = [text, ...later.slice(0, last + 1)].join(' ');
        depth = Math.max(0, depth - later[last].split(']').length + 1);
        at += last + 1;
      }
    }
    for (const part of listsIn(text) ?? [text]) unfolded.push({ ...row, text: part });
  }
  return unfolded;
}

const visibleIn = (text: string): string[] => [...new Set(text.replaceAll(' ', ''))];

function hasFewGlyphs(text: string): boolean {
  let seen = ' ';
  for (let x = 0; x < text.length && seen.length <= 4; x++)
    if (!seen.includes(text[x])) seen += text[x];
  return seen.length <= 4;
}

const hasGap = (text: string): boolean => text.trimEnd().includes(' ');

/** Where a space is a dead cell, those at the end of a row may have been left off. */
function padded(view: LineRewrite): LineRewrite[] {
  const sample = sampleOf(view.lines, (text) => hasGap(text) && hasFewGlyphs(text));
  const ranked = commonestFirst(sample.flatMap(visibleIn)).slice(0, 3);
  return ranked.flatMap((rarest, most) => {
    const symbols = new Set([' ', ...ranked.slice(0, most + 1)]);
    const isRow = (text: string): boolean => startOfCells(text, symbols) === 0;
    const width =
      sample.some((text) => isRow(text) && text.includes(rarest)) && raggedWidth(view.lines, isRow);
    return width ? [{ ...view, lines: paddedTo(width, view.lines, symbols), isPadded: true }] : [];
  });
}

/** Where the symbols at the end of a line begin. */
function startOfCells(text: string, symbols: ReadonlySet<string>): number {
  let start = text.length;
  while (start > 0 && symbols.has(text[start - 1])) start--;
  return start;
}

/** The length of the longest row, or 0 if hardly any is shorter. */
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
  // A line with no gap that comes again and again is a ruler.
  for (const [text, count] of solid) if (count <= 2) rows.add(text);
  const width = [...rows].reduce((most, { length }) => Math.max(most, length), 0);
  const short = [...rows].filter(({ length }) => length < width);
  return short.length >= Math.max(1, rows.size / 5) ? width : 0;
}

/** Text is a prompt with a row after it if some line shows live cells there. */
function paddedTo(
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
