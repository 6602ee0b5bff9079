// Detects row styles in which cells stand in evenly spaced columns. That covers wide cells,
// separators, brackets, tables and frames: whatever lies between or beside the columns is
// decoration. A row style is one way in which a printed line may hold a row of cells (see
// style.ts).
import { CHECK } from '../../core/check-constants';
import { gcd } from '../../core/numbers';
import type { TextRow } from '../grid/rows';
import { commonestFirst, escapeForCharacterClass, isUniform, sampleOf } from './sampling';
import { areAllCells, type EmbeddedRow, type RowStyle } from './style';

/** `count` columns, which start at index `first` of a line and are `pitch` characters apart. */
interface Columns {
  readonly first: number;
  readonly pitch: number;
  readonly count: number;
}

/**
 * Proposes styles. For each common line length and glyph, it finds the possible column spacings,
 * adds the glyphs that share those columns, and takes the longest stretch of columns that they
 * fill.
 */
export function* columnStyles(lines: readonly TextRow[], maxSymbols: number): Generator<RowStyle> {
  const lengths = lines.map(({ text }) => (text.trim() ? text.length : 0));
  for (const length of commonestFirst(lengths, Math.sqrt).slice(0, CHECK.lengthsTried)) {
    const sample = sampleOf(lines, (text) => text.length === length);
    // Rows have few distinct glyphs, whereas sentences have many.
    if (!sample.some((text) => new Set(text).size <= maxSymbols + CHECK.decorations)) continue;
    const glyphs = commonestFirst(sample.join('').replace(/\s/g, '')).slice(0, CHECK.glyphsTried);
    const tried = new Set<string>();
    for (const glyph of glyphs) {
      const linesWithGlyph = sample.filter((text) => text.includes(glyph));
      for (const { pitch, offset } of spacingsOf(glyph, linesWithGlyph)) {
        const all = { first: offset, pitch, count: Math.ceil((length - offset) / pitch) };
        const picked = linesWithGlyph.map((text) => pickColumns(text, all));
        const others = glyphsSharingColumns(glyph, picked);
        const maxOthers = Math.min(others.length, maxSymbols - 1);
        for (let otherCount = Math.min(1, maxOthers); otherCount <= maxOthers; otherCount++) {
          const symbols = [glyph, ...others.slice(0, otherCount)].sort().join('');
          const [start, count] = longestStretch(picked, symbols);
          const key = [symbols, pitch, offset, start, count].join();
          if (count < 2 || tried.has(key)) continue;
          const columns = { first: offset + start * pitch, pitch, count };
          const style = styleOf(columns, symbols, linesWithGlyph);
          if (!style) continue;
          tried.add(key);
          yield style;
        }
      }
    }
  }
}

/**
 * Lists the possible spacings of a glyph's columns. Each run of the glyph starts on a column, so
 * the pitch must divide the distances between runs.
 */
function spacingsOf(glyph: string, lines: readonly string[]): { pitch: number; offset: number }[] {
  const first = lines[0].indexOf(glyph);
  let divisor = 0;
  for (const text of lines) {
    for (let x = 0; x < text.length && divisor !== 1; x++)
      if (text[x] === glyph && text[x - 1] !== glyph) divisor = gcd(divisor, Math.abs(x - first));
  }
  return Array.from({ length: CHECK.widestCell }, (_, index) => index + 1)
    .filter((pitch) => divisor % pitch === 0)
    .map((pitch) => ({ pitch, offset: first % pitch }));
}

function pickColumns(text: string, { first, pitch, count }: Columns): string {
  if (pitch === 1) return text.slice(first, first + count);
  const cells = new Array<string>(count);
  for (let x = 0; x < count; x++) cells[x] = text[first + x * pitch];
  return cells.join('');
}

/**
 * Lists the other glyphs that occur in this glyph's columns, commonest first. A frame's glyphs do
 * not share columns with cells. If there are none, it returns the commonest other glyph.
 */
function glyphsSharingColumns(glyph: string, rows: readonly string[]): string[] {
  const shared: string[] = [];
  for (let x = 0; x < rows[0].length; x++) {
    if (!rows.some((row) => row[x] === glyph)) continue;
    for (const row of rows) if (row[x] !== glyph) shared.push(row[x]);
  }
  if (shared.length > 0) return commonestFirst(shared);
  return commonestFirst(rows.join('').replaceAll(glyph, '')).slice(0, 1);
}

/** Returns the start and length of the longest stretch of columns that mostly hold the symbols. */
function longestStretch(rows: readonly string[], symbols: string): [number, number] {
  let best: [number, number] = [0, 0];
  for (let x = 0, start = 0; x < rows[0].length; x++) {
    let holding = 0;
    for (const row of rows) if (symbols.includes(row[x])) holding++;
    if (holding < CHECK.columnShare * rows.length) start = x + 1;
    else if (x + 1 - start > best[1]) best = [start, x + 1 - start];
  }
  return best;
}

/**
 * Builds a style, or returns null if the columns omit something that varies or include decoration.
 */
function styleOf(columns: Columns, symbols: string, sample: readonly string[]): RowStyle | null {
  const { first, pitch, count } = columns;
  const { length } = sample[0];
  const end = first + (count - 1) * pitch + 1;
  const allCells = new RegExp(`^[${escapeForCharacterClass(symbols)}]+$`);
  const examples = sample.filter((text) => allCells.test(pickColumns(text, columns)));
  const rows = examples.map((text) => pickColumns(text, columns));
  // If lines that differ give the same row, the columns have missed some of the cells.
  if (rows.length === 0 || new Set(rows).size < new Set(examples.map(blankDigits)).size)
    return null;
  if (symbols.length > 2 && !areAllCells([...symbols], rows)) return null;

  const body = examples.map((text) => text.slice(first, end)).join('');
  // A letter picked out of each word is not a cell. A number's first digit may be, so the `e` of an
  // exponent is allowed.
  if ([...new Set(body)].some((one) => /[a-df-z]/i.test(one) && !symbols.includes(one)))
    return null;
  const allSeen = new RegExp(`^[${escapeForCharacterClass(new Set(body + symbols))}]+$`);
  const margins = examples.map((text) => text.slice(0, first) + text.slice(end));
  const [margin] = commonestFirst(margins.map(blankDigits));
  // A few letters picked out of a sentence are not cells either.
  const mayBeProse =
    count <= CHECK.longestNumber ||
    new Set(rows).size < (/[\p{L} ]/u.test(symbols) ? CHECK.rowsOfLetters : 2);
  if (mayBeProse && (margin.match(/\p{L}/gu)?.length ?? 0) >= count) return null;
  const cellsOf = (text: string): string | null => {
    if (text.length !== length || !allSeen.test(text.slice(first, end))) return null;
    const cells = pickColumns(text, columns);
    return allCells.test(cells) ? cells : null;
  };
  // If the dead symbol is a dash, only the corners distinguish the top of a frame from a dead row.
  const glyphsInRows = new Set(examples.filter((_, at) => !isUniform(rows[at])).join(''));
  const read = (text: string): string | null => {
    const cells = cellsOf(text);
    if (cells === null) return null;
    const lineMargin = blankDigits(text.slice(0, first) + text.slice(end));
    return lineMargin === margin ||
      !isUniform(cells) ||
      [...lineMargin].every((one) => glyphsInRows.has(one))
      ? cells
      : null;
  };
  // A remark after every row, such as a count, may vary in length.
  const hasRemarks = examples.every((text) => /\p{L}{2}/u.test(text.slice(end)));
  return {
    read,
    readEmbedded(text): EmbeddedRow | null {
      if (text.length < (hasRemarks ? end : length)) return null;
      const cellsAfterPrompt =
        /[\p{L}>?:]/u.test(text.slice(0, -length)) && read(text.slice(-length));
      if (cellsAfterPrompt) return { cells: cellsAfterPrompt, isAfterPrompt: true };
      const cellsBeforeRemark =
        /[\p{L}\d]/u.test(text.slice(hasRemarks ? end : length)) &&
        read(text.slice(0, length).padEnd(length));
      return cellsBeforeRemark ? { cells: cellsBeforeRemark, isAfterPrompt: false } : null;
    },
    decoration: margin + [...new Set(body)].filter((one) => !symbols.includes(one)).join(''),
    notes: [
      ...(pitch > 1 ? [`a cell every ${pitch} characters`] : []),
      ...(/[^\s[\],'"]/.test(margin) && margin.trim().length >= pitch ? ['in a frame'] : []),
    ],
  };

  /** Blanks out digits, such as row numbers, except in a whole line whose cells may be digits. */
  function blankDigits(text: string): string {
    return /[01]/.test(symbols) && text.length === length ? text : text.replace(/\d/g, ' ');
  }
}
