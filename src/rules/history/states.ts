// Golly's seven History states. The underlying two-state rule sees the odd ones as alive. After dead
// (0) and alive (1) come:
//   2     envelope: a dead cell that was once alive
//   3, 4  marked alive and marked dead: the cell keeps its mark as it lives and dies
//   5     start: a live cell that stays in this state until it dies, and is marked from then on
//   6     wall: it never changes, and kills the live cells beside it
import { WALL } from '../../core/cells/marks';
import type { CellState } from '../../core/rule';

/** The role `mark` is drawn but not counted. With a `share` of 0, no random start has the state. */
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
 * Maps each of the 26 states of Golly's Super rules to the nearest History state, so that Super
 * patterns can be read. The index is the Super state.
 */
export const SUPER_STATES = [
  // 0 to 6 are the History states themselves.
  [0, 1, 2, 3, 4, 5, WALL],
  // 7 and 8 are another pair of marked states, alive and dead.
  [3, 4],
  // 9 to 12 are two more live states, each followed by its own envelope state.
  [1, 2, 1, 2],
  // 13 to 25 are live states that leave no envelope, alternating with dead ones used as labels.
  [1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1],
].flat();
