// Emulates a B0 rule that alternates between two tables with a three-state rule that does not. A live
// cell's state says which table applies next, so a list of cells can be stepped without knowing its
// generation. A census and a search of placements need that. Users never see the emulation.
import { aliveBits, type Neighbourhood } from '../../core/neighbourhood';
import { EMPTY, type Rule } from '../../core/rule';
import type { Family } from '../family';
import { hasNeighbourhoodTable, type LifeLikeRule } from '../life-like/rule';

/** Live cells start in state 1, and are in states 2 and 1 by turns after that. */
interface ParityRule extends Rule {
  readonly family: 'b0-parity';
  /** The two-state rules that step the cells in state 1 and in state 2. */
  readonly halves: readonly [LifeLikeRule, LifeLikeRule];
  /** The state that live cells have in the even generations of the real rule. */
  readonly evenState: number;
}

export const isParityRule = (rule: Rule): rule is ParityRule => rule.family === 'b0-parity';

/** Emulates an alternating rule from `generation` on. Any other rule is returned as it is. */
export function withParity(rule: Rule, generation: bigint): Rule {
  if (!hasNeighbourhoodTable(rule) || !rule.oddTable) return rule;
  const [even, odd] = [rule.table, rule.oddTable].map((table) => ({
    ...rule,
    table,
    oddTable: undefined,
    alternates: false,
  }));
  const startsEven = generation % 2n === 0n;
  const { name, states, neighbours, isDirected } = rule;
  const emulation: ParityRule = {
    family: 'b0-parity',
    name,
    states: [...states, states[1]],
    neighbours,
    isDirected,
    halves: startsEven ? [even, odd] : [odd, even],
    evenState: startsEven ? 1 : 2,
  };
  return emulation;
}

function outcomes({ halves }: ParityRule, cells: Neighbourhood): number[] {
  const state = Math.max(...cells);
  if (state === EMPTY) return [EMPTY];
  const lives = halves[state - 1].table[aliveBits(cells.map(Math.sign))];
  return [lives ? 3 - state : EMPTY];
}

/** No notation gives such a rule and none is shown, so the family has no text. */
export const parityRules: Family<ParityRule> = {
  id: 'b0-parity',
  named: () => [],
  parse: () => null,
  describe: () => [],
  explain: () => '',
  outcomes,
  usesChance: () => false,
};
