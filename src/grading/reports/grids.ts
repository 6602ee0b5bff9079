// Grids as text, for the report on one transcript.
import { clamp } from '../../core/numbers';
import { hasSpecies, type Rule } from '../../core/rule';
import { offsetOf, type StateGrid } from '../grid';
import type { Comparison } from '../mistakes/steps';

const MAX_ROWS = 24;
const GUTTER = '   ';

export const symbolOf = (rule: Rule, state: number): string => rule.states[state].symbol || '?';

/** In the rule's own symbols. */
export function rowsOf({ width, height, states }: StateGrid, rule: Rule): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from(states.subarray(y * width, (y + 1) * width), (state) => symbolOf(rule, state)).join(
      '',
    ),
  );
}

/** The three grids, or the part of them around the first wrong cell, with wrong cells in brackets. */
export function sideBySide(comparison: Comparison, rule: Rule, columns: number): string[] {
  const { before, right, found, wrong, step, corner } = comparison;
  const first = offsetOf(before, wrong[0]);
  const around = (centre: number, most: number, length: number): number[] => {
    const count = Math.min(most, length);
    const start = clamp(centre - (count >> 1), 0, length - count);
    return Array.from({ length: count }, (_, index) => start + index);
  };
  const room = Math.max(5, Math.floor(((columns - 2 * GUTTER.length) / 3 - 1) / 2));
  const [xs, ys] = [around(first.x, room, before.width), around(first.y, MAX_ROWS, before.height)];
  const isWrong = new Set(wrong);

  const panel = (title: string, { states, width }: StateGrid): string[] => {
    const rows = ys.map((y) => {
      const marked = (x: number): boolean => xs.includes(x) && isWrong.has(y * width + x);
      const leftOf = (x: number): string =>
        marked(x) === marked(x - 1) ? ' ' : marked(x) ? '[' : ']';
      const cells = xs.map((x) => leftOf(x) + symbolOf(rule, states[y * width + x]));
      return cells.join('') + leftOf(xs[0] + xs.length);
    });
    const lines = [` ${title}`, ...rows];
    return lines.map((line) => line.padEnd(Math.max(lines[0].length, rows[0].length)));
  };
  const panels = [
    panel(`Grid ${step - 1}`, before),
    panel(hasSpecies(rule) ? 'A right one' : 'Right', right),
    panel('Yours', found),
  ];
  const lines = panels[0].map((_, row) =>
    panels
      .map((one) => one[row])
      .join(GUTTER)
      .trimEnd(),
  );
  const isWhole = xs.length === before.width && ys.length === before.height;
  const range = (ns: number[], from: number): string =>
    `${ns[0] - from} to ${ns[0] + ns.length - 1 - from}`;
  const part = ` (x ${range(xs, corner.x)}, y ${range(ys, corner.y)})`;
  return isWhole && corner.x === 0 && corner.y === 0 ? lines : [...lines, part];
}
