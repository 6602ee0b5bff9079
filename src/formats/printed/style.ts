import { isUniform } from './tally';

export interface AmongWords {
  readonly cells: string;
  readonly isAfterPrompt: boolean;
}

/** One way in which a line may hold a row of cells. */
export interface RowStyle {
  /** The row, a glyph for each cell; or null for any other line. */
  read(text: string): string | null;
  /** The same, for a line that also holds a prompt before the row or a remark after it. */
  readAmongWords?(text: string): AmongWords | null;
  /** The characters that it passes over, beside the cells and between them. */
  readonly decoration?: string;
  readonly notes: readonly string[];
}

/** A frame keeps to the sides, a separator to its own columns, and half of a wide cell to every second. */
export function areAllCells(symbols: readonly string[], rows: readonly string[]): boolean {
  const columns = [...rows[0]].map((_, x) => new Set(rows.map((row) => row[x])));
  const varying = columns.filter((column, x) => column.size > 1 && x > 0 && x < columns.length - 1);
  const isInEverySecond = (symbol: string, parity: number): boolean =>
    columns.some((column, x) => x % 2 === parity && column.has(symbol));
  const isInside = (symbol: string): boolean => varying.some((column) => column.has(symbol));
  // One wolf may stand at the side among other cells, where a frame would be in most rows.
  // Among spaces it is more likely a prompt.
  const isLoner = (symbol: string): boolean =>
    !symbols.includes(' ') &&
    rows.filter((row) => row.includes(symbol)).length < rows.length / 2 &&
    rows.some((row) => row.includes(symbol) && !isUniform(row.slice(1, -1)));
  return (
    symbols.every((symbol) => isInside(symbol) || isLoner(symbol)) &&
    symbols.some((symbol) => isInEverySecond(symbol, 0) && isInEverySecond(symbol, 1))
  );
}
