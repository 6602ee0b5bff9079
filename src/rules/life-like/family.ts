import { CENTRE_INDEX } from '../../core/neighbourhood';
import type { Family } from '../family';
import { describe } from './describe';
import { explain } from './explain';
import { grading } from './grading-support';
import { NAMED_RULES } from './named';
import { parseNotation } from './notation';
import { range } from './range';
import { aliveBits, type LifeLikeRule, nextState } from './rule';

export const lifeLike: Family<LifeLikeRule> = {
  id: 'life-like',
  named: () => NAMED_RULES,
  parse: (text) => parseNotation(text.replaceAll(' ', '')),
  outcomes: (rule, cells) => [nextState(rule, cells[CENTRE_INDEX], aliveBits(cells))],
  describe,
  explain,
  grading,
  range,
  usesChance: () => false,
  bitStepper: (rule) => (state, bits) => nextState(rule, state, bits),
};
