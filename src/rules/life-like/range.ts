import { CENTRE_BIT, MOORE } from '../../core/neighbourhood';
import { countBits } from '../../core/numbers';
import type { RuleRange } from '../family';
import { letterOf } from './letters';
import { parseNotation } from './notation';
import type { LifeLikeRule } from './rule';

const NEIGHBOURHOODS = Array.from({ length: 512 }, (_, bits) => bits);

/** The range is in the rule's own notation, and on the square grid also in Hensel's. */
export function range(rule: LifeLikeRule, met: Uint8Array): RuleRange {
  const [minRule, maxRule] = extremes(rule, met, /[a-z]/.test(rule.name));
  if (rule.neighbours !== MOORE) return { minRule, maxRule };
  const [minIsotropicRule, maxIsotropicRule] = extremes(rule, met, true);
  return { minRule, maxRule, minIsotropicRule, maxIsotropicRule };
}

/** The rule with only the conditions that are used, and the one with all that do no harm. */
function extremes(rule: LifeLikeRule, met: Uint8Array, withLetters: boolean): string[] {
  const conditionOf = (bits: number): string =>
    `${bits & CENTRE_BIT ? 'S' : 'B'}${countBits(bits & rule.neighbours)}${withLetters ? letterOf(bits, rule.neighbours) : ''}`;
  const seen = NEIGHBOURHOODS.filter((bits) => met[bits]);
  const used = seen.filter((bits) => rule.table[bits]).map(conditionOf);
  const harmful = new Set(['B0', ...seen.filter((bits) => !rule.table[bits]).map(conditionOf)]);
  const harmless = NEIGHBOURHOODS.map(conditionOf).filter((one) => !harmful.has(one));
  return [used, harmless].map((conditions) => {
    const [birth, survival] = ['B', 'S'].map((side) =>
      [...new Set(conditions)].flatMap((one) => (one[0] === side ? one.slice(1) : [])).join(''),
    );
    const grid = /[VH]$/.exec(rule.name)?.[0] ?? '';
    return (parseNotation(`B${birth}/S${survival}/${rule.states.length}${grid}`) as LifeLikeRule)
      .name;
  });
}
