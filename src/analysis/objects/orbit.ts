import type { Box } from '../../core/box';
import { modulo } from '../../core/numbers';
import type { Work } from '../../core/work';
import type { WorkBudget } from '../work-budget';
import { boxOf, type CellList, isMovedCopy, moved, wrappedOntoBoard } from './cell-list';
import { type Phase, phaseOf } from './phase';
import { type Space, step } from './step';

/** How a periodic pattern repeats: it recurs after `period` generations, moved by (dx, dy). */
export interface Motion {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

/**
 * The full cycle of a periodic pattern: its motion, and its cells in each generation of a period.
 */
export interface Orbit extends Motion {
  readonly phases: readonly CellList[];
  /** The bounding box of all the phases together. */
  readonly box: Box;
}

export const travels = ({ dx, dy }: Motion): boolean => dx !== 0 || dy !== 0;

export function sameVelocity(a: Motion, b: Motion): boolean {
  return a.dx * b.period === b.dx * a.period && a.dy * b.period === b.dy * a.period;
}

/** Returns the cells `time` generations after the first phase. The time may be negative. */
export function phaseAt({ phases, period, dx, dy }: Orbit, time: number): CellList {
  const cycles = Math.floor(time / period);
  return moved(phases[modulo(time, period)], cycles * dx, cycles * dy);
}

/**
 * Steps a pattern in isolation until it recurs. Returns null if it dies, depends on chance or
 * settles into something else, or when `shouldContinue` returns false.
 */
export function* findOrbit(
  start: CellList,
  space: Space,
  budget: WorkBudget,
  shouldContinue: (phase: Phase, time: number) => boolean,
): Work<Orbit | null> {
  const phases = [phaseOf(start, space)];
  for (;;) {
    const next = phases[phases.length - 1].next();
    if (!next?.population) return null;
    if (budget.spend(next.cost)) yield;
    const orbit = next.population === start.length && orbitClosedBy(next.cells(), phases, space);
    if (orbit) return orbit;
    // The pattern has settled into a different one of period 1 or 2, so the start will never recur.
    if (phases.length > 2 && next.equals(phases[phases.length - 2])) return null;
    if (!shouldContinue(next, phases.length)) return null;
    phases.push(next);
  }
}

/** Builds the orbit if `last` is a recurrence of the first phase, and otherwise returns null. */
function orbitClosedBy(last: CellList, earlier: readonly Phase[], space: Space): Orbit | null {
  const { board } = space;
  const start = earlier[0].cells();
  const stayed =
    board && isMovedCopy(wrappedOntoBoard(start, board), wrappedOntoBoard(last, board));
  const [dx, dy] = stayed ? [0, 0] : [last[0].x - start[0].x, last[0].y - start[0].y];
  if (!stayed && !isMovedCopy(start, last, dx, dy)) return null;
  const phases = earlier.map((phase) => phase.cells());
  if (!stayed && !movesWithoutEdges([...phases, last], space)) return null;
  return { phases, period: phases.length, dx, dy, box: boxOf(phases.flat()) };
}

/**
 * Tests that a moving pattern would move the same way on the plane. Except on a torus, which is the
 * same everywhere, a pattern may move only because an edge pushes it, and is then no spaceship.
 */
function movesWithoutEdges(frames: readonly CellList[], { rule, board }: Space): boolean {
  if (!board || board.edges.kind === 'wrap') return true;
  return frames
    .slice(1)
    .every((phase, time) => isMovedCopy(phase, step(frames[time], { rule, board: null }) ?? []));
}
