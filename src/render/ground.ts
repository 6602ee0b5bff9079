// A model may have ground: a second layer of states, which is drawn in quieter colours under its
// creatures. This file samples that layer. A dot is one sample of the world (see `SampleGrid`).
import type { Cells, SampleGrid } from '../core/cells/cells';
import { clamp } from '../core/numbers';
import { bareGround, EMPTY, type Rule } from '../core/rule';
import type { World } from '../core/universe';
import { mixColours, type Rgb } from './colour';

/** How much of a ground state's colour shows against the background. Creatures have all of theirs. */
const GROUND_STRENGTH = 0.36;

export type CellSource = Pick<Cells, 'paint' | 'paintHiddenGround'>;

export const hasColouredBareGround = ({ states }: Rule): boolean =>
  states.find(({ isGround }) => isGround)?.colour !== undefined;

export const groundTint = (colour: Rgb, background: Rgb): Rgb =>
  mixColours(background, colour, GROUND_STRENGTH);

/**
 * Returns the ground's state for each dot, or null if the rule has no ground. `states` are the dots
 * that `source` has painted. The bare ground is drawn only if the model gives it a colour.
 */
export function sampleGround(
  source: CellSource,
  { rule, board }: World,
  grid: SampleGrid,
  states: Uint8Array,
): Uint8Array | null {
  const bare = bareGround(rule);
  if (bare === undefined) return null;
  const ground = new Uint8Array(states.length);
  if (board && hasColouredBareGround(rule)) {
    // The number of dots from `start` up to `cell`. Negating around the shift rounds it up.
    const dotsBefore = (cell: number, start: bigint, count: number): number =>
      Number(clamp(-((start - BigInt(cell)) >> BigInt(grid.scale)), 0n, BigInt(count)));
    const [left, right] = [0, board.width].map((x) => dotsBefore(x, grid.x, grid.width));
    const [top, bottom] = [0, board.height].map((y) => dotsBefore(y, grid.y, grid.height));
    for (let y = top; y < bottom; y++)
      ground.fill(bare, y * grid.width + left, y * grid.width + right);
  }
  if (ground.length > 0) source.paintHiddenGround?.(grid, ground);
  // The states of the ground are numbered last, starting with the bare one.
  for (let dot = 0; dot < states.length; dot++) if (states[dot] > bare) ground[dot] = states[dot];
  return ground;
}

/** Empties the dots that show only ground. */
export function withoutGround(states: Uint8Array, rule: Rule): Uint8Array {
  return states.map((state) => (rule.states[state].isGround ? EMPTY : state));
}
