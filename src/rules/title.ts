import type { Rule } from '../core/rule';
import { nameKey } from '../core/text';
import { namedRules } from './registry';

/** A title such as `Life B3/S23`: the rule's common name, if it has one, and its notation. */
export function ruleTitle({ name: notation }: Rule): string {
  const commonName = namedRules().find((named) => named.notation === notation)?.name ?? notation;
  return nameKey(commonName) === nameKey(notation) ? commonName : `${commonName} ${notation}`;
}
