// Draws grids as text, for the report on one transcript (the output of a student's program).
import { clamp } from '../../core/numbers';
import { hasSpecies, type Rule } from '../../core/rule';
import { offsetOf, type StateGrid } from '../grid';
import type { Comparison } from '../mistakes/steps';

const MAX_ROWS = 24;
const GUTTER = '   ';

export const symbolOf = (rule: Rule, state: number): string => rule.states[state].symbol || '?';

/** Writes a grid's rows in the rule's own symbols. */
export function rowsOf({ width, height, states }: StateGrid, rule: Rule): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from(states.subarray(y * width, (y + 1) * width), (state) => symbolOf(rule, state)).join(
      '',
    ),
  );
}

/**
 * Draws the previous, correct and printed grids side by side, with wrong cells in brackets. Large
 * grids are cropped to the area around the first wrong cell.
 */
export function sideBySide(comparison: Comparison, rule: Rule, columns: number): string[] {
  const { before, correct, found, wrong, step, corner } = comparison;
  const first = offsetOf(before, wrong[0]);
  const visibleRange = (centre: number, maxCount: number, length: number): number[] => {
    const count = Math.min(maxCount, length);
    const start = clamp(centre - (count >> 1), 0, length - count);
    return Array.from({ length: count }, (_, index) => start + index);
  };
  // Each of the three panels uses two columns for a cell, and one more for a closing bracket.
  const cellsAcross = Math.max(5, Math.floor(((columns - 2 * GUTTER.length) / 3 - 1) / 2));
  const [xs, ys] = [
    visibleRange(first.x, cellsAcross, before.width),
    visibleRange(first.y, MAX_ROWS, before.height),
  ];
  const isWrong = new Set(wrong);

  const panel = (title: string, { states, width }: StateGrid): string[] => {
    const rows = ys.map((y) => {
      const isBracketed = (x: number): boolean => xs.includes(x) && isWrong.has(y * width + x);
      const separatorBefore = (x: number): string =>
        isBracketed(x) === isBracketed(x - 1) ? ' ' : isBracketed(x) ? '[' : ']';
      const cells = xs.map((x) => separatorBefore(x) + symbolOf(rule, states[y * width + x]));
      return cells.join('') + separatorBefore(xs[0] + xs.length);
    });
    const lines = [` ${title}`, ...rows];
    return lines.map((line) => line.padEnd(Math.max(lines[0].length, rows[0].length)));
  };
  // Species may move at random, so under such a rule the correct grid is only one of several.
  const panels = [
    panel(`Grid ${step - 1}`, before),
    panel(hasSpecies(rule) ? 'A right one' : 'Right', correct),
    panel('Yours', found),
  ];
  const lines = panels[0].map((_, row) =>
    panels
      .map((one) => one[row])
      .join(GUTTER)
      .trimEnd(),
  );
  const isWhole = xs.length === before.width && ys.length === before.height;
  const range = (indices: number[], from: number): string =>
    `${indices[0] - from} to ${indices[0] + indices.length - 1 - from}`;
  const rangeNote = ` (x ${range(xs, corner.x)}, y ${range(ys, corner.y)})`;
  return isWhole && corner.x === 0 && corner.y === 0 ? lines : [...lines, rangeNote];
}
