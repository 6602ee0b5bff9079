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
  const dyingStates = rule.states.length - 2;
  if (state > 1) return explainDying(rule, state);
  const count = countBits(bits & rule.neighbours);
  const { always, sometimes } = countsThatGiveLife(rule, bits & CENTRE_BIT);
  const arrangement = sometimes.includes(count) ? `${count}${letterOf(bits, rule.neighbours)}` : '';
  const subject = `${state ? 'Alive' : 'Dead'}, ${formatCount(count, 'live neighbour')}`;
  const among = rule.neighbours === MOORE ? '' : ` of ${whichNeighbours(rule)}`;
  const situation = `${subject}${among}${arrangement && ` arranged as ${arrangement}`}`;
  if (next === 1) return `${situation}: ${state ? 'survives' : 'is born'}`;

  const liveCounts = [...always, ...sometimes].sort();
  const [outcome, event] = state
    ? [dyingStates ? 'starts dying' : 'dies', 'survival']
    : ['stays dead', 'birth'];
  if (liveCounts.length === 0) return `${situation}: ${outcome}, as this rule has no ${event}`;
  if (arrangement)
    return `${situation}: ${outcome}, as the rule leaves ${arrangement} out of ${event}`;
  const tooFew = count < liveCounts[0] ? ' of underpopulation' : '';
  const tooMany = count > liveCounts[liveCounts.length - 1] ? ' of overpopulation' : '';
  const needs = liveCounts.map((n) =>
    always.includes(n) ? `${n}` : `certain arrangements of ${n}`,
  );
  return `${situation}: ${outcome}${state ? tooFew + tooMany : ''} (${event} needs ${formatList(needs, 'or')})`;
}

export function explainDying({ states }: Rule, state: number): string {
  const outcome = state + 1 < states.length ? `goes on to stage ${state}` : 'is dead next';
  return `Dying, stage ${state - 1} of ${states.length - 2}: ${outcome}, whatever its neighbours`;
}

function whichNeighbours(rule: LifeLikeRule): string {
  return rule.neighbours === VON_NEUMANN ? '4 (no corners)' : '6 (not NE or SW)';
}

/**
 * The neighbour counts after which a cell is alive: `always` in every arrangement of the
 * neighbours, `sometimes` in only some. `centre` is CENTRE_BIT for a live cell, and otherwise 0.
 */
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
