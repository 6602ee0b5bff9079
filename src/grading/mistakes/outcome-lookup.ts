// Looks up a cell's possible next states, caching the rule's answer for each neighbourhood.
import QuickLRU from 'quick-lru';
import { CENTRE_INDEX, type Neighbourhood } from '../../core/neighbourhood';
import type { Rule } from '../../core/rule';
import type { Outcomes } from '../../rules/family';
import { familyOf, outcomesOf } from '../../rules/registry';

/** How many times a program counts each of the nine cells of a neighbourhood, in reading order. */
export type Weights = readonly number[];

export type OutcomeLookup = (cells: Neighbourhood) => Outcomes;

/** Enough for every neighbourhood of four states, as Livestock has. */
const CACHE_SIZE = 4 ** 9;
const lookupsByRule = new WeakMap<Rule, Map<Weights | null, OutcomeLookup>>();

export function outcomeLookupFor(rule: Rule, weights: Weights | null): OutcomeLookup {
  const known = lookupsByRule.get(rule) ?? new Map<Weights | null, OutcomeLookup>();
  const lookup = known.get(weights) ?? createLookup(rule, weights);
  lookupsByRule.set(rule, known.set(weights, lookup));
  return lookup;
}

function createLookup(rule: Rule, weights: Weights | null): OutcomeLookup {
  const base = rule.states.length;
  const compute: OutcomeLookup = (cells) =>
    weights ? miscounted(rule, weights, cells) : outcomesOf(rule, cells);
  // The key has one digit for each cell, so with very many states it would not fit in a number.
  if (base ** 9 > Number.MAX_SAFE_INTEGER) return compute;
  const keyOf = (cells: Neighbourhood): number => {
    let key = 0;
    for (let place = 0; place < 9; place++) key = key * base + cells[place];
    return key;
  };
  if (base === 2) {
    const table = new Array<Outcomes | null>(512).fill(null);
    return (cells) => (table[keyOf(cells)] ??= compute(cells));
  }
  const cache = new QuickLRU<number, Outcomes>({ maxSize: CACHE_SIZE });
  return (cells) => {
    const key = keyOf(cells);
    let outcomes = cache.get(key);
    if (!outcomes) cache.set(key, (outcomes = compute(cells)));
    return outcomes;
  };
}

/**
 * Computes the outcomes for a program that miscounts neighbours. If the rule depends on their
 * arrangement, a neighbour can be left out but cannot be counted twice.
 */
function miscounted(rule: Rule, weights: Weights, cells: Neighbourhood): Outcomes {
  const counts = rule.states.map(() => 0);
  cells.forEach((state, place) => (counts[state] += weights[place]));
  const seen = cells.map((state, place) => (place === CENTRE_INDEX || weights[place] ? state : 0));
  return (
    familyOf(rule).grading?.outcomesFromCounts?.(rule, cells[CENTRE_INDEX], counts) ??
    outcomesOf(rule, seen)
  );
}
