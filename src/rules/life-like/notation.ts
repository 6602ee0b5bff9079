import { CENTRE_BIT, HEXAGONAL, MOORE, VON_NEUMANN } from '../../core/neighbourhood';
import { countBits } from '../../core/numbers';
import { syntaxError } from '../syntax-error';
import { letterOf, lettersFor } from './letters';
import { cellStates, type LifeLikeRule, MAX_STATES } from './rule';

/** For each neighbour count that is listed, the letters of the arrangements that it takes in. */
type Conditions = Map<number, string[]>;

const LIST = '((?:\\d-?[aceijkmnopqrtwyz]*)*)';
const STATES = '(?:/[cg]?(\\d+)|[cg](\\d+))?';
const NEIGHBOURS: Record<string, number> = { '': MOORE, v: VON_NEUMANN, h: HEXAGONAL };
const BIRTH_FIRST = new RegExp(`^b${LIST}(?:/?s|/|$)${LIST}${STATES}$`, 'd');
const SURVIVAL_FIRST = new RegExp(`^s?${LIST}(?:/?b|/|(?<=^s.*)$)${LIST}${STATES}$`, 'd');

/** `at` counts from the start of a list. */
type Refuse = (at: number, cause: string) => never;

function partsOf(text: string): {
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

export const hasShapeOfRule = (text: string): boolean => partsOf(text).match !== null;

/** Reads Golly's notation for a rule. Gives null for text that has not that shape at all. */
export function parseNotation(text: string): LifeLikeRule | null {
  const { suffix, isBirthFirst, match } = partsOf(text);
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

  const [isBorn, survives] = [birth, survival].map((conditions) => testFor(conditions, neighbours));
  const table = new Uint8Array(512).map((_, cells) =>
    Number((cells & CENTRE_BIT ? survives : isBorn)(cells & neighbours)),
  );
  const [b, s] = [birth, survival].map((conditions) => conditionsText(conditions, neighbours));
  const name = (stateCount > 2 ? `${s}/${b}/${stateCount}` : `B${b}/S${s}`) + suffix.toUpperCase();
  return { family: 'life-like', name, table, neighbours, states: cellStates(stateCount) };
}

/** Looks up an arrangement's letter only where its count does not settle the matter. */
function testFor(conditions: Conditions, neighbours: number): (arrangement: number) => boolean {
  const whole = [...conditions].flatMap(([count, letters]) =>
    letters.length === lettersFor(count, neighbours).length ? [count] : [],
  );
  return (arrangement) => {
    const count = countBits(arrangement);
    return (
      whole.includes(count) || !!conditions.get(count)?.includes(letterOf(arrangement, neighbours))
    );
  };
}

function parseConditions(list: string, neighbours: number, refuse: Refuse): Conditions {
  const conditions: Conditions = new Map();
  for (const { index, 1: digit, 2: minus, 3: named } of list.matchAll(/(\d)(-?)([a-z]*)/g)) {
    const count = Number(digit);
    const all = lettersFor(count, neighbours);
    if (count > countBits(neighbours))
      refuse(index, `counts ${count} neighbours, more than a cell has`);
    if (named && neighbours === VON_NEUMANN)
      refuse(index + 1, 'has letters with V, which is not supported');
    if (minus && !named) refuse(index + 1, `has no letters after "${digit}-"`);
    const stray = [...named].find((letter) => !all.includes(letter));
    if (stray)
      refuse(
        list.indexOf(stray, index),
        `names ${digit}${stray}, which is not an arrangement of ${countBits(neighbours)} neighbours`,
      );
    const earlier = conditions.get(count) ?? [];
    const taken = (letter: string): boolean => !named || named.includes(letter) !== !!minus;
    const letters = all.filter((letter) => taken(letter) || earlier.includes(letter));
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
    // Where both are as long, custom has the minus sign on the hexagonal grid alone.
    if (negated.length === listed.length)
      return count + (neighbours === HEXAGONAL ? negated : listed);
    return count + (negated.length < listed.length ? negated : listed);
  });
  return texts.join('');
}
