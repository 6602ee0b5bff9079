// Parses Life-like rule strings, such as `B3/S23`, `23/3`, `345/2/4` (Generations), `B2/S34H`
// (hexagonal) and `B2-a/S12` (isotropic, with the Hensel letters of letters.ts).
import type { InputError } from '../../core/errors';
import { CENTRE_BIT, HEXAGONAL, MOORE, VON_NEUMANN } from '../../core/neighbourhood';
import { countBits } from '../../core/numbers';
import { syntaxError } from '../syntax-error';
import { letterOf, lettersFor } from './letters';
import { cellStates, type LifeLikeRule, MAX_STATES } from './rule';

/** Maps each neighbour count that a rule lists to the letters of the arrangements it includes. */
type Conditions = Map<number, string[]>;

/** Neighbour counts, each with optional Hensel letters, such as `2-a3`. */
const LIST = '((?:\\d-?[aceijkmnopqrtwyz]*)*)';
/** The optional number of states of a Generations rule, such as `/4` or `c4`. */
const STATES = '(?:/[cg]?(\\d+)|[cg](\\d+))?';
const NEIGHBOURS: Record<string, number> = { '': MOORE, v: VON_NEUMANN, h: HEXAGONAL };
const BIRTH_FIRST = new RegExp(`^b${LIST}(?:/?s|/|$)${LIST}${STATES}$`, 'd');
const SURVIVAL_FIRST = new RegExp(`^s?${LIST}(?:/?b|/|(?<=^s.*)$)${LIST}${STATES}$`, 'd');

/** Throws a syntax error. `at` is an index into the list of birth or survival conditions. */
type Fail = (at: number, cause: string) => never;

function matchNotation(text: string): {
  suffix: string;
  isBirthFirst: boolean;
  match: RegExpExecArray | null;
} {
  const lower = text.toLowerCase().replaceAll('_', '/');
  const suffix = /[vh](?=$|\/[cg]?\d+$)/.exec(lower)?.[0] ?? '';
  const body = lower.replace(suffix, '');
  const birthFirst = BIRTH_FIRST.exec(body);
  return { suffix, isBirthFirst: !!birthFirst, match: birthFirst ?? SURVIVAL_FIRST.exec(body) };
}

export const hasShapeOfRule = (text: string): boolean => matchNotation(text).match !== null;

/** Parses Golly's notation. Returns null if the text does not look like a Life-like rule. */
export function parseNotation(text: string): LifeLikeRule | null {
  const { suffix, isBirthFirst, match } = matchNotation(text);
  if (!match) return null;

  const neighbours = NEIGHBOURS[suffix];
  const [birth, survival] = (isBirthFirst ? [1, 2] : [2, 1]).map((group) =>
    parseConditions(match[group], neighbours, (at, cause) => {
      throw syntaxError(text, (match.indices?.[group]?.[0] ?? 0) + at, `it ${cause}`);
    }),
  );
  const stateCount = Number(match[3] ?? match[4] ?? 2);
  if (stateCount < 2 || stateCount > MAX_STATES)
    throw syntaxError(text, text.search(/\d+\D?$/), `it must have 2 to ${MAX_STATES} states`);

  const [isBorn, survives] = [birth, survival].map((conditions) =>
    predicateFor(conditions, neighbours),
  );
  const table = new Uint8Array(512).map((_, cells) =>
    Number((cells & CENTRE_BIT ? survives : isBorn)(cells & neighbours)),
  );
  const [b, s] = [birth, survival].map((conditions) => conditionsText(conditions, neighbours));
  const name = (stateCount > 2 ? `${s}/${b}/${stateCount}` : `B${b}/S${s}`) + suffix.toUpperCase();
  return { family: 'life-like', name, table, neighbours, states: cellStates(stateCount) };
}

/**
 * Makes a predicate for whether an arrangement of neighbours meets the conditions. Finding an
 * arrangement's letter is slow, so counts that include every letter skip that step.
 */
function predicateFor(
  conditions: Conditions,
  neighbours: number,
): (arrangement: number) => boolean {
  const fullCounts = [...conditions].flatMap(([count, letters]) =>
    letters.length === lettersFor(count, neighbours).length ? [count] : [],
  );
  return (arrangement) => {
    const count = countBits(arrangement);
    return (
      fullCounts.includes(count) ||
      !!conditions.get(count)?.includes(letterOf(arrangement, neighbours))
    );
  };
}

function parseConditions(list: string, neighbours: number, fail: Fail): Conditions {
  const conditions: Conditions = new Map();
  for (const { index, 1: digit, 2: minus, 3: named } of list.matchAll(/(\d)(-?)([a-z]*)/g)) {
    const count = Number(digit);
    const all = lettersFor(count, neighbours);
    if (count > countBits(neighbours))
      fail(index, `counts ${count} neighbours, more than a cell has`);
    if (named && neighbours === VON_NEUMANN)
      fail(index + 1, 'has letters with V, which is not supported');
    if (minus && !named) fail(index + 1, `has no letters after "${digit}-"`);
    const invalid = [...named].find((letter) => !all.includes(letter));
    if (invalid)
      fail(
        list.indexOf(invalid, index),
        `names ${digit}${invalid}, which is not an arrangement of ${countBits(neighbours)} neighbours`,
      );
    const earlier = conditions.get(count) ?? [];
    const isIncluded = (letter: string): boolean => !named || named.includes(letter) !== !!minus;
    const letters = all.filter((letter) => isIncluded(letter) || earlier.includes(letter));
    if (letters.length > 0 || all.length === 0) conditions.set(count, letters);
  }
  return conditions;
}

function conditionsText(conditions: Conditions, neighbours: number): string {
  const entries = [...conditions].sort(([a], [b]) => a - b);
  const texts = entries.map(([count, letters]) => {
    const missing = lettersFor(count, neighbours).filter((letter) => !letters.includes(letter));
    if (missing.length === 0) return `${count}`;
    const [listed, negated] = [letters.join(''), `-${missing.join('')}`];
    // When both forms are equally long, convention prefers the minus form on hexagonal grids only.
    if (negated.length === listed.length)
      return count + (neighbours === HEXAGONAL ? negated : listed);
    return count + (negated.length < listed.length ? negated : listed);
  });
  return texts.join('');
}

/**
 * Text that is probably meant as B/S notation. Names such as Banks-I or 34Life start the same way,
 * but have neither a slash nor counts after both B and S.
 */
const MEANT_AS_NOTATION = /^[bs]?[\d/][^/]*\/|^[bs]?\d*\/|^b\d[\da-z-]*s\d/i;

/**
 * Locates the syntax error in malformed B/S notation: the first character after which the text can
 * no longer be completed to a rule. Returns null if the text is not meant as such notation.
 */
export function findNotationError(text: string): InputError | null {
  if (!MEANT_AS_NOTATION.test(text)) return null;
  const isValidPrefix = (start: string): boolean =>
    ['', '/', '2'].some((end) => hasShapeOfRule(start + end));
  let at = 0;
  while (at < text.length && isValidPrefix(text.slice(0, at + 1).replaceAll(' ', ''))) at++;
  const cause =
    at < text.length
      ? `"${text.slice(at, at + 20)}" does not belong there`
      : 'something is missing';
  return syntaxError(
    text,
    at,
    `${cause}; write it like B3/S23, B2-a/S12, 345/2/4 or B3/S23History`,
  );
}
