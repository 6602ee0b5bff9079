import { type Rule, speciesOf } from '../core/rules/rule';

/** `generation,population`, and a column more for each of the rule's species. */
export function csvHeader(rule: Rule): string {
  const species = speciesOf(rule).map(({ plural }) => plural);
  return `${['generation', 'population', ...species].join(',')}\n`;
}

export function csvRow(generation: bigint, population: bigint, counts: readonly bigint[]): string {
  return `${[generation, population, ...counts].join(',')}\n`;
}
