// Handles a size that is stated above a grid, as input files for assignments often do. It may be on
// one line or two, with the width or the height first.
import { LineError } from '../../core/errors';
import { formatSize, type Size } from '../../core/geometry';
import type { TextRow } from './rows';

const SIZE_LINE = /^([1-9]\d{0,8})(?:(?:\s*[x×,;]\s*|\s+)([1-9]\d{0,8}))?[\s,;]*$/i;

/** The numbers on a line that holds just one or two of them, and otherwise an empty list. */
export function numbersIn(text: string): number[] {
  const [, ...numbers] = SIZE_LINE.exec(text.trim()) ?? [];
  return numbers.filter(Boolean).map(Number);
}

/** The stated size, in whichever order fits the grid. Rows may be shorter than the stated width. */
export function sizeThatFits(grid: Size, sizeLines: readonly TextRow[]): Size | undefined {
  const numbers = sizeLines.flatMap(({ text }) => numbersIn(text));
  return [numbers, numbers.toReversed()]
    .map(([width, height = width]) => ({ width, height }))
    .find(({ width, height }) => height === grid.height && width >= grid.width);
}

export function wrongSizeError(grid: Size, sizeLines: readonly TextRow[]): LineError {
  const [first, second = first] = sizeLines.flatMap(({ text }) => numbersIn(text));
  const cause = `the size is given as ${first} by ${second}, but the grid is ${formatSize(grid)}`;
  return new LineError(sizeLines[0].line, cause);
}

/**
 * Lines such as `1 11` or `10` could be a size or the first rows. This takes them as rows if they
 * look like the other rows, unless they state the size of those rows exactly.
 */
export function areRows(
  sizeLines: readonly TextRow[],
  others: Iterable<TextRow>,
  grid: Size,
): boolean {
  const isBinary = ({ text }: TextRow): boolean => /^[01\s,;]*$/.test(text);
  if (!sizeLines.every(isBinary)) return false;
  const lengths = new Set<number>();
  for (const row of others) {
    if (!isBinary(row)) return false;
    lengths.add(row.text.length);
  }
  const isAsLong = sizeLines.every(({ text }) => lengths.has(text.length));
  if (lengths.size === 0 || (lengths.size === 1 && isAsLong)) return true;
  if (sizeThatFits(grid, sizeLines)?.width === grid.width) return false;
  // If the other rows are all much longer, the lines are a size, although a wrong one.
  const [length] = lengths;
  return lengths.size > 1 || grid.height < 3 || length <= 2 * sizeLines[0].text.length;
}
