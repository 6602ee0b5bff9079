// Puts a Life-like rule into words: `describe` covers the whole rule, and `explain` one cell.
import {
  CENTRE_BIT,
  CENTRE_INDEX,
  MOORE,
  type Neighbourhood,
  neighboursText,
  VON_NEUMANN,
} from '../../core/neighbourhood';
import { countBits, formatCount } from '../../core/numbers';
import { hasTwoStates, type Rule } from '../../core/rule';
import { formatList } from '../../core/text';
import type { RuleSentence } from '../family';
import { conditionText, letterSentences } from './describe-letters';
import { letterOf } from './letters';
import { aliveBits, type LifeLikeRule, nextState } from './rule';

export function describe(rule: LifeLikeRule): RuleSentence[] {
  const kinds = hasTwoStates(rule) ? 'alive or dead' : 'alive, dying or dead';
  return [
    { text: `Each cell is ${kinds}. ${neighboursText(rule.neighbours)}` },
    { text: 'All cells change at once, each by how many of its neighbours are alive.' },
    ...transitionSentences(rule),
  ];
}

/** The sentences about birth, survival and dying. */
export function transitionSentences(rule: LifeLikeRule): RuleSentence[] {
  const dies = hasTwoStates(rule) ? 'dies' : 'starts dying';
  const letters = (centre: number): RuleSentence[] =>
    letterSentences(rule, centre, countsLeadingToLife(rule, centre).sometimes);
  return [
    ...birthSentences(rule),
    ...letters(0),
    ...survivalSentences(rule, dies),
    ...letters(CENTRE_BIT),
    ...dyingSentence(rule),
  ];
}

/** The sentence about the dying states of a Generations rule. Empty for a two-state rule. */
export function dyingSentence({ states }: Rule): RuleSentence[] {
  if (states.length === 2) return [];
  const text = `A dying cell is dead ${formatCount(states.length - 2, 'step')} later, whatever its neighbours. Until then it does not count as alive, and nothing is born there.`;
  return [{ text, example: { before: [0, 0, 0, 0, 2, 0, 0, 0, 0], after: 3 % states.length } }];
}

function birthSentences(rule: LifeLikeRule): RuleSentence[] {
  const { text } = requirement(rule, 0);
  if (!text) return [{ text: 'A dead cell stays dead: nothing is ever born.' }];
  return [
    ...withExample(rule, `A dead cell with ${text} is born.`, 0, (lives) => lives),
    ...withExample(
      rule,
      'Any other dead cell stays dead.',
      0,
      (lives, count) => !lives && count > 0,
    ),
  ];
}

function survivalSentences(rule: LifeLikeRule, dies: string): RuleSentence[] {
  const { text, counts } = requirement(rule, 1);
  if (!text) return withExample(rule, `A live cell always ${dies}.`, 1, () => true);
  const fewest = Math.min(...counts);
  const most = Math.max(...counts);
  const tooFew = fewest > 1 ? `fewer than ${fewest}` : 'none';
  return [
    ...withExample(rule, `A live cell with ${text} survives.`, 1, (lives) => lives),
    ...withExample(
      rule,
      `With ${tooFew}, it ${dies} of underpopulation.`,
      1,
      (_, count) => count === fewest - 1,
    ),
    ...withExample(
      rule,
      `With more than ${most}, it ${dies} of overpopulation.`,
      1,
      (_, count) => count > most,
    ),
    ...withExample(
      rule,
      `In any other case it ${dies}.`,
      1,
      (lives, count) => !lives && count >= fewest && count <= most,
    ),
  ];
}

/**
 * The neighbour counts after which a cell in this state is alive, as numbers and as text such as `2
 * or 3 live neighbours`.
 */
function requirement(rule: LifeLikeRule, state: number): { text: string; counts: number[] } {
  const { always, sometimes } = countsLeadingToLife(rule, state * CENTRE_BIT);
  const counts = [...always, ...sometimes].sort();
  const options = counts.map((n) => conditionText(rule, state * CENTRE_BIT, n));
  const exactly = counts.length === 1 && always.length === 1 ? 'exactly ' : '';
  const noun = counts.join() === '1' ? 'neighbour' : 'neighbours';
  return {
    text: counts.length > 0 ? `${exactly}${formatList(options, 'or')} live ${noun}` : '',
    counts,
  };
}

/**
 * Returns the sentence with the first matching neighbourhood as its example. If none matches, the
 * sentence does not apply to this rule, and the result is empty.
 */
function withExample(
  rule: LifeLikeRule,
  text: string,
  state: number,
  matches: (lives: boolean, count: number) => boolean,
): RuleSentence[] {
  const bits = rule.table.findIndex(
    (lives, cells) =>
      (cells & ~rule.neighbours) === state * CENTRE_BIT &&
      matches(lives > 0, countBits(cells & rule.neighbours)),
  );
  if (bits < 0) return [];
  const before = Array.from({ length: 9 }, (_, place) => (bits >> place) & 1);
  return [{ text, example: { before, after: nextState(rule, state, bits) } }];
}

export function explain(rule: LifeLikeRule, neighbourhood: Neighbourhood): string {
  const state = neighbourhood[CENTRE_INDEX];
  const bits = aliveBits(neighbourhood);
  const next = nextState(rule, state, bits);
  const dyingStates = rule.states.length - 2;
  if (state > 1) return explainDying(rule, state);
  const count = countBits(bits & rule.neighbours);
  const { always, sometimes } = countsLeadingToLife(rule, bits & CENTRE_BIT);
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
  const needs = liveCounts.map((n) => conditionText(rule, bits & CENTRE_BIT, n));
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
export function countsLeadingToLife(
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
