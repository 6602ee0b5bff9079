// The states that a transcript's symbols may stand for.
import { hasTwoStates, type Rule } from '../../core/rule';
import { byLikelihoodOfDead, conventionalState } from '../../formats/grid/symbols';

export interface Meaning {
  readonly rule: Rule;
  /** For each symbol. */
  readonly states: readonly number[];
  /** 0 if it was given or is the custom, and more the further it is from that. */
  readonly cost: number;
}

/** The user's own word on the symbols: characters, or words with commas between them. */
export interface Symbols {
  readonly alive?: string;
  readonly dead?: string;
}

const MAX_GUESSED = 4;

export function meaningsOf(
  names: readonly string[],
  rules: readonly Rule[],
  given: Symbols,
): Meaning[] {
  const isGiven = given.alive !== undefined || given.dead !== undefined;
  return rules.flatMap((rule) => {
    const told = names.map((name) => givenState(name, rule, given));
    const agrees = (states: readonly number[]): boolean =>
      told.every((allowed, at) => allowed.includes(states[at]));
    const usual = names.map((name) => conventionalState(name, rule) ?? -1);
    const isUsual = agrees(usual) && (new Set(usual).size > 1 || names.length === 1);
    // A rule's own letters mean what they say, or a program that mixed up two species would pass.
    const isOwn = names.some(
      (name, at) => rule.states[usual[at]]?.role === 'species' && /\D/.test(name),
    );
    const all = isUsual && isOwn ? [] : guesses(names, told, rule).filter(agrees);
    const others = all.filter((states) => !isUsual || `${states}` !== `${usual}`);
    const [faintest] = names.toSorted(byLikelihoodOfDead);
    const costOf = (states: readonly number[]): number =>
      (isGiven && all.length === 1 ? 0 : 1) +
      Number(!isGiven && states[names.indexOf(faintest)] !== 0) +
      Number(
        !isGiven && (new Set(states).size < names.length || names.length < rule.states.length),
      );
    // Of the rules that may be meant, the later ones need more to show for it than two symbols.
    const isLikely = rule === rules[0] || names.length > 2;
    return [
      ...(isUsual && (isLikely || isOwn)
        ? [
            {
              rule,
              states: usual,
              cost: Number(!isGiven && new Set(usual).size < names.length && names.length > 2) / 2,
            },
          ]
        : []),
      ...(isLikely ? others.map((states) => ({ rule, states, cost: costOf(states) })) : []),
    ];
  });
}

function symbolsIn(text = ''): string[] {
  if (/.,./.test(text)) return text.split(',');
  return text ? [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment) : [];
}

/** How many symbols the user has named. Where one option is left out, it stands for one. */
export const countGiven = ({ alive, dead }: Symbols): number =>
  (symbolsIn(alive).length || 1) + (symbolsIn(dead).length || 1);

/** The states that the user's options leave open for a symbol. */
function givenState(name: string, rule: Rule, { alive, dead }: Symbols): number[] {
  const listOf = (text = ''): string[] =>
    text.split(',').includes(name) ? text.split(',') : symbolsIn(text);
  const all = [...rule.states.keys()];
  if (alive === undefined && dead === undefined) return all;
  const placeIn = (text?: string): number =>
    listOf(text).findIndex((one) => one.replace('\ufe0f', '') === name.replace('\ufe0f', ''));
  if (placeIn(dead) >= 0) return [0];
  const place = placeIn(alive);
  if (place >= 0) return listOf(alive).length === all.length - 1 ? [place + 1] : all.slice(1);
  if (alive === undefined) return all.slice(1);
  return dead === undefined ? [0] : [];
}

/** Under two states any symbols may share one. Under more, each has its own. */
function guesses(names: readonly string[], told: readonly number[][], rule: Rule): number[][] {
  if (told.every((allowed) => allowed.length === 1)) return [told.flat()];
  if (names.length > MAX_GUESSED || rule.states.length > MAX_GUESSED + 1) return [];
  const all = told.reduce<number[][]>(
    (starts, allowed) => starts.flatMap((start) => allowed.map((state) => [...start, state])),
    [[]],
  );
  const distinct = hasTwoStates(rule) ? Math.min(2, names.length) : names.length;
  const blank = hasTwoStates(rule) ? -1 : names.indexOf(' ');
  return all.filter((states) => new Set(states).size === distinct && !states[blank]);
}
