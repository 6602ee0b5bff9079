// Counts of the work done, from which the host reckons time and chooses how to step.
import { PIECE_COST, TURN_COST } from './costs';

const LEVELS = 64;

/** The quads worked out in this step, a double for each level. The last is for all the rest. */
export const BY_LEVEL = memory.data(LEVELS * 8, 8);
/** All the work so far, in quads. */
export let worked: f64 = 0;

export function beginTally(): void {
  memory.fill(BY_LEVEL, 0, LEVELS * 8);
}

export function countQuads(level: i32, quads: usize): void {
  const at = BY_LEVEL + min(level, LEVELS - 1) * 8;
  store<f64>(at, load<f64>(at) + <f64>quads);
  worked += <f64>quads;
}

export function countTurn(pieces: usize): void {
  worked += <f64>pieces * PIECE_COST + TURN_COST;
}
