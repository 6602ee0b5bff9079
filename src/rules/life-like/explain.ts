import {
  CENTRE_BIT,
  CENTRE_INDEX,
  MOORE,
  type Neighbourhood,
  VON_NEUMANN,
} from '../../core/neighbourhood';
import { countBits, formatCount } from '../../core/numbers';
import type { Rule } from '../../core/rule';
import { formatList } from '../../core/text';
import { letterOf } from './letters';
import { aliveBits, type LifeLikeRule, nextState } from './rule';

export function explain(rule: LifeLikeRule, neighbourhood: Neighbourhood): string {
  const state = neighbourhood[CENTRE_INDEX];
  const bits = aliveBits(neighbourhood);
  const next = nextState(rule, state, bits);
  const stages = rule.states.length - 2;
  if (state > 1) return explainDying(rule, state);
  const count = countBits(bits & rule.neighbours);
  const { always, sometimes } = countsThatGiveLife(rule, bits & CENTRE_BIT);
  const arranged = sometimes.includes(count) ? `${count}${letterOf(bits, rule.neighbours)}` : '';
  const subject = `${state ? 'Alive' : 'Dead'}, ${formatCount(count, 'live neighbour')}`;
  const among = rule.neighbours === MOORE ? '' : ` of ${whichNeighbours(rule)}`;
  const seen = `${subject}${among}${arranged && ` arranged as ${arranged}`}`;
  if (next === 1) return `${seen}: ${state ? 'survives' : 'is born'}`;

  const enough = [...always, ...sometimes].sort();
  const [fate, event] = state
    ? [stages ? 'starts dying' : 'dies', 'survival']
    : ['stays dead', 'birth'];
  if (enough.length === 0) return `${seen}: ${fate}, as this rule has no ${event}`;
  if (arranged) return `${seen}: ${fate}, as the rule leaves ${arranged} out of ${event}`;
  const tooFew = count < enough[0] ? ' of underpopulation' : '';
  const tooMany = count > enough[enough.length - 1] ? ' of overpopulation' : '';
  const needs = enough.map((n) => (always.includes(n) ? `${n}` : `certain arrangements of ${n}`));
  return `${seen}: ${fate}${state ? tooFew + tooMany : ''} (${event} needs ${formatList(needs, 'or')})`;
}

export function explainDying({ states }: Rule, state: number): string {
  const fate = state + 1 < states.length ? `goes on to stage ${state}` : 'is dead next';
  return `Dying, stage ${state - 1} of ${states.length - 2}: ${fate}, whatever its neighbours`;
}

function whichNeighbours(rule: LifeLikeRule): string {
  return rule.neighbours === VON_NEUMANN ? '4 (no corners)' : '6 (not NE or SW)';
}

/** The neighbour counts that leave a cell alive in every arrangement, and in only some. */
export function countsThatGiveLife(
  rule: LifeLikeRule,
  centre: number,
): { always: number[]; sometimes: number[] } {
  const [dies, lives] = [new Set<number>(), new Set<number>()];
  rule.table.forEach((alive, bits) => {
    if ((bits & CENTRE_BIT) === centre)
      (alive ? lives : dies).add(countBits(bits & rule.neighbours));
  });
  return {
    always: [...lives].filter((count) => !dies.has(count)),
    sometimes: [...lives].filter((count) => dies.has(count)),
  };
}
