// Works out which cell state each symbol may stand for in a transcript, the output of a student's
// program.
import { CHECK } from '../../core/check-constants';
import { hasTwoStates, type Rule, sameStates } from '../../core/rule';
import { byLikelihoodOfDead, conventionalState } from '../../formats/grid/symbols';

export interface Meaning {
  readonly rule: Rule;
  /** The state of each symbol, in the order in which the symbols were listed. */
  readonly states: readonly number[];
  /** False if the user gave this meaning, or it is the conventional one. */
  readonly isGuessed: boolean;
}

/**
 * The `--alive` and `--dead` options. Each is a string of characters, or words separated by commas.
 */
export interface Symbols {
  readonly alive?: string;
  readonly dead?: string;
}

/** Lists the possible meanings of the symbols `names` under each rule, likeliest first. */
export function meaningsOf(
  names: readonly string[],
  rules: readonly Rule[],
  given: Symbols,
): Meaning[] {
  const isGiven = given.alive !== undefined || given.dead !== undefined;
  return rules.flatMap((rule) => {
    const allowedStates = names.map((name) => statesAllowedFor(name, rule, given));
    const agrees = (states: readonly number[]): boolean =>
      allowedStates.every((allowed, at) => allowed.includes(states[at]));
    const conventional = names.map((name) => conventionalState(name, rule) ?? -1);
    const conventionApplies =
      agrees(conventional) && (new Set(conventional).size > 1 || names.length === 1);
    // If a symbol is the rule's own letter for a species, no other meaning is tried. Otherwise a
    // program that confused two species would pass.
    const hasSpeciesLetter = names.some(
      (name, at) => rule.states[conventional[at]]?.role === 'species' && /\D/.test(name),
    );
    const all =
      conventionApplies && hasSpeciesLetter
        ? []
        : possibleAssignments(names, allowedStates, rule).filter(agrees);
    const others = all.filter((states) => !conventionApplies || `${states}` !== `${conventional}`);
    const [likeliestDead] = names.toSorted(byLikelihoodOfDead);
    const hasUsualDead = (states: readonly number[]): number =>
      Number(states[names.indexOf(likeliestDead)] === 0);
    others.sort((a, b) => hasUsualDead(b) - hasUsualDead(a));
    const isGuessed = !isGiven || all.length > 1;
    // Two symbols are no evidence for any rule but the first, unless one is a species' own letter.
    const isRulePlausible = sameStates(rule, rules[0]) || names.length > 2;
    return [
      ...(conventionApplies && (isRulePlausible || hasSpeciesLetter)
        ? [{ rule, states: conventional, isGuessed: false }]
        : []),
      ...(isRulePlausible ? others.map((states) => ({ rule, states, isGuessed })) : []),
    ];
  });
}

function splitSymbols(text = ''): string[] {
  if (/.,./.test(text)) return text.split(',');
  return text ? [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment) : [];
}

/** Counts the symbols that the user has named. An option that was left out counts as one symbol. */
export const countGiven = ({ alive, dead }: Symbols): number =>
  (splitSymbols(alive).length || 1) + (splitSymbols(dead).length || 1);

/** Lists the states that the user's options allow for a symbol. */
function statesAllowedFor(name: string, rule: Rule, { alive, dead }: Symbols): number[] {
  const listOf = (text = ''): string[] =>
    text.split(',').includes(name) ? text.split(',') : splitSymbols(text);
  const all = [...rule.states.keys()];
  if (alive === undefined && dead === undefined) return all;
  // U+FE0F only selects the emoji form of a character, so it is ignored.
  const placeIn = (text?: string): number =>
    listOf(text).findIndex((one) => one.replace('\ufe0f', '') === name.replace('\ufe0f', ''));
  if (placeIn(dead) >= 0) return [0];
  const place = placeIn(alive);
  if (place >= 0) return listOf(alive).length === all.length - 1 ? [place + 1] : all.slice(1);
  if (alive === undefined) return all.slice(1);
  return dead === undefined ? [0] : [];
}

/**
 * Lists the possible assignments of states to symbols. Under a two-state rule several symbols may
 * share a state. With more states each symbol has its own, and a space must be empty.
 */
function possibleAssignments(
  names: readonly string[],
  allowedStates: readonly number[][],
  rule: Rule,
): number[][] {
  if (allowedStates.every((allowed) => allowed.length === 1)) return [allowedStates.flat()];
  if (names.length > CHECK.symbolsGuessed || rule.states.length > CHECK.symbolsGuessed + 1)
    return [];
  const all = allowedStates.reduce<number[][]>(
    (prefixes, allowed) => prefixes.flatMap((prefix) => allowed.map((state) => [...prefix, state])),
    [[]],
  );
  const distinct = hasTwoStates(rule) ? Math.min(2, names.length) : names.length;
  const blank = hasTwoStates(rule) ? -1 : names.indexOf(' ');
  return all.filter((states) => new Set(states).size === distinct && !states[blank]);
}
