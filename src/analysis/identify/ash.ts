// Ash is what a pattern leaves when only separate periodic objects and escaping ships remain.
import type { Cells } from '../../core/cells/cells';
import { resolvePosition } from '../../core/neighbourhood';
import { gcd, modulo } from '../../core/numbers';
import type { Work } from '../../core/work';
import { boxOf, type CellBounds, cellsOf, movedBox, statesOf } from '../objects/cell-list';
import { type Motion, type Orbit, phaseAt, sameVelocity, travels } from '../objects/orbit';
import { cellsAt, type Instance } from '../objects/recogniser';
import { MAX_CELLS, separate, type Separation } from '../objects/separate';
import type { Space } from '../objects/step';
import { isHexagonal } from '../objects/symmetry';
import { WorkBudget } from '../work-budget';
import type { Lookahead } from './lookahead';
import type { Trend } from './trend';

const LONGEST_COMMON_PERIOD = 2 ** 16;
const [TRIES_PER_OBJECT, MAX_EXTRA_EFFORT] = [50, 10_000_000];

export interface Settling {
  readonly time: number;
  /** How the whole comes back; null if its parts fly apart. */
  readonly motion: Motion | null;
  /**
   * Its objects at that time, if there are several. A new census might not find them all, because
   * a ship that has only just been made still lies among the cells of what made it.
   */
  readonly ash?: Separation;
}

/** Takes the census of a run whose population repeats; null if it has too many cells for one. */
export function* separateAsh(history: Lookahead, trend: Trend): Work<Separation | null> {
  const { world, cells, population } = history;
  if (population > MAX_CELLS) return null;
  // The population repeats, so a long search for large oscillators is likely to pay.
  const likelyEffort = TRIES_PER_OBJECT * population * trend.period;
  return yield* separate(cells, world, Math.min(likelyEffort, MAX_EXTRA_EFFORT));
}

/** If the run has reached ash that will last for ever, finds when it first did. */
export function* findSettling(history: Lookahead, ash: Separation): Work<Settling | null> {
  const { world, now, populations } = history;
  const { objects } = ash;
  if (ash.unsettled.length > 0) return null;
  const [{ orbit: leader }] = objects;
  const together = objects.every(({ orbit }) => sameVelocity(orbit, leader));
  if (world.board ? !together || !canGoOn(objects, world) : yield* mayCollide(objects)) return null;

  // Objects with one velocity that have left each other alone for a common period always will.
  const periods = new Set(objects.map(({ orbit }) => orbit.period));
  const period = [...periods].reduce((a, b) => (a / gcd(a, b)) * b);
  if (period > LONGEST_COMMON_PERIOD) return null;
  const later = yield* history.cellsAt(now + period);
  if (!(yield* isAshAt(period, ash, later.cells, world))) return null;

  // Wind each object back alone. The pattern has settled for as long as it agrees with them.
  const ashPopulation = populationOf(objects);
  let earliest = now;
  while (earliest > 0 && populations[earliest - 1] === ashPopulation(earliest - 1 - now))
    earliest--;
  const time = yield* history.firstTime(earliest, ({ cells }, then) =>
    isAshAt(then - now, ash, cells, world),
  );
  const laps = period / leader.period;
  const motion = together ? { period, dx: leader.dx * laps, dy: leader.dy * laps } : null;
  return { time, motion, ash: objects.length > 1 ? ashAt(time - now, ash) : undefined };
}

/** The same objects, each moved on by `time` generations. Those of one shape still share an orbit. */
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

/** Can objects of one velocity keep it on this board, without meeting an edge or their own image? */
function canGoOn(objects: readonly Instance[], { rule, board }: Space): boolean {
  const [{ orbit }] = objects;
  if (!board || !travels(orbit) || board.edges.kind === 'wrap') return true;
  const { left, top, right, bottom } = sweptBox(objects[0]);
  const hasRoom = Math.max(right - left, bottom - top) < Math.min(board.width, board.height);
  return board.edges.kind === 'klein' && objects.length === 1 && hasRoom && !isHexagonal(rule);
}

/** A box that, gliding at the object's velocity, always holds it and the cells next to it. */
function sweptBox({ orbit, x, y }: Instance): CellBounds {
  const { left, top, right, bottom } = movedBox(orbit.box, x, y);
  const [across, down] = [Math.abs(orbit.dx) + 1, Math.abs(orbit.dy) + 1];
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down };
}

/** Might a ship ever come near something of another velocity? */
export function* mayCollide(objects: readonly Instance[]): Work<boolean> {
  const bodies = objects.map((object) => ({ box: sweptBox(object), motion: object.orbit }));
  const effort = new WorkBudget();
  for (const { box, motion } of bodies.filter(({ motion }) => travels(motion))) {
    for (const { box: other, motion: its } of bodies) {
      if (sameVelocity(motion, its)) continue;
      const across = motion.dx / motion.period - its.dx / its.period;
      const down = motion.dy / motion.period - its.dy / its.period;
      const [x0, x1] = timesWithin(other.left - box.right, other.right - box.left, across);
      const [y0, y1] = timesWithin(other.top - box.bottom, other.bottom - box.top, down);
      if (Math.max(0, x0, y0) <= Math.min(x1, y1)) return true;
    }
    if (effort.spend(bodies.length / 10)) yield;
  }
  return false;
}

/** The first and last time at which `speed * time` lies between `low` and `high`. */
function timesWithin(low: number, high: number, speed: number): [number, number] {
  if (speed === 0) return low <= 0 && high >= 0 ? [-Infinity, Infinity] : [Infinity, -Infinity];
  return speed > 0 ? [low / speed, high / speed] : [high / speed, low / speed];
}

function populationOf(objects: readonly Instance[]): (time: number) => number {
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

/** Are these cells exactly the ash's objects, each moved on by `time` generations? */
function* isAshAt(time: number, ash: Separation, cells: Cells, { board }: Space): Work<boolean> {
  const effort = new WorkBudget();
  const states = yield* statesOf(cellsOf(cells, ash.origin));
  let unmatched = Number(cells.population);
  for (const object of ash.objects) {
    for (const { x, y, state } of cellsAt(object, time)) {
      const place = resolvePosition(board, x, y);
      if (!place || states.get(...place) !== state) return false;
      states.set(...place, 0);
      unmatched--;
      if (effort.spend(1)) yield;
    }
  }
  return unmatched === 0;
}
