// The family of MAP rules, whose name lists the outcome of every neighbourhood (see notation.ts).
import {
  aliveBits,
  CENTRE_INDEX,
  type Neighbourhood,
  neighboursText,
} from '../../core/neighbourhood';
import { countBits, formatCount } from '../../core/numbers';
import type { Family, RuleSentence } from '../family';
import { transitionSentences } from '../life-like/describe';
import { lifeLike } from '../life-like/family';
import { type LifeLikeRule, nextState } from '../life-like/rule';
import { entryCount, entryOf, parseMap } from './notation';

function describe(rule: LifeLikeRule): RuleSentence[] {
  const entries = entryCount(rule.neighbours);
  return [
    { text: `All cells change at once. ${neighboursText(rule.neighbours)}` },
    {
      text: `The rule's name is a map of the ${entries} ways in which a cell and its neighbours can be alive or dead, with an outcome for each. A pattern that is turned or flipped may behave differently.`,
    },
    ...transitionSentences(rule),
  ];
}

function explain(rule: LifeLikeRule, cells: Neighbourhood): string {
  const [state, bits] = [cells[CENTRE_INDEX], aliveBits(cells)];
  if (state > 1) return lifeLike.explain(rule, cells);
  const dies = rule.states.length > 2 ? 'starts dying' : 'dies';
  const [lives, doesNot] = state ? ['survives', dies] : ['is born', 'stays dead'];
  const fate = nextState(rule, state, bits) === 1 ? lives : doesNot;
  const count = formatCount(countBits(bits & rule.neighbours), 'live neighbour');
  const entry = `entry ${entryOf(bits, rule)} of the map`;
  return `${state ? 'Alive' : 'Dead'}, ${count}: ${fate} (this arrangement is ${entry})`;
}

export const mapRules: Family<LifeLikeRule> = {
  id: 'map',
  named: () => [],
  parse: parseMap,
  describe,
  outcomes: lifeLike.outcomes,
  explain,
  usesChance: () => false,
  bitStepper: lifeLike.bitStepper,
};
