// Grading support for Life-like rules. A "case" is a cell's state (dead or alive) together with its
// number of live neighbours, encoded as one number by `caseOf`.
import { aliveBits, CENTRE_BIT, CENTRE_INDEX, MOORE, VON_NEUMANN } from '../../core/neighbourhood';
import { countBits } from '../../core/numbers';
import type { GradingSupport, MistakenRule, Observation, Outcomes } from '../family';
import { countsLeadingToLife } from './describe';
import { type LifeLikeRule, nextState } from './rule';

/** The number of live neighbours, plus CENTRE_BIT if the cell itself is alive. */
const caseOf = (rule: LifeLikeRule, bits: number): number =>
  (bits & CENTRE_BIT) + countBits(bits & rule.neighbours);

/** A variant of the rule. `change` returns a case's new outcome, or undefined to keep it. */
function variantOf(rule: LifeLikeRule, change: (key: number) => number | undefined): MistakenRule {
  const table = rule.table.map((alive, bits) => change(caseOf(rule, bits)) ?? alive);
  const [births, survivals] = [0, CENTRE_BIT].map((centre) => {
    const { always, sometimes } = countsLeadingToLife({ ...rule, table }, centre);
    return [...always, ...sometimes].sort().join('');
  });
  const states = rule.states.length > 2 ? `/C${rule.states.length}` : '';
  const suffix = rule.neighbours === MOORE ? '' : rule.neighbours === VON_NEUMANN ? 'V' : 'H';
  const other: LifeLikeRule = {
    ...rule,
    table,
    name: `B${births}/S${survivals}${states}${suffix}`,
  };
  return { kind: 'wrong-rule', rule: other, description: `a different rule, ${other.name}` };
}

/** Variants that omit one part of the rule, or that get the outcome of one case wrong. */
function likelyMistakes(rule: LifeLikeRule): MistakenRule[] {
  const { always, sometimes } = countsLeadingToLife(rule, CENTRE_BIT);
  const surviving = [...always, ...sometimes].map((count) => CENTRE_BIT + count);
  const omissions: Record<string, (key: number) => number | undefined> = {
    birth: (key) => (key < CENTRE_BIT ? 0 : undefined),
    survival: (key) => (key < CENTRE_BIT ? undefined : 0),
    underpopulation: (key) => (key >= CENTRE_BIT && key < Math.min(...surviving) ? 1 : undefined),
    overpopulation: (key) => (surviving.length && key > Math.max(...surviving) ? 1 : undefined),
  };
  const outcomeOf = new Map([...rule.table].map((alive, bits) => [caseOf(rule, bits), alive]));
  const oneCountWrong = [...outcomeOf].map(([wrong, alive]) =>
    variantOf(rule, (key) => (key === wrong ? 1 - alive : undefined)),
  );
  return [
    ...Object.values(omissions).map((change) => variantOf(rule, change)),
    ...oneCountWrong,
  ].filter((mistake) =>
    (mistake.rule as LifeLikeRule).table.some((alive, at) => alive !== rule.table[at]),
  );
}

/** Infers each case's outcome from the observations. Unobserved cases keep the correct outcome. */
function inferRule(rule: LifeLikeRule, seen: Iterable<Observation>): MistakenRule | null {
  const learnt = new Map<number, number>();
  for (const [cells, next] of seen) {
    if (cells[CENTRE_INDEX] > 1) continue;
    const key = caseOf(rule, aliveBits(cells));
    const alive = Number(next === 1);
    if ((learnt.get(key) ?? alive) !== alive) return null;
    learnt.set(key, alive);
  }
  return variantOf(rule, (key) => learnt.get(key));
}

const exampleCache = new WeakMap<LifeLikeRule, Map<number, number | null>>();

/** Maps each case to one of its neighbourhoods, or to null if their outcomes differ. */
function cacheExamples(rule: LifeLikeRule): Map<number, number | null> {
  const examples = new Map<number, number | null>();
  rule.table.forEach((alive, bits) => {
    const known = examples.get(caseOf(rule, bits));
    const agrees = known === undefined || (known !== null && rule.table[known] === alive);
    examples.set(caseOf(rule, bits), agrees ? bits : null);
  });
  exampleCache.set(rule, examples);
  return examples;
}

function outcomesFromCounts(
  rule: LifeLikeRule,
  state: number,
  [, alive]: readonly number[],
): Outcomes | null {
  const bits = (exampleCache.get(rule) ?? cacheExamples(rule)).get(
    (state === 1 ? CENTRE_BIT : 0) + alive,
  );
  // The count is more than a cell has neighbours, so no birth or survival condition lists it.
  if (bits === undefined) return [state && (state + 1) % rule.states.length];
  return bits === null ? null : [nextState(rule, state, bits)];
}

export const grading: GradingSupport<LifeLikeRule> = {
  likelyMistakes,
  inferRule,
  outcomesFromCounts,
};
