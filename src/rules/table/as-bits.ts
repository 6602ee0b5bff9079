import type { LifeLikeRule } from '../life-like/rule';
import { nextState, type TableRule } from './rule';

/** Converts a two-state table to the equivalent MAP rule, which the faster engines can run. */
export function asMapRule(rule: TableRule): LifeLikeRule {
  const table = new Uint8Array(512).map((_, bits) =>
    nextState(
      rule,
      Array.from({ length: 9 }, (_, place) => (bits >> place) & 1),
    ),
  );
  const { states, neighbours } = rule;
  // Compiled rules are cached by name. Two files may share a name, so the table serves as one.
  return { family: 'map', name: table.join(''), table, states, neighbours };
}
