import { aliveBits, CENTRE_BIT, CENTRE_INDEX, MOORE, VON_NEUMANN } from '../../core/neighbourhood';
import { countBits } from '../../core/numbers';
import type { Outcomes } from '../family';
import type { GradingSupport, MistakenRule, Observation } from '../grading-support';
import { countsThatGiveLife } from './explain';
import { type LifeLikeRule, nextState } from './rule';

/** CENTRE for a live cell, plus the number of its live neighbours. */
const caseOf = (rule: LifeLikeRule, bits: number): number =>
  (bits & CENTRE_BIT) + countBits(bits & rule.neighbours);

/** The rule, but for the cases in which `change` says otherwise. */
function changed(rule: LifeLikeRule, change: (key: number) => number | undefined): MistakenRule {
  const table = rule.table.map((alive, bits) => change(caseOf(rule, bits)) ?? alive);
  const [births, survivals] = [0, CENTRE_BIT].map((centre) => {
    const { always, sometimes } = countsThatGiveLife({ ...rule, table }, centre);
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

function misreadings(rule: LifeLikeRule): MistakenRule[] {
  const { always, sometimes } = countsThatGiveLife(rule, CENTRE_BIT);
  const surviving = [...always, ...sometimes].map((count) => CENTRE_BIT + count);
  const omissions: Record<string, (key: number) => number | undefined> = {
    birth: (key) => (key < CENTRE_BIT ? 0 : undefined),
    survival: (key) => (key < CENTRE_BIT ? undefined : 0),
    underpopulation: (key) => (key >= CENTRE_BIT && key < Math.min(...surviving) ? 1 : undefined),
    overpopulation: (key) => (surviving.length && key > Math.max(...surviving) ? 1 : undefined),
  };
  const outcomeOf = new Map([...rule.table].map((alive, bits) => [caseOf(rule, bits), alive]));
  const oneCountWrong = [...outcomeOf].map(([wrong, alive]) =>
    changed(rule, (key) => (key === wrong ? 1 - alive : undefined)),
  );
  return [
    ...Object.entries(omissions).map(([omits, change]) => ({ ...changed(rule, change), omits })),
    ...oneCountWrong,
  ].filter((one) => (one.rule as LifeLikeRule).table.some((alive, at) => alive !== rule.table[at]));
}

/** Learns what each count leads to. One that never occurs is left as intended. */
function fitted(rule: LifeLikeRule, seen: Iterable<Observation>): MistakenRule | null {
  const learnt = new Map<number, number>();
  for (const [cells, next] of seen) {
    if (cells[CENTRE_INDEX] > 1) continue;
    const [key, alive] = [caseOf(rule, aliveBits(cells)), Number(next === 1)];
    if ((learnt.get(key) ?? alive) !== alive) return null;
    learnt.set(key, alive);
  }
  return changed(rule, (key) => learnt.get(key));
}

const casesOf = new WeakMap<LifeLikeRule, Map<number, number | null>>();

/** For each case, a neighbourhood that stands for it; null if its arrangements differ in outcome. */
function examplesOf(rule: LifeLikeRule): Map<number, number | null> {
  const examples = new Map<number, number | null>();
  rule.table.forEach((alive, bits) => {
    const known = examples.get(caseOf(rule, bits));
    const agrees = known === undefined || (known !== null && rule.table[known] === alive);
    examples.set(caseOf(rule, bits), agrees ? bits : null);
  });
  casesOf.set(rule, examples);
  return examples;
}

function byCounts(
  rule: LifeLikeRule,
  state: number,
  [, alive]: readonly number[],
): Outcomes | null {
  const bits = (casesOf.get(rule) ?? examplesOf(rule)).get((state === 1 ? CENTRE_BIT : 0) + alive);
  if (bits === undefined) return [state && (state + 1) % rule.states.length];
  return bits === null ? null : [nextState(rule, state, bits)];
}

export const grading: GradingSupport<LifeLikeRule> = { misreadings, fitted, byCounts };
