import type { Rule } from '../core/rule';
import { nameKey } from '../core/text';
import { namedRules } from './registry';

/** A title such as `Life B3/S23`: the rule's common name, if it has one, and its notation. */
export function ruleTitle({ name }: Rule): string {
  const known = namedRules().find(({ notation }) => notation === name)?.name ?? name;
  return nameKey(known) === nameKey(name) ? known : `${known} ${name}`;
}
