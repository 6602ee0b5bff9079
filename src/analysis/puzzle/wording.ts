// Puts a puzzle's goal, and the way that an attempt missed it, into everyday words. The file says
// `period = 4 and dx != 0`, but a player who is new to Life knows neither of those terms.
import { formatThousands } from '../../core/numbers';
import { formatList } from '../../core/text';
import type { Comparison } from '../../rules/model/model';
import { formatArea } from './changes';
import type { Condition, Goal } from './goal';

const COMPARISON_WORDS: Record<Comparison, string> = {
  '=': '',
  '!=': 'anything but ',
  '<': 'under ',
  '<=': 'at most ',
  '>': 'over ',
  '>=': 'at least ',
};

const DIRECTIONS = {
  dx: { negative: 'to the left', positive: 'to the right', either: 'sideways' },
  dy: { negative: 'up', positive: 'down', either: 'up or down' },
};

const amountOf = ({ comparison, value }: Condition): string =>
  COMPARISON_WORDS[comparison] + formatThousands(value);

function describeCount(condition: Condition): string {
  const { comparison, value, area, noun } = condition;
  const [singular, plural] = noun;
  const where = area ? ` in ${formatArea(area)}` : '';
  if (value === 0 && comparison === '=') return `no ${plural}${where}`;
  if (value === 0 && comparison === '>') return `at least one ${singular}${where}`;
  return `${amountOf(condition)} ${value === 1 ? singular : plural}${where}`;
}

function describePeriod(condition: Condition): string {
  const { comparison, value } = condition;
  if (comparison !== '=') return `a period of ${amountOf(condition)}`;
  if (value === 0) return 'a shape that has not repeated';
  return value === 1 ? 'an unchanging shape' : `a repeat every ${amountOf(condition)} generations`;
}

function describeMove(condition: Condition, axis: 'dx' | 'dy'): string {
  const { comparison, value } = condition;
  const { negative, positive, either } = DIRECTIONS[axis];
  if (value === 0 && comparison === '=') return `no move ${either}`;
  if (value === 0 && comparison === '!=') return `a move ${either}`;
  if (value === 0 && comparison === '<') return `a move ${negative}`;
  if (value === 0 && comparison === '>') return `a move ${positive}`;
  if (value < 0 && comparison === '=') return `a move of ${-value} ${negative}`;
  return `a move of ${amountOf(condition)} ${positive}`;
}

/** Returns a noun phrase, such as "at least 120 trees". */
function describeCondition(condition: Condition): string {
  const { of } = condition;
  if (of === 'generation') return `an age of ${amountOf(condition)} generations`;
  if (of === 'period') return describePeriod(condition);
  if (of === 'dx' || of === 'dy') return describeMove(condition, of);
  return describeCount(condition);
}

export function describeGoal({ conditions, kind, generations }: Goal): string {
  // "generation = 500" with "by: 500" is how a file asks for something at that one generation.
  const others = conditions.filter(
    ({ of, comparison, value }) =>
      !(kind === 'by' && of === 'generation' && comparison === '=' && value === generations),
  );
  const isAtEnd = others.length > 0 && others.length < conditions.length;
  const wanted = formatList((isAtEnd ? others : conditions).map(describeCondition), 'and');
  return `${wanted}, ${isAtEnd ? 'at' : kind} generation ${formatThousands(generations)}`;
}

/** Says how a condition was missed, such as "the board has 6 cells, but needs 12 cells". */
export function describeMiss(condition: Condition, actual: number): string {
  if (condition.of === 'period' && actual === 0)
    return 'the cells have not settled into a shape that repeats';
  const found = describeCondition({ ...condition, comparison: '=', value: actual });
  return `the board has ${found}, but needs ${describeCondition(condition)}`;
}
