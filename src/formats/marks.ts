// Decides what happens to a History rule's marks when a file is written. A format either keeps all
// of them or, if it has only two states, none. The "envelope" is the mark on every cell that has
// ever been alive. core/cells/marks.ts explains History rules and marks.
import type { Cells } from '../core/cells/cells';
import { liveCells } from '../core/cells/marks';
import { highestState } from '../core/cells/operations';
import { LimitError } from '../core/errors';
import { LIMITS } from '../core/limits';
import { formatThousands } from '../core/numbers';
import { hasMarks, type Rule } from '../core/rule';
import type { FormatName } from './write';

const TWO_STATE_FORMATS: Partial<Record<FormatName, string>> = {
  lif: 'Life 1.06',
  plain: 'rows with no rule',
};

/**
 * A few gliders soon leave an envelope that would take minutes to write as RLE, only for the file
 * to exceed the size limit. An envelope no larger than a board is always quick to write.
 */
export function isEnvelopeTooLargeForRle(cells: Cells, rule: Rule): boolean {
  const { bounds, population } = cells;
  if (!hasMarks(rule) || !bounds || population <= LIMITS.envelopeCells) return false;
  if (bounds.width * bounds.height <= LIMITS.manyStateBoardCells) return false;
  return population - liveCells(cells).population > LIMITS.envelopeCells;
}

/** The cells and rule to write in this format: without the marks, if it cannot hold them. */
export function contentsForFormat(
  cells: Cells,
  rule: Rule,
  format: FormatName,
): { cells: Cells; rule: Rule } {
  if (format === 'rle' && isEnvelopeTooLargeForRle(cells, rule)) {
    const limit = `the limit of ${formatThousands(LIMITS.envelopeCells)} cells`;
    throw new LimitError(`the envelope is past ${limit} for RLE; use .mc`);
  }
  if (!rule.live || !TWO_STATE_FORMATS[format]) return { cells, rule };
  return { cells: liveCells(cells), rule: rule.live };
}

export function markWarnings(cells: Cells, rule: Rule, format: FormatName): string[] {
  const name = TWO_STATE_FORMATS[format];
  if (!rule.live || !name || highestState(cells) <= 1) return [];
  return [`left out the marks, which ${name} cannot hold; .mc keeps everything`];
}
