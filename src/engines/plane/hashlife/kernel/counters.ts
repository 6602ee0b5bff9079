// Counters of the work done. The host uses them to estimate time and to plan the next step.
// quads.ts defines a quad, and mosaic.ts defines pieces and passes.
import { PIECE_COST, PASS_COST } from './costs';

const LEVELS = 64;

/**
 * The number of quads computed in this step, as a double per level. The last includes higher
 * levels.
 */
export const QUADS_BY_LEVEL = memory.data(LEVELS * 8, 8);
/** The total work so far, measured in quads. */
export let totalWork: f64 = 0;

export function resetQuadCounts(): void {
  memory.fill(QUADS_BY_LEVEL, 0, LEVELS * 8);
}

export function countQuads(level: i32, quads: usize): void {
  const at = QUADS_BY_LEVEL + min(level, LEVELS - 1) * 8;
  store<f64>(at, load<f64>(at) + <f64>quads);
  totalWork += <f64>quads;
}

export function countPass(pieces: usize): void {
  totalWork += <f64>pieces * PIECE_COST + PASS_COST;
}
