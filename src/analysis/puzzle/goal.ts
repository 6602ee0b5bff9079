// A puzzle's goal: comparisons such as `population = 0`, and the generations at which they must
// hold. This file reads them, and wording.ts puts them into words for the player.
import { InputError } from '../../core/errors';
import { point, type Rect, rectBetween } from '../../core/geometry';
import { EMPTY, type Rule } from '../../core/rule';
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
  /** What a count is of, in the singular and the plural, such as "wolf" and "wolves". */
  readonly noun: readonly [string, string];
}

export interface Goal {
  readonly conditions: readonly Condition[];
  /** From generation 1 to `generations`, the conditions must hold once (`by`) or always (`until`). */
  readonly kind: 'by' | 'until';
  readonly generations: number;
}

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
  return { of, area, comparison, value: Number(number), noun: nounFor(of, rule) };
}

function nounFor(of: Condition['of'], rule: Rule): Condition['noun'] {
  if (typeof of === 'string') return ['cell', 'cells'];
  if (of === EMPTY) return ['empty cell', 'empty cells'];
  return [rule.states[of].name, rule.states[of].plural];
}
