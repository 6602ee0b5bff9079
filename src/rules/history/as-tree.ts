// A History rule as a rule tree, which HashLife can run.
import { WALL } from '../../core/cells/marks';
import { CENTRE_INDEX } from '../../core/neighbourhood';
import type { Rule } from '../../core/rule';
import type { LifeLikeRule } from '../life-like/rule';
import type { TableRule } from '../table/rule';
import { nextState } from './states';

/** The cell itself comes last, so a node need remember only the live bits and any wall. */
const INPUTS = [0, 1, 2, 3, 5, 6, 7, 8, CENTRE_INDEX];

export function asRuleTree({ name, states, neighbours }: Rule, { table }: LifeLikeRule): TableRule {
  const nodes: number[] = [];
  const known = new Map<string, number>();

  function nodeFor(depth: number, bits: number, seesWall: boolean): number {
    const key = `${depth} ${bits} ${seesWall}`;
    if (known.has(key)) return known.get(key) as number;
    const bit = 1 << INPUTS[depth];
    const entries = states.map((_, state) => {
      const alive = bits | (state % 2 ? bit : 0);
      if (INPUTS[depth] === CENTRE_INDEX) return nextState(state, table[alive] === 1, seesWall);
      return nodeFor(depth + 1, alive, seesWall || (state === WALL && (neighbours & bit) > 0));
    });
    known.set(key, nodes.length);
    return nodes.push(...entries) - entries.length;
  }

  const root = nodeFor(0, 0, false);
  const lookup = { kind: 'tree', nodes: Int32Array.from(nodes), root } as const;
  return { family: 'table', name, states, neighbours, inputs: INPUTS, lookup, text: '', about: '' };
}
