// Styles in which the cells are words of any length, such as True and False, between separators.
import type { TextRow } from '../grid/rows';
import type { GlyphTable } from './glyphs';
import { type AmongWords, areAllCells, type RowStyle } from './style';
import { commonestFirst, isUniform, sampleOf } from './tally';

const FIELD = /''|""|[^\s,;|│║[\]{}()'"]+/g;
const fieldsOf = (text: string): string[] => text.match(FIELD) ?? [];
/** An empty string is a blank cell. */
const nameOf = (field: string): string => (/^['"]/.test(field) ? ' ' : field);

export function* fieldStyles(
  lines: readonly TextRow[],
  mostSymbols: number,
  glyphs: GlyphTable,
): Generator<RowStyle> {
  const repeatsItself = (text: string): boolean => {
    const fields = fieldsOf(text);
    return fields.length > 2 && new Set(fields).size <= Math.min(mostSymbols, fields.length - 1);
  };
  const sample = sampleOf(lines, repeatsItself).map(fieldsOf);
  const [width] = commonestFirst(
    sample.map(({ length }) => length),
    (length) => length,
  );
  const ranked = commonestFirst(sample.filter(({ length }) => length === width).flat());
  for (let most = ranked.length > 1 ? 2 : 1; most <= Math.min(mostSymbols, ranked.length); most++) {
    // Runs of one symbol, such as * and ***, are several cells between spaces.
    const runs = ranked.slice(0, most).filter(isUniform);
    if (new Set(runs.map(([symbol]) => symbol)).size < runs.length) continue;
    const words = new Map(ranked.slice(0, most).map((word) => [word, glyphs.of(nameOf(word))]));
    const cellsOf = (fields: string[]): string | null =>
      fields.length === width && fields.every((field) => words.has(field))
        ? fields.map((field) => words.get(field)).join('')
        : null;
    const rows = sample.flatMap((fields) => cellsOf(fields) ?? []);
    if (rows.length === 0 || (most > 2 && !areAllCells([...words.values()], rows))) continue;
    yield {
      read: (text): string | null => cellsOf(fieldsOf(text)),
      readAmongWords(text): AmongWords | null {
        const fields = fieldsOf(text.replace(/:/g, ': '));
        const cells = !words.has(fields[0]) && cellsOf(fields.slice(-width));
        return cells ? { cells, isAfterPrompt: true } : null;
      },
      notes: [],
    };
  }
}
