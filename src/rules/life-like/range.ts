import { CENTRE_BIT, MOORE } from '../../core/neighbourhood';
import { countBits } from '../../core/numbers';
import type { RuleRange } from '../family';
import { letterOf } from './letters';
import { parseNotation } from './notation';
import type { LifeLikeRule } from './rule';

const NEIGHBOURHOODS = Array.from({ length: 512 }, (_, bits) => bits);

/**
 * Finds the minimum and maximum rules under which a pattern evolves identically. `occurs` is
 * non-zero for each neighbourhood that the pattern has. The range is given in the rule's own
 * notation and, for the Moore neighbourhood, also in Hensel's isotropic notation.
 */
export function range(rule: LifeLikeRule, occurs: Uint8Array): RuleRange {
  const [minRule, maxRule] = minAndMaxRules(rule, occurs, /[a-z]/.test(rule.name));
  if (rule.neighbours !== MOORE) return { minRule, maxRule };
  const [minIsotropicRule, maxIsotropicRule] = minAndMaxRules(rule, occurs, true);
  return { minRule, maxRule, minIsotropicRule, maxIsotropicRule };
}

/**
 * Returns the rule with only the conditions that the pattern uses, and the rule with every
 * condition that would leave its evolution unchanged.
 */
function minAndMaxRules(rule: LifeLikeRule, occurs: Uint8Array, withLetters: boolean): string[] {
  const conditionOf = (bits: number): string =>
    `${bits & CENTRE_BIT ? 'S' : 'B'}${countBits(bits & rule.neighbours)}${withLetters ? letterOf(bits, rule.neighbours) : ''}`;
  const seen = NEIGHBOURHOODS.filter((bits) => occurs[bits]);
  const used = seen.filter((bits) => rule.table[bits]).map(conditionOf);
  const forbidden = new Set(['B0', ...seen.filter((bits) => !rule.table[bits]).map(conditionOf)]);
  const allowed = NEIGHBOURHOODS.map(conditionOf).filter((condition) => !forbidden.has(condition));
  return [used, allowed].map((conditions) => {
    const [birth, survival] = ['B', 'S'].map((side) =>
      [...new Set(conditions)]
        .flatMap((condition) => (condition[0] === side ? condition.slice(1) : []))
        .join(''),
    );
    const grid = /[VH]$/.exec(rule.name)?.[0] ?? '';
    return (parseNotation(`B${birth}/S${survival}/${rule.states.length}${grid}`) as LifeLikeRule)
      .name;
  });
}
