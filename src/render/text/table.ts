import { sanitiseText } from '../../core/text';
import { widthOf } from './glyphs';

export type Alignment = 'left' | 'right';

const COLUMN_GAP = '  ';

/**
 * Lays out rows of cells as lines of text with aligned columns. A column is aligned to the left
 * unless `alignments` says otherwise. Cells are sanitised, because they may hold names from files.
 */
export function formatTable(
  rows: readonly (readonly string[])[],
  alignments: readonly Alignment[] = [],
): string[] {
  const cells = rows.map((row) => row.map((cell) => sanitiseText(cell)));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, widthOf(row[column])), 0),
  );
  const pad = (cell: string, column: number): string => {
    const padding = ' '.repeat(widths[column] - widthOf(cell));
    return alignments[column] === 'right' ? padding + cell : cell + padding;
  };
  return cells.map((row) => row.map(pad).join(COLUMN_GAP).trimEnd());
}
