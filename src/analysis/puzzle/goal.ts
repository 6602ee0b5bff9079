// A puzzle's goal: comparisons such as `population = 0`, and the generations at which they must
// hold. This file reads them, and says in words how one was missed.
import { InputError } from '../../core/errors';
import { point, type Rect, rectBetween } from '../../core/geometry';
import { formatThousands } from '../../core/numbers';
import type { Rule } from '../../core/rule';
import { quoted } from '../../core/text';
import { type Comparison, COMPARISONS } from '../../rules/model/model';
import { stateNamed } from '../../rules/model/read-states';
import { suggestChoices } from '../../rules/model/yaml';

const QUANTITIES = ['population', 'generation', 'period', 'dx', 'dy'] as const;

export interface Condition {
  /** One of the quantities that every rule has, or the number of a state whose cells are counted. */
  readonly of: (typeof QUANTITIES)[number] | number;
  /** Restricts a count to these cells. */
  readonly area?: Rect;
  readonly comparison: Comparison;
  readonly value: number;
  /** The left side of the comparison, as it was written. */
  readonly subject: string;
}

export interface Goal {
  readonly text: string;
  readonly conditions: readonly Condition[];
  /** `by` asks for one generation from 1 to `generations`, and `until` for every one. */
  readonly kind: 'by' | 'until';
  readonly generations: number;
}

const WORDS: Record<Comparison, string> = {
  '=': '',
  '!=': 'anything but ',
  '<': 'under ',
  '<=': 'at most ',
  '>': 'over ',
  '>=': 'at least ',
};

export function isMet({ comparison, value }: Condition, actual: number): boolean {
  if (comparison === '!=') return actual !== value;
  return comparison.includes(actual === value ? '=' : actual < value ? '<' : '>');
}

/** Reads `X1,Y1,X2,Y2`: two opposite corners, both included. */
export function parseArea(text: string): Rect {
  const numbers = text.trim().split(/\s*,\s*|\s+/);
  if (numbers.length !== 4 || !numbers.every((number) => /^-?\d{1,9}$/.test(number)))
    throw new InputError(`${quoted(text)} is not an area; give two corners as X1,Y1,X2,Y2`);
  const [x1, y1, x2, y2] = numbers.map(Number);
  return rectBetween(point(x1, y1), point(x2, y2));
}

export function parseConditions(text: string, rule: Rule): Condition[] {
  return text.split(/\s+and\s+/i).map((one) => parseCondition(one, rule));
}

function parseCondition(text: string, rule: Rule): Condition {
  const [subject, sign, number, ...rest] = text.split(/([=!<>≥≤≠]+)/).map((part) => part.trim());
  if (!subject || !/^[-+]?\d+$/.test(number ?? '') || rest.length > 0) {
    const advice = 'write it like "population = 0", and join several with "and"';
    throw new InputError(`${quoted(text)} is not a comparison with a whole number; ${advice}`);
  }
  const comparison = COMPARISONS.find((operator) => operator === sign);
  if (!comparison)
    throw new InputError(`${quoted(sign)} is not one of the comparisons ${COMPARISONS.join(' ')}`);

  const [, name = subject, corners] = /^(.+)\s+in\s+(.+)$/i.exec(subject) ?? [];
  const of = QUANTITIES.find((one) => one === name.toLowerCase()) ?? stateNamed(rule.states, name);
  if (of === -1) {
    const names = [...QUANTITIES, ...rule.states.slice(1, 12).map(({ plural }) => plural)];
    throw new InputError(`${quoted(name)} cannot be measured; ${suggestChoices(name, names)}`);
  }
  if (corners && typeof of === 'string' && of !== 'population')
    throw new InputError(`only a count of cells can have an area, and ${of} is not one`);
  const area = corners ? parseArea(corners) : undefined;
  return { of, area, comparison, value: Number(number), subject };
}

export const describeGoal = ({ text, kind, generations }: Goal): string =>
  `${text}, ${kind} generation ${formatThousands(generations)}`;

/** Says how a condition was missed, such as "the population is 5, and should be 0". */
export function describeMiss(
  { of, subject, comparison, value }: Condition,
  actual: number,
): string {
  if (of === 'period' && actual === 0)
    return 'the cells have not settled into a shape that repeats';
  const isAxis = of === 'dx' || of === 'dy';
  const name = isAxis
    ? `the move ${of === 'dx' ? 'to the right' : 'downward'} (${of})`
    : `the ${typeof of === 'number' ? 'count of ' : ''}${subject}`;
  return `${name} is ${actual}, and should be ${WORDS[comparison]}${value}`;
}
