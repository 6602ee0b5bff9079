// Converts a History rule to a decision tree like Golly's @TREE, which HashLife can run. The
// rule's states are described in states.ts. The odd ones are alive.
import { WALL } from '../../core/cells/marks';
import { CENTRE_INDEX } from '../../core/neighbourhood';
import type { Rule } from '../../core/rule';
import type { LifeLikeRule } from '../life-like/rule';
import type { TableRule } from '../table/rule';
import { nextState } from './states';

/**
 * The order in which the tree tests cells. With the centre last, a node depends only on which
 * neighbours are alive and whether one is a wall, which keeps the tree small.
 */
const INPUTS = [0, 1, 2, 3, 5, 6, 7, 8, CENTRE_INDEX];

export function asRuleTree({ name, states, neighbours }: Rule, { table }: LifeLikeRule): TableRule {
  const nodes: number[] = [];
  const offsets = new Map<string, number>();

  /** Builds a node, or reuses an equal one, and returns its offset in `nodes`. */
  function nodeFor(depth: number, bits: number, seesWall: boolean): number {
    const key = `${depth} ${bits} ${seesWall}`;
    if (offsets.has(key)) return offsets.get(key) as number;
    const bit = 1 << INPUTS[depth];
    const entries = states.map((_, state) => {
      const alive = bits | (state % 2 ? bit : 0);
      if (INPUTS[depth] === CENTRE_INDEX) return nextState(state, table[alive] === 1, seesWall);
      return nodeFor(depth + 1, alive, seesWall || (state === WALL && (neighbours & bit) > 0));
    });
    offsets.set(key, nodes.length);
    return nodes.push(...entries) - entries.length;
  }

  const root = nodeFor(0, 0, false);
  const lookup = { kind: 'tree', nodes: Int32Array.from(nodes), root } as const;
  return { family: 'table', name, states, neighbours, inputs: INPUTS, lookup, text: '', about: '' };
}
