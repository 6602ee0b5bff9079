// The user's attempt at a puzzle. A world is an attempt if its provenance, the record of where it
// came from (see provenance.ts), has a puzzle. Undo and redo restore that record, and so enter and
// leave puzzles by themselves. The other terms, such as the drawing, are in
// analysis/puzzle/puzzle.ts.
import { changesLeft } from '../../analysis/puzzle/changes';
import { judge, type PuzzleVerdict } from '../../analysis/puzzle/judge';
import type { PuzzleBrief } from '../../analysis/puzzle/puzzle';
import { InputError } from '../../core/errors';
import type { Snapshot } from '../../core/universe';
import type { Work } from '../../core/work';
import type { Simulation, SimulationState } from './simulation';

export interface Attempt {
  readonly puzzle: PuzzleBrief;
  readonly changesLeft: number;
  /** Null until the world has run far enough to show the outcome. */
  readonly verdict: PuzzleVerdict | null;
}

export const FIXED_WORLD = "a puzzle's rule and board cannot be changed; Q leaves the puzzle";

/** The verdicts on the drawings that have been run. */
const verdicts = new WeakMap<Snapshot, PuzzleVerdict>();

const drawingOf = ({ timeline }: Simulation): Snapshot => timeline.lastEditUpTo(0n);

/** Throws if the change just made breaks the puzzle's limits. Every edit of any kind comes here. */
export function checkAttempt(simulation: Simulation, before: SimulationState): void {
  const { provenance, timeline, generation, world } = simulation;
  const { puzzle } = provenance;
  if (!puzzle || !provenance.isSameWorld(before.provenance) || timeline === before.timeline) return;
  if (world !== before.scene.world) throw new InputError(FIXED_WORLD);
  if (generation > 0n) throw new InputError('the attempt has begun; R returns to the drawing');
  changesLeft(puzzle, drawingOf(simulation).cells);
}

/** Judges the drawing, unless that has been done. The result is null if the world is no puzzle. */
export function* judgeAttempt(simulation: Simulation): Work<PuzzleVerdict | null> {
  const { puzzle } = simulation.provenance;
  if (!puzzle) return null;
  const drawing = drawingOf(simulation);
  const verdict = verdicts.get(drawing) ?? (yield* judge(puzzle, drawing.cells));
  verdicts.set(drawing, verdict);
  return verdict;
}

export function describeAttempt(simulation: Simulation): Attempt | null {
  const { puzzle } = simulation.provenance;
  if (!puzzle) return null;
  const { source, title, about, hint, maxChanges, area, goal } = puzzle;
  const drawing = drawingOf(simulation);
  const verdict = verdicts.get(drawing);
  return {
    puzzle: { source, title, about, hint, maxChanges, area, goal },
    changesLeft: changesLeft(puzzle, drawing.cells),
    verdict: verdict && simulation.generation >= verdict.generation ? verdict : null,
  };
}
