// The size that may stand above a grid: on one line or on two, and in either order.
import { LineError } from '../../core/errors';
import { formatSize, type Size } from '../../core/geometry';
import type { TextRow } from './rows';

const FIGURES = /^([1-9]\d{0,8})(?:(?:\s*[x×,;]\s*|\s+)([1-9]\d{0,8}))?[\s,;]*$/i;

/** The one or two numbers that are all of a line. */
export function numbersIn(text: string): number[] {
  const [, ...figures] = FIGURES.exec(text.trim()) ?? [];
  return figures.filter(Boolean).map(Number);
}

/** The stated size, in whichever order fits. Ragged rows may all fall short of it. */
export function sizeThatFits(grid: Size, sizeLines: readonly TextRow[]): Size | undefined {
  const figures = sizeLines.flatMap(({ text }) => numbersIn(text));
  return [figures, figures.toReversed()]
    .map(([width, height = width]) => ({ width, height }))
    .find(({ width, height }) => height === grid.height && width >= grid.width);
}

export function wrongSize(grid: Size, sizeLines: readonly TextRow[]): LineError {
  const [first, second = first] = sizeLines.flatMap(({ text }) => numbersIn(text));
  const cause = `the size is given as ${first} by ${second}, but the grid is ${formatSize(grid)}`;
  return new LineError(sizeLines[0].line, cause);
}

/**
 * Lines such as `1 11` or `10` could be a size or the first rows. They are rows if they are written
 * like the others, unless they give the size of those exactly.
 */
export function areRows(
  sizeLines: readonly TextRow[],
  others: Iterable<TextRow>,
  grid: Size,
): boolean {
  const isInBits = ({ text }: TextRow): boolean => /^[01\s,;]*$/.test(text);
  if (!sizeLines.every(isInBits)) return false;
  const lengths = new Set<number>();
  for (const row of others) {
    if (!isInBits(row)) return false;
    lengths.add(row.text.length);
  }
  const isAsLong = sizeLines.every(({ text }) => lengths.has(text.length));
  if (lengths.size === 0 || (lengths.size === 1 && isAsLong)) return true;
  if (sizeThatFits(grid, sizeLines)?.width === grid.width) return false;
  // Beside rows that are all longer, they are a size that does not fit.
  const [length] = lengths;
  return lengths.size > 1 || grid.height < 3 || length <= 2 * sizeLines[0].text.length;
}
