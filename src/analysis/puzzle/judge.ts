// Judges an attempt at a puzzle by running its drawing, the cells as the player has edited them
// (see puzzle.ts). Any drawing that meets the goal counts, and not only the puzzle's own solution.
import { detailsAt } from '../../core/cells/cell-details';
import type { Cells } from '../../core/cells/cells';
import { withoutMarks } from '../../core/cells/marks';
import { cropped, mapStates } from '../../core/cells/operations';
import { intersection, type Rect, rectOf } from '../../core/geometry';
import { formatThousands } from '../../core/numbers';
import { NO_NOTES } from '../../core/pattern';
import { EMPTY } from '../../core/rule';
import type { Universe } from '../../core/universe';
import type { Work } from '../../core/work';
import { createUniverse } from '../../engines/registry';
import { countOf } from '../experiment/counts';
import type { Motion } from '../objects/orbit';
import { type Condition, isMet } from './goal';
import type { Puzzle } from './puzzle';
import { NO_MOTION, RecurrenceWatcher } from './recurrence';
import { describeMiss } from './wording';

export interface PuzzleVerdict {
  readonly isSolved: boolean;
  /** The generation at which the outcome is plain to see, and so where a run should pause. */
  readonly generation: bigint;
  /** A sentence that says why. */
  readonly reason: string;
}

function liveCellsOf(universe: Universe): Cells {
  return withoutMarks({ ...universe.snapshot(), world: universe.world, notes: NO_NOTES }).cells;
}

/** Ground is looked up cell by cell, because a creature hides the ground that it stands on. */
function countGround(universe: Universe, ground: number, area: Rect): number {
  const { cells } = universe.snapshot();
  let count = 0;
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++)
      if (detailsAt(cells, universe.world.rule, { x, y }).ground === ground) count++;
  }
  return count;
}

function measure(universe: Universe, motion: Motion, { of, area }: Condition): number {
  if (of === 'generation') return Number(universe.generation);
  if (of === 'period' || of === 'dx' || of === 'dy') return motion[of];
  const { rule, board } = universe.world;
  if (!area && of === 'population') return countOf(universe, of);
  if (!area && of !== 'population' && rule.states[of].role === 'species')
    return countOf(universe, rule.states[of].plural);

  const whole =
    board && area ? intersection(area, rectOf(board)) : (area ?? (board && rectOf(board)));
  if (area && !whole) return 0;
  if (whole && of !== 'population' && rule.states[of].isGround)
    return countGround(universe, of, whole);
  const cells = area ? cropped(liveCellsOf(universe), area) : liveCellsOf(universe);
  const countWhere = (isCounted: (state: number) => boolean): number =>
    Number(mapStates(cells, (state) => Number(isCounted(state))).population);
  if (of !== 'population' && of !== EMPTY) return countWhere((state) => state === of);
  // A cell that has only ground is empty, as it is in a model's `stop` and `measures`.
  const population = countWhere((state) => !rule.states[state].isGround);
  if (of === 'population') return population;
  return whole ? Number(whole.width * whole.height) - population : Infinity;
}

export function* judge({ scene, goal }: Puzzle, drawing: Cells): Work<PuzzleVerdict> {
  const universe = createUniverse({ ...scene, cells: drawing });
  const needsMotion = goal.conditions.some(({ of }) => ['period', 'dx', 'dy'].includes(`${of}`));
  const recurrence = needsMotion ? new RecurrenceWatcher(scene.world.board) : undefined;
  recurrence?.observe(liveCellsOf(universe), 0);
  const seen = new Set([universe.fingerprint()]);
  let failure: PuzzleVerdict | undefined;
  // A failed run pauses at `failure.generation`. That moves on for as long as the world does
  // something new, or is only waiting for the generation that the goal names.
  let isWorthWatching = true;

  for (let time = 1; time <= goal.generations; time++) {
    const generation = BigInt(time);
    while (universe.generation < generation) {
      universe.advanceTo(generation, () => true);
      yield;
    }
    const motion = recurrence?.observe(liveCellsOf(universe), time) ?? NO_MOTION;
    const misses = goal.conditions
      .map((condition) => ({ condition, actual: measure(universe, motion, condition) }))
      .filter(({ condition, actual }) => !isMet(condition, actual));
    const when = `generation ${formatThousands(time)}`;
    if (misses.length === 0) {
      if (goal.kind === 'until') continue;
      return { isSolved: true, generation, reason: `The goal was reached at ${when}.` };
    }

    // A missed condition on the generation says little, so any other miss is reported first.
    const miss = misses.find(({ condition }) => condition.of !== 'generation') ?? misses[0];
    const hasDied = universe.population() === 0n;
    const cause = hasDied ? 'every cell has died' : describeMiss(miss.condition, miss.actual);
    const verdict = { isSolved: false, generation, reason: `At ${when}, ${cause}.` };
    if (goal.kind === 'until') return verdict;
    // A failure is shown where the world starts to repeat, since the rest is not worth watching.
    const fingerprint = universe.fingerprint();
    const isNew = !seen.has(fingerprint);
    seen.add(fingerprint);
    const isOnlyEarly = miss.condition.of === 'generation';
    if (isWorthWatching || isNew) failure = verdict;
    isWorthWatching = isOnlyEarly || (isNew && !hasDied);
  }
  const reason = `The goal held for ${formatThousands(goal.generations)} generations.`;
  return failure ?? { isSolved: true, generation: BigInt(goal.generations), reason };
}
