// Formats the population table, which has one CSV row for each generation.
import { type Rule, speciesOf } from '../core/rule';

/** The header row: `generation,population`, and then a column for each of the rule's species. */
export function csvHeader(rule: Rule): string {
  const species = speciesOf(rule).map(({ plural }) => plural);
  return `${['generation', 'population', ...species].join(',')}\n`;
}

export function csvRow(
  generation: bigint,
  population: number | bigint,
  counts: readonly bigint[] = [],
): string {
  let row = `${generation},${population}`;
  for (const count of counts) row += `,${count}`;
  return `${row}\n`;
}
