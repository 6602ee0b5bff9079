// Detects that a pattern has settled into ash: separate still lifes, oscillators and escaping
// spaceships that will never interact again. An object's orbit is its cycle of phases and its motion
// (../objects/orbit.ts). A `time` is a number of generations.
import { bottomOf, type Box, rightOf } from '../../core/box';
import type { Cells } from '../../core/cells/cells';
import { resolvePosition } from '../../core/neighbourhood';
import { gcd, modulo } from '../../core/numbers';
import type { Work } from '../../core/work';
import { boxOf, cellsOf, longerSide, movedBox, statesOf } from '../objects/cell-list';
import { type Motion, type Orbit, phaseAt, sameVelocity, travels } from '../objects/orbit';
import { cellsAt, type PlacedObject } from '../objects/recogniser';
import { MAX_CELLS, separate, type Separation } from '../objects/separate';
import type { Space } from '../objects/step';
import { isHexagonal } from '../objects/symmetry';
import { WorkBudget } from '../work-budget';
import type { Lookahead } from './lookahead';
import type { Trend } from './trend';

/** Confirming ash means running it for the common period of its objects, so that is limited. */
const LONGEST_COMMON_PERIOD = 2 ** 16;
/** The census may do extra work equal to stepping the whole pattern through this many periods. */
const EXTRA_EFFORT_PERIODS = 50;
const MAX_EXTRA_EFFORT = 10_000_000;

/** When and how a pattern settled. */
export interface Settling {
  readonly time: number;
  /** How the whole pattern repeats, or null if its parts fly apart. */
  readonly motion: Motion | null;
  /**
   * The objects at that time, if there are several. A new census might not find them all, because a
   * ship that has only just been made still lies among the cells of the reaction that made it.
   */
  readonly ash?: Separation;
}

/** Separates the current cells into objects. Returns null if there are too many cells. */
export function* separateAsh(lookahead: Lookahead, trend: Trend): Work<Separation | null> {
  const { world, cells, population } = lookahead;
  if (population > MAX_CELLS) return null;
  // The population repeats, so a longer search for large oscillators is likely to succeed.
  const extraEffort = EXTRA_EFFORT_PERIODS * population * trend.period;
  return yield* separate(cells, world, Math.min(extraEffort, MAX_EXTRA_EFFORT));
}

/** Finds the time at which the pattern settled. Returns null unless the ash will last for ever. */
export function* findSettling(lookahead: Lookahead, ash: Separation): Work<Settling | null> {
  const { world, now, populations } = lookahead;
  const { objects } = ash;
  if (ash.unsettled.length > 0) return null;
  const [{ orbit: firstOrbit }] = objects;
  const shareVelocity = objects.every(({ orbit }) => sameVelocity(orbit, firstOrbit));
  if (world.board ? !shareVelocity || !canKeepVelocity(objects, world) : yield* mayCollide(objects))
    return null;

  // Objects with one velocity that have left each other alone for a common period always will.
  const periods = new Set(objects.map(({ orbit }) => orbit.period));
  const period = [...periods].reduce((a, b) => (a / gcd(a, b)) * b);
  if (period > LONGEST_COMMON_PERIOD) return null;
  const later = yield* lookahead.cellsAt(now + period);
  if (!(yield* isAshAt(period, ash, later.cells, world))) return null;

  // Run each object backwards on its own. The pattern settled at the earliest time at which its
  // cells match those objects. Populations are cheap to compare, so they narrow the search first.
  const ashPopulation = populationPredictor(objects);
  let earliest = now;
  while (earliest > 0 && populations[earliest - 1] === ashPopulation(earliest - 1 - now))
    earliest--;
  const time = yield* lookahead.firstTime(earliest, ({ cells }, then) =>
    isAshAt(then - now, ash, cells, world),
  );
  const cycleCount = period / firstOrbit.period;
  const motion = shareVelocity
    ? { period, dx: firstOrbit.dx * cycleCount, dy: firstOrbit.dy * cycleCount }
    : null;
  return { time, motion, ash: objects.length > 1 ? ashAt(time - now, ash) : undefined };
}

/** Advances every object by `time` generations. Objects that shared an orbit still share one. */
function ashAt(time: number, ash: Separation): Separation {
  const orbits = new Map<Orbit, Orbit>();
  for (const { orbit } of ash.objects) {
    if (orbits.has(orbit)) continue;
    const phases = orbit.phases.map((_, phase) => phaseAt(orbit, time + phase));
    orbits.set(orbit, { ...orbit, phases, box: boxOf(phases.flat()) });
  }
  const objects = ash.objects.map((one) => ({ ...one, orbit: orbits.get(one.orbit) as Orbit }));
  return { ...ash, objects };
}

/**
 * Tests whether objects with a common velocity can keep it on this board, without hitting an edge
 * or, across a twisted edge, each other.
 */
function canKeepVelocity(objects: readonly PlacedObject[], { rule, board }: Space): boolean {
  const [{ orbit }] = objects;
  if (!board || !travels(orbit) || board.edges.kind === 'wrap') return true;
  const hasRoom = longerSide(sweptBox(objects[0])) <= Math.min(board.width, board.height);
  return board.edges.kind === 'klein' && objects.length === 1 && hasRoom && !isHexagonal(rule);
}

/**
 * Returns a box that always contains the object and its neighbouring cells, if the box moves
 * steadily at the object's velocity.
 */
function sweptBox({ orbit, x, y }: PlacedObject): Box {
  const { left, top, width, height } = movedBox(orbit.box, x, y);
  const marginX = Math.abs(orbit.dx) + 1;
  const marginY = Math.abs(orbit.dy) + 1;
  return {
    left: left - marginX,
    top: top - marginY,
    width: width + 2 * marginX,
    height: height + 2 * marginY,
  };
}

/** Tests whether any spaceship could ever come near an object with a different velocity. */
export function* mayCollide(objects: readonly PlacedObject[]): Work<boolean> {
  const bodies = objects.map((object) => ({ box: sweptBox(object), motion: object.orbit }));
  const budget = new WorkBudget();
  for (const { box, motion } of bodies.filter(({ motion }) => travels(motion))) {
    for (const { box: other, motion: otherMotion } of bodies) {
      if (sameVelocity(motion, otherMotion)) continue;
      const speedX = motion.dx / motion.period - otherMotion.dx / otherMotion.period;
      const speedY = motion.dy / motion.period - otherMotion.dy / otherMotion.period;
      const [x0, x1] = timesWithin(
        other.left - rightOf(box) + 1,
        rightOf(other) - 1 - box.left,
        speedX,
      );
      const [y0, y1] = timesWithin(
        other.top - bottomOf(box) + 1,
        bottomOf(other) - 1 - box.top,
        speedY,
      );
      if (Math.max(0, x0, y0) <= Math.min(x1, y1)) return true;
    }
    if (budget.spend(bodies.length / 10)) yield;
  }
  return false;
}

/** The first and last time at which `speed * time` lies between `low` and `high`. */
function timesWithin(low: number, high: number, speed: number): [number, number] {
  if (speed === 0) return low <= 0 && high >= 0 ? [-Infinity, Infinity] : [Infinity, -Infinity];
  return speed > 0 ? [low / speed, high / speed] : [high / speed, low / speed];
}

/** Returns a function that predicts the objects' total population at any time. */
function populationPredictor(objects: readonly PlacedObject[]): (time: number) => number {
  const byPeriod = new Map<number, number[]>();
  for (const { orbit } of objects) {
    const sums = byPeriod.get(orbit.period);
    byPeriod.set(
      orbit.period,
      orbit.phases.map((phase, time) => phase.length + (sums?.[time] ?? 0)),
    );
  }
  const cycles = [...byPeriod.values()];
  return (time) => cycles.reduce((sum, cycle) => sum + cycle[modulo(time, cycle.length)], 0);
}

/** Tests whether `cells` are exactly the ash's objects, advanced by `time` generations. */
function* isAshAt(time: number, ash: Separation, cells: Cells, { board }: Space): Work<boolean> {
  const budget = new WorkBudget();
  const states = yield* statesOf(cellsOf(cells, ash.origin));
  let unmatched = Number(cells.population);
  for (const object of ash.objects) {
    for (const { x, y, state } of cellsAt(object, time)) {
      const place = resolvePosition(board, x, y);
      if (!place || states.get(...place) !== state) return false;
      states.set(...place, 0);
      unmatched--;
      if (budget.spend(1)) yield;
    }
  }
  return unmatched === 0;
}
