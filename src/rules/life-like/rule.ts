import type { CellState, Rule } from '../../core/rule';

const FAMILIES_WITH_TABLES = ['life-like', 'b0', 'map', 'wolfram'] as const;
const DYING_SYMBOLS = '23456789abcdefghijklmnopqrstuvwxyz';
export const MAX_STATES = 256;

/**
 * A rule defined by a lookup table on the 3x3 neighbourhood: any B/S, isotropic, von Neumann,
 * hexagonal, Generations, MAP or Wolfram rule. Only state 1 counts as a live neighbour. A cell in
 * state 1 that does not survive passes through the higher (dying) states, if there are any.
 */
export interface LifeLikeRule extends Rule {
  readonly family: (typeof FAMILIES_WITH_TABLES)[number];
  /** For each of the 512 neighbourhoods (see core/neighbourhood.ts), 1 if the centre lives. */
  readonly table: Uint8Array;
  /** The table for odd generations, in a rule that alternates between two (see b0/). */
  readonly oddTable?: Uint8Array;
}

export const hasNeighbourhoodTable = (rule: Rule): rule is LifeLikeRule =>
  FAMILIES_WITH_TABLES.some((family) => family === rule.family);

/** Whether a single lookup table defines the rule in every generation. */
export const isLifeLike = (rule: Rule): rule is LifeLikeRule =>
  hasNeighbourhoodTable(rule) && !rule.alternates;

/** Converts a neighbourhood to an index into a rule's table. */
export { aliveBits } from '../../core/neighbourhood';

export function nextState(rule: LifeLikeRule, state: number, bits: number): number {
  if (state <= 1 && rule.table[bits]) return 1;
  return state === 0 ? 0 : (state + 1) % rule.states.length;
}

/** Describes a rule's `count` states. `share` is the fraction of cells in a random start. */
export function cellStates(count: number): CellState[] {
  const dying = Array.from({ length: count - 2 }, (_, stage): CellState => {
    const symbol = DYING_SYMBOLS.charAt(stage);
    return { name: 'dying', plural: 'dying', symbol, role: 'dying', share: 0 };
  });
  return [
    { name: 'dead', plural: 'dead', symbol: '.', role: 'empty', share: 0 },
    { name: 'alive', plural: 'alive', symbol: 'O', role: 'life', share: 0.37 },
    ...dying,
  ];
}
