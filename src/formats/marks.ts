// Two formats have no way to hold a History rule's marks. The others save them as ordinary cells.
import type { Cells } from '../core/cells/cells';
import { liveCells } from '../core/cells/marks';
import { highestState } from '../core/cells/operations';
import type { Rule } from '../core/rule';
import type { FormatName } from './write';

const TWO_STATE_FORMATS: Partial<Record<FormatName, string>> = {
  lif: 'Life 1.06',
  plain: 'rows with no rule',
};

/** The cells and the rule that a file of this format is written with. */
export function marksKept(
  cells: Cells,
  rule: Rule,
  format: FormatName,
): { cells: Cells; rule: Rule } {
  if (!rule.live || !TWO_STATE_FORMATS[format]) return { cells, rule };
  return { cells: liveCells(cells), rule: rule.live };
}

export function warningsOfMarks(cells: Cells, rule: Rule, format: FormatName): string[] {
  const name = TWO_STATE_FORMATS[format];
  if (!rule.live || !name || highestState(cells) <= 1) return [];
  return [`left out the marks, which ${name} cannot hold; .mc keeps everything`];
}
