// Golly's seven History states. The underlying two-state rule sees the odd ones as alive.
import { WALL } from '../../core/cells/marks';
import type { CellState } from '../../core/rule';

const state = (name: string, symbol: string, role: 'life' | 'mark', colour: string): CellState => ({
  name,
  plural: name,
  symbol,
  role,
  share: 0,
  colour,
});

/** States 2 to 6, which follow the two-state rule's dead and alive. */
export const EXTRA_STATES: readonly CellState[] = [
  state('envelope', '2', 'mark', 'navy'),
  state('marked alive', '3', 'life', 'white'),
  state('marked', '4', 'mark', 'red'),
  state('start', '5', 'life', 'yellow'),
  state('wall', '6', 'mark', 'grey'),
];

/** The next state, indexed by the current one, for a cell that will be alive or dead. */
const IF_ALIVE = [1, 1, 1, 3, 3, 5, WALL];
const IF_DEAD = [0, 2, 2, 4, 4, 4, WALL];

/** `lives` is whether the two-state rule makes the cell alive in the next generation. */
export function nextState(state: number, lives: boolean, isBesideWall: boolean): number {
  const isKilled = isBesideWall && state % 2 === 1;
  return (lives && !isKilled ? IF_ALIVE : IF_DEAD)[state];
}

/**
 * Maps each of the 26 states of Golly's Super rules to the nearest History state. The rows are the
 * History states themselves, a second pair of marked states, two more colours with their trails,
 * and then colours without trails alternating with labels.
 */
export const SUPER_STATES = [
  [0, 1, 2, 3, 4, 5, WALL],
  [3, 4],
  [1, 2, 1, 2],
  [1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1],
].flat();
