// What becomes of a cell, as its family says, remembered for each neighbourhood.
import { CENTRE_INDEX, type Neighbourhood } from '../../core/neighbourhood';
import type { Rule } from '../../core/rule';
import type { Outcomes } from '../../rules/family';
import { familyOf, outcomesOf } from '../../rules/registry';

/** How often a program counts each of the nine places around a cell, in reading order. */
export type Weights = readonly number[];

export type OutcomeLookup = (cells: Neighbourhood) => Outcomes;

const MAX_REMEMBERED = 2 ** 16;
const fates = new WeakMap<Rule, Map<Weights | null, OutcomeLookup>>();

export function outcomeLookupFor(rule: Rule, weights: Weights | null): OutcomeLookup {
  const known = fates.get(rule) ?? new Map<Weights | null, OutcomeLookup>();
  const fate = known.get(weights) ?? remembering(rule, weights);
  fates.set(rule, known.set(weights, fate));
  return fate;
}

function remembering(rule: Rule, weights: Weights | null): OutcomeLookup {
  const base = rule.states.length;
  const ask: OutcomeLookup = (cells) =>
    weights ? miscounted(rule, weights, cells) : outcomesOf(rule, cells);
  if (base ** 9 > Number.MAX_SAFE_INTEGER) return ask;
  const keyOf = (cells: Neighbourhood): number => {
    let key = 0;
    for (let place = 0; place < 9; place++) key = key * base + cells[place];
    return key;
  };
  if (base === 2) {
    const table = new Array<Outcomes | null>(512).fill(null);
    return (cells) => (table[keyOf(cells)] ??= ask(cells));
  }
  const answers = new Map<number, Outcomes>();
  return (cells) => {
    const key = keyOf(cells);
    let outcomes = answers.get(key);
    if (outcomes) return outcomes;
    if (answers.size >= MAX_REMEMBERED) answers.clear();
    answers.set(key, (outcomes = ask(cells)));
    return outcomes;
  };
}

/** Where the arrangement matters, a neighbour can be left out but not counted again. */
function miscounted(rule: Rule, weights: Weights, cells: Neighbourhood): Outcomes {
  const counts = rule.states.map(() => 0);
  cells.forEach((state, place) => (counts[state] += weights[place]));
  const seen = cells.map((state, place) => (place === CENTRE_INDEX || weights[place] ? state : 0));
  return (
    familyOf(rule).grading?.byCounts?.(rule, cells[CENTRE_INDEX], counts) ?? outcomesOf(rule, seen)
  );
}
