// Formats the population table, which has one CSV row for each generation.
import { type Rule, speciesOf } from '../core/rule';

/** The header row: `generation,population`, and then a column for each of the rule's species. */
export function csvHeader(rule: Rule): string {
  const species = speciesOf(rule).map(({ plural }) => plural);
  return `${['generation', 'population', ...species].join(',')}\n`;
}

/** `figures` are the species' counts and, in a sweep, the measures. Null leaves a field empty. */
export function csvRow(
  generation: bigint,
  population: number | bigint,
  figures: readonly (bigint | number | null)[] = [],
): string {
  let row = `${generation},${population}`;
  for (const figure of figures) row += `,${figure ?? ''}`;
  return `${row}\n`;
}
