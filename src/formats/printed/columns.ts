// Styles in which the cells stand in evenly spaced columns. That takes in wide cells, separators,
// brackets, tables and frames: whatever lies between the columns or beside them is decoration.
import { gcd } from '../../core/numbers';
import type { TextRow } from '../grid/rows';
import { type AmongWords, areAllCells, type RowStyle } from './style';
import { commonestFirst, escaped, isUniform, sampleOf } from './tally';

const LENGTHS_TRIED = 3;
const GLYPHS_TRIED = 5;
const MAX_DECORATIONS = 7;
const WIDEST_CELL = 8;
/** So many digits or signs in a row may be a number in a sentence. */
const LONGEST_FIGURE = 4;
/** So many different rows after the same words are no sentence. */
const MIN_ROWS_OF_LETTERS = 5;
/** The share of the sample that must have a symbol in a column. The rest may be rulers. */
const AGREEMENT = 0.7;

interface Columns {
  readonly first: number;
  readonly pitch: number;
  readonly count: number;
}

export function* columnStyles(lines: readonly TextRow[], mostSymbols: number): Generator<RowStyle> {
  const lengths = lines.map(({ text }) => (text.trim() ? text.length : 0));
  for (const length of commonestFirst(lengths, Math.sqrt).slice(0, LENGTHS_TRIED)) {
    const sample = sampleOf(lines, (text) => text.length === length);
    // Rows have few different glyphs, and sentences many.
    if (!sample.some((text) => new Set(text).size <= mostSymbols + MAX_DECORATIONS)) continue;
    const glyphs = commonestFirst(sample.join('').replace(/\s/g, '')).slice(0, GLYPHS_TRIED);
    const tried = new Set<string>();
    for (const glyph of glyphs) {
      const holders = sample.filter((text) => text.includes(glyph));
      for (const { pitch, phase } of spacingsOf(glyph, holders)) {
        const all = { first: phase, pitch, count: Math.ceil((length - phase) / pitch) };
        const picked = holders.map((text) => pick(text, all));
        const others = companionsOf(glyph, picked);
        const mostOthers = Math.min(others.length, mostSymbols - 1);
        for (let more = Math.min(1, mostOthers); more <= mostOthers; more++) {
          const symbols = [glyph, ...others.slice(0, more)].sort().join('');
          const [start, count] = longestStretch(picked, symbols);
          const key = [symbols, pitch, phase, start, count].join();
          if (count < 2 || tried.has(key)) continue;
          const columns = { first: phase + start * pitch, pitch, count };
          const style = styleOf(columns, symbols, holders);
          if (!style) continue;
          tried.add(key);
          yield style;
        }
      }
    }
  }
}

/** Each run of a cell's symbol begins on a column, so the pitch divides their distances. */
function spacingsOf(glyph: string, lines: readonly string[]): { pitch: number; phase: number }[] {
  const first = lines[0].indexOf(glyph);
  let divisor = 0;
  for (const text of lines) {
    for (let x = 0; x < text.length && divisor !== 1; x++)
      if (text[x] === glyph && text[x - 1] !== glyph) divisor = gcd(divisor, Math.abs(x - first));
  }
  return Array.from({ length: WIDEST_CELL }, (_, index) => index + 1)
    .filter((pitch) => divisor % pitch === 0)
    .map((pitch) => ({ pitch, phase: first % pitch }));
}

function pick(text: string, { first, pitch, count }: Columns): string {
  if (pitch === 1) return text.slice(first, first + count);
  const cells = new Array<string>(count);
  for (let x = 0; x < count; x++) cells[x] = text[first + x * pitch];
  return cells.join('');
}

/** The glyphs that share its columns, as a frame's do not. With none, the commonest beside it. */
function companionsOf(glyph: string, rows: readonly string[]): string[] {
  const shared: string[] = [];
  for (let x = 0; x < rows[0].length; x++) {
    if (!rows.some((row) => row[x] === glyph)) continue;
    for (const row of rows) if (row[x] !== glyph) shared.push(row[x]);
  }
  if (shared.length > 0) return commonestFirst(shared);
  return commonestFirst(rows.join('').replaceAll(glyph, '')).slice(0, 1);
}

/** The start and length of the longest stretch of columns that hold the symbols. */
function longestStretch(rows: readonly string[], symbols: string): [number, number] {
  let best: [number, number] = [0, 0];
  for (let x = 0, start = 0; x < rows[0].length; x++) {
    let holding = 0;
    for (const row of rows) if (symbols.includes(row[x])) holding++;
    if (holding < AGREEMENT * rows.length) start = x + 1;
    else if (x + 1 - start > best[1]) best = [start, x + 1 - start];
  }
  return best;
}

/** Null if the columns leave out something that varies, or take in a frame as a symbol. */
function styleOf(columns: Columns, symbols: string, sample: readonly string[]): RowStyle | null {
  const { first, pitch, count } = columns;
  const { length } = sample[0];
  const end = first + (count - 1) * pitch + 1;
  const allCells = new RegExp(`^[${escaped(symbols)}]+$`);
  const examples = sample.filter((text) => allCells.test(pick(text, columns)));
  const rows = examples.map((text) => pick(text, columns));
  if (rows.length === 0 || new Set(rows).size < new Set(examples.map(withoutWords)).size)
    return null;
  if (symbols.length > 2 && !areAllCells([...symbols], rows)) return null;

  const body = examples.map((text) => text.slice(first, end)).join('');
  // One letter out of each word is not a cell, though a number's first digit is.
  if ([...new Set(body)].some((one) => /[a-df-z]/i.test(one) && !symbols.includes(one)))
    return null;
  const allSeen = new RegExp(`^[${escaped(new Set(body + symbols))}]+$`);
  const margins = examples.map((text) => text.slice(0, first) + text.slice(end));
  const [margin] = commonestFirst(margins.map(withoutWords));
  // Nor are a few letters out of a sentence.
  const mayBeProse =
    count <= LONGEST_FIGURE ||
    new Set(rows).size < (/[\p{L} ]/u.test(symbols) ? MIN_ROWS_OF_LETTERS : 2);
  if (mayBeProse && (margin.match(/\p{L}/gu)?.length ?? 0) >= count) return null;
  const cellsOf = (text: string): string | null => {
    if (text.length !== length || !allSeen.test(text.slice(first, end))) return null;
    const cells = pick(text, columns);
    return allCells.test(cells) ? cells : null;
  };
  // Where the dead symbol is a dash, only its corners tell a frame's top from a dead row.
  const inRows = new Set(examples.filter((_, at) => !isUniform(rows[at])).join(''));
  const read = (text: string): string | null => {
    const cells = cellsOf(text);
    if (cells === null) return null;
    const own = withoutWords(text.slice(0, first) + text.slice(end));
    return own === margin || !isUniform(cells) || [...own].every((one) => inRows.has(one))
      ? cells
      : null;
  };
  // A remark after every row, such as a count, need not always be of one length.
  const hasRemarks = examples.every((text) => /\p{L}{2}/u.test(text.slice(end)));
  return {
    read,
    readAmongWords(text): AmongWords | null {
      if (text.length < (hasRemarks ? end : length)) return null;
      const prompted = /[\p{L}>?:]/u.test(text.slice(0, -length)) && read(text.slice(-length));
      if (prompted) return { cells: prompted, isAfterPrompt: true };
      const remarked =
        /[\p{L}\d]/u.test(text.slice(hasRemarks ? end : length)) &&
        read(text.slice(0, length).padEnd(length));
      return remarked ? { cells: remarked, isAfterPrompt: false } : null;
    },
    decoration: margin + [...new Set(body)].filter((one) => !symbols.includes(one)).join(''),
    notes: [
      ...(pitch > 1 ? [`a cell every ${pitch} characters`] : []),
      ...(/[^\s[\],'"]/.test(margin) && margin.trim().length >= pitch ? ['in a frame'] : []),
    ],
  };

  function withoutWords(text: string): string {
    return /[01]/.test(symbols) && text.length === length ? text : text.replace(/\d/g, ' ');
  }
}
