// The list of rule families, and the functions that work on a rule of any family.
import { InputError, LimitError } from '../core/errors';
import type { Neighbourhood } from '../core/neighbourhood';
import { formatThousands } from '../core/numbers';
import { EMPTY, type Rule, type RuleParameter, speciesOf } from '../core/rule';
import { didYouMean, formatList, nameKey, quoted } from '../core/text';
import { notationOfAlias } from './aliases';
import { b0Rules } from './b0/family';
import { parityRules } from './b0/parity';
import { notationOfCatagolue } from './catagolue';
import type { Family, NamedRule, Outcomes, RuleSentence } from './family';
import { historyFamily } from './history/family';
import { largerRules } from './larger/family';
import { lifeLike } from './life-like/family';
import { mapRules } from './map/family';
import { models } from './model/family';
import { tables } from './table/family';
import { unknownRule } from './unknown';
import { notationOfWeightedLife } from './weighted-life';
import { wolframRules } from './wolfram/family';

/**
 * Families are tried in this order. Tables come before models, because the model family treats any
 * file as a model, whereas a rule table can be recognised by its @RULE line.
 */
const FAMILIES: readonly Family[] = [
  tables,
  models,
  historyFamily({ find: findRule, familyOf }),
  b0Rules,
  lifeLike,
  largerRules,
  mapRules,
  wolframRules,
  parityRules,
];

export const LIFE = lifeLike.parse('B3/S23') as Rule;

const LIFE_NAMES = ['conway', 'conwayslife', 'gameoflife'];
/** Leaves room for a long list of counts, or for a custom neighbourhood written out in digits. */
const MAX_RULE_LENGTH = 4000;

export function familyOf(rule: Rule): Family {
  return FAMILIES.find(({ id }) => id === rule.family) as Family;
}

export const outcomesOf = (rule: Rule, cells: Neighbourhood): Outcomes =>
  familyOf(rule).outcomes(rule, cells);

/** Whether randomness can affect a world with these species counts. By default, all are present. */
export function usesChance(
  rule: Rule,
  counts: readonly bigint[] = speciesOf(rule).map(() => 1n),
): boolean {
  return familyOf(rule).usesChance(rule, counts);
}

/** Whether a step may change nothing by chance, so that an unchanged world need not be stable. */
export const mayIdleByChance = (rule: Rule, counts: readonly bigint[]): boolean =>
  familyOf(rule).mayIdleByChance?.(rule, counts) ?? false;

export const describeRule = (rule: Rule): RuleSentence[] => familyOf(rule).describe(rule);

const EMPTY_NEIGHBOURHOOD: Neighbourhood = new Array<number>(9).fill(EMPTY);

/** Whether cells can be born in empty space. If so, an empty board has not died out. */
export const fillsEmptySpace = (rule: Rule): boolean =>
  outcomesOf(rule, EMPTY_NEIGHBOURHOOD).some((state) => state !== EMPTY);

/** Throws if the rule cannot run on the infinite plane, as when it would fill it in one step. */
export function checkPlane(rule: Rule): void {
  if (rule.boundedFeatures?.length) {
    throw new InputError(
      `${rule.name} needs a bounded board for its ${formatList([...rule.boundedFeatures], 'and')}, so it ` +
        'cannot run on the infinite plane or a tube; give it a size and edges, such as wrap',
    );
  }
  if (!fillsEmptySpace(rule)) return;
  throw new InputError(
    `${rule.name} cannot run on the infinite plane, as it fills empty space from nothing ` +
      `("${familyOf(rule).explain(rule, EMPTY_NEIGHBOURHOOD)}"); give it edges, such as wrap`,
  );
}

/** Parses the contents of a rule file, such as a model's YAML or a rule table. */
export function parseRuleText(text: string): Rule {
  for (const family of FAMILIES) {
    const rule = family.parseText?.(text);
    if (rule) return rule;
  }
  throw new InputError('is not the text of a rule');
}

/** The rule's text for a saved world, or undefined if its name is enough to restore it. */
export const textToSave = (rule: Rule): string | undefined =>
  familyOf(rule).isSavedByName?.(rule) ? undefined : rule.text;

export function parameterNamed(
  { name: owner, parameters = [] }: Rule,
  name: string,
): RuleParameter {
  const names = parameters.map((parameter) => parameter.name);
  if (names.includes(name)) return parameters[names.indexOf(name)];
  const hint = didYouMean(name, names) || `; it has ${formatList(names, 'and') || 'none'}`;
  throw new InputError(`${owner} has no parameter ${quoted(name)}${hint}`);
}

/** Returns a copy of the rule with new values for some of its parameters. */
export function withParameters(rule: Rule, values: Iterable<readonly [string, number]>): Rule {
  const wanted = new Map(values);
  for (const [name, value] of wanted) {
    parameterNamed(rule, name);
    if (!Number.isFinite(value)) throw new InputError(`${name} must be a number, not ${value}`);
  }
  return (wanted.size > 0 && familyOf(rule).withParameters?.(rule, wanted)) || rule;
}

/** The named rules of every family, with Life first. */
export function namedRules(): NamedRule[] {
  const isLife = ({ notation }: NamedRule): number => Number(notation === LIFE.name);
  return FAMILIES.flatMap((family) => family.named()).sort((a, b) => isLife(b) - isLife(a));
}

/** Parses a rule's name or notation, and throws if no family recognises it. */
export function parseRule(given: string): Rule {
  const text = given.trim();
  if (text.length > MAX_RULE_LENGTH)
    throw new LimitError(
      `a rule is past the limit of ${formatThousands(MAX_RULE_LENGTH)} characters`,
    );
  const rule = findRule(text);
  if (rule) return rule;
  throw unknownRule(
    text,
    namedRules().map(({ name }) => name),
  );
}

function findRule(text: string): Rule | null {
  const key = nameKey(text);
  if (text === LIFE.name || LIFE_NAMES.includes(key)) return LIFE;
  const named = namedRules().find(({ name }) => nameKey(name) === key);
  const notation =
    named?.notation ??
    notationOfAlias(text) ??
    notationOfCatagolue(text) ??
    notationOfWeightedLife(text) ??
    text;
  for (const family of FAMILIES) {
    const rule = family.parse(notation);
    if (rule) return rule;
  }
  return null;
}

/** A title such as `Life B3/S23`: the rule's common name, if it has one, and its notation. */
export function ruleTitle({ name: notation }: Rule): string {
  const commonName = namedRules().find((named) => named.notation === notation)?.name ?? notation;
  return nameKey(commonName) === nameKey(notation) ? commonName : `${commonName} ${notation}`;
}
