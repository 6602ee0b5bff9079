// A program may print a row of cells in many styles, such as with a frame or with separators
// between the cells. This file has what the readers of those styles share.
import { isUniform } from './sampling';

/** A row that was found on a line with other text. */
export interface EmbeddedRow {
  readonly cells: string;
  readonly isAfterPrompt: boolean;
}

/** One way in which a line may hold a row of cells. */
export interface RowStyle {
  /** Returns the row, with one glyph for each cell, or null if the line is not a row. */
  read(text: string): string | null;
  /** Like `read`, but for a line that also has a prompt before the row or a remark after it. */
  readEmbedded?(text: string): EmbeddedRow | null;
  /** The characters that the style skips, beside and between the cells. */
  readonly decoration?: string;
  readonly notes: readonly string[];
}

/**
 * Tests whether all the symbols are cells, as opposed to decoration. Decoration keeps to fixed
 * columns: a frame to the sides, a separator to its own, and half of a wide cell to every second
 * one.
 */
export function areAllCells(symbols: readonly string[], rows: readonly string[]): boolean {
  const columns = [...rows[0]].map((_, x) => new Set(rows.map((row) => row[x])));
  const varying = columns.filter((column, x) => column.size > 1 && x > 0 && x < columns.length - 1);
  const occursAtParity = (symbol: string, parity: number): boolean =>
    columns.some((column, x) => x % 2 === parity && column.has(symbol));
  const isInside = (symbol: string): boolean => varying.some((column) => column.has(symbol));
  // A rare symbol, such as a single wolf, may occur only at the side. It differs from a frame by
  // being in few rows. If spaces are cells, though, it is more likely to be a prompt.
  const isRareCell = (symbol: string): boolean =>
    !symbols.includes(' ') &&
    rows.filter((row) => row.includes(symbol)).length < rows.length / 2 &&
    rows.some((row) => row.includes(symbol) && !isUniform(row.slice(1, -1)));
  return (
    symbols.every((symbol) => isInside(symbol) || isRareCell(symbol)) &&
    symbols.some((symbol) => occursAtParity(symbol, 0) && occursAtParity(symbol, 1))
  );
}
