// Detects grids in a program's output whose cells are separated words (fields), such as True and
// False. A row style (see style.ts) is one way of reading a line as a row of cells.
import type { TextRow } from '../grid/rows';
import type { GlyphTable } from './glyphs';
import { commonestFirst, isUniform, sampleOf } from './sampling';
import { areAllCells, type EmbeddedRow, type RowStyle } from './style';

const FIELD = /''|""|[^\s,;|│║[\]{}()'"]+/g;
const fieldsOf = (text: string): string[] => text.match(FIELD) ?? [];
/** A field that is an empty quoted string stands for a blank cell. */
const nameOf = (field: string): string => (/^['"]/.test(field) ? ' ' : field);

/** Proposes styles that take the commonest two, three or more words as the cell symbols. */
export function* fieldStyles(
  lines: readonly TextRow[],
  maxSymbols: number,
  glyphs: GlyphTable,
): Generator<RowStyle> {
  const hasRepeatedFields = (text: string): boolean => {
    const fields = fieldsOf(text);
    return fields.length > 2 && new Set(fields).size <= Math.min(maxSymbols, fields.length - 1);
  };
  const sample = sampleOf(lines, hasRepeatedFields).map(fieldsOf);
  const [width] = commonestFirst(
    sample.map(({ length }) => length),
    (length) => length,
  );
  const ranked = commonestFirst(sample.filter(({ length }) => length === width).flat());
  for (
    let symbolCount = ranked.length > 1 ? 2 : 1;
    symbolCount <= Math.min(maxSymbols, ranked.length);
    symbolCount++
  ) {
    // Runs of the same symbol, such as * and ***, are several cells between spaces and not two
    // words.
    const runs = ranked.slice(0, symbolCount).filter(isUniform);
    if (new Set(runs.map(([symbol]) => symbol)).size < runs.length) continue;
    const words = new Map(
      ranked.slice(0, symbolCount).map((word) => [word, glyphs.of(nameOf(word))]),
    );
    const cellsOf = (fields: string[]): string | null =>
      fields.length === width && fields.every((field) => words.has(field))
        ? fields.map((field) => words.get(field)).join('')
        : null;
    const rows = sample.flatMap((fields) => cellsOf(fields) ?? []);
    // A third or later word may be decoration, such as a frame, and not a cell state.
    if (rows.length === 0 || (symbolCount > 2 && !areAllCells([...words.values()], rows))) continue;
    yield {
      read: (text): string | null => cellsOf(fieldsOf(text)),
      // Reads a row that follows a prompt on the same line, as in `Next:True False True`.
      readEmbedded(text): EmbeddedRow | null {
        const fields = fieldsOf(text.replace(/:/g, ': '));
        const cells = !words.has(fields[0]) && cellsOf(fields.slice(-width));
        return cells ? { cells, isAfterPrompt: true } : null;
      },
      notes: [],
    };
  }
}
