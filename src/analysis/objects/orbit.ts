import { modulo } from '../../core/numbers';
import type { Work } from '../../core/work';
import type { WorkBudget } from '../work-budget';
import { boxOf, type CellBounds, type CellList, folded, matches, moved } from './cell-list';
import { type Phase, phaseOf } from './phase';
import { type Space, step } from './step';

/** Something comes back after `period` generations, moved by (dx, dy). */
export interface Motion {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

export interface Orbit extends Motion {
  readonly phases: readonly CellList[];
  /** The box around all the phases. */
  readonly box: CellBounds;
}

export const travels = ({ dx, dy }: Motion): boolean => dx !== 0 || dy !== 0;

export function sameVelocity(a: Motion, b: Motion): boolean {
  return a.dx * b.period === b.dx * a.period && a.dy * b.period === b.dy * a.period;
}

/** The cells `time` generations after the first phase, or before it. */
export function phaseAt({ phases, period, dx, dy }: Orbit, time: number): CellList {
  const laps = Math.floor(time / period);
  return moved(phases[modulo(time, period)], laps * dx, laps * dy);
}

/** Steps a figure, alone in the world, until it comes back or `goesOn` says to give up. */
export function* findOrbit(
  start: CellList,
  space: Space,
  effort: WorkBudget,
  goesOn: (phase: Phase, time: number) => boolean,
): Work<Orbit | null> {
  const phases = [phaseOf(start, space)];
  for (;;) {
    const next = phases[phases.length - 1].next();
    if (!next?.population) return null;
    if (effort.spend(next.cost)) yield;
    const orbit = next.population === start.length && orbitClosedBy(next.cells(), phases, space);
    if (orbit) return orbit;
    // It has turned into a still life or a blinker of some kind, and will never be back.
    if (phases.length > 2 && next.equals(phases[phases.length - 2])) return null;
    if (!goesOn(next, phases.length)) return null;
    phases.push(next);
  }
}

/** Null unless `last` is the first of the phases, come back. */
function orbitClosedBy(last: CellList, earlier: readonly Phase[], space: Space): Orbit | null {
  const { board } = space;
  const start = earlier[0].cells();
  const stayed = board && matches(folded(start, board), folded(last, board));
  const [dx, dy] = stayed ? [0, 0] : [last[0].x - start[0].x, last[0].y - start[0].y];
  if (!stayed && !matches(start, last, dx, dy)) return null;
  const phases = earlier.map((phase) => phase.cells());
  if (!stayed && !fliesFreely([...phases, last], space)) return null;
  return { phases, period: phases.length, dx, dy, box: boxOf(phases.flat()) };
}

/** Only a torus is alike everywhere. Elsewhere, what an edge has pushed along is no ship. */
function fliesFreely(frames: readonly CellList[], { rule, board }: Space): boolean {
  if (!board || board.edges.kind === 'wrap') return true;
  return frames
    .slice(1)
    .every((phase, time) => matches(phase, step(frames[time], { rule, board: null }) ?? []));
}
