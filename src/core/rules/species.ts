import type { Rule, SpeciesRule } from './rule';

export const [EMPTY, SHEEP, WOLF, FARMER] = [0, 1, 2, 3];

function speciesRule(name: SpeciesRule['name'], shares: readonly number[]): SpeciesRule {
  const [sheep, wolves, farmers] = shares;
  return {
    family: 'species',
    name,
    states: [
      { name: 'empty', plural: 'empty', symbol: '.', role: 'empty', share: 0 },
      { name: 'sheep', plural: 'sheep', symbol: 'S', role: 'sheep', share: sheep },
      { name: 'wolf', plural: 'wolves', symbol: 'W', role: 'wolf', share: wolves },
      { name: 'farmer', plural: 'farmers', symbol: 'F', role: 'farmer', share: farmers },
    ],
  };
}

export const LIVESTOCK = speciesRule('Livestock', [0.25, 0.25, 0.25]);
export const PASTURE = speciesRule('Pasture', [0.2, 0.02, 0.005]);

/** Can chance play a part from here on? `counts` has a figure for each species. */
export function usesChance(rule: Rule, counts: readonly bigint[]): boolean {
  if (rule.family !== 'species') return false;
  return counts[FARMER - 1] > 0n || (rule === PASTURE && counts[WOLF - 1] > 0n);
}
