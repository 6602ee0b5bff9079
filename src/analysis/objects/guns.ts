// Finds the guns among the cells that a census has left unsettled. A gun stays where it is, comes
// back in every period, and has by then sent out spaceships. It is therefore not periodic as a
// whole, and its blocks and eaters look like objects of their own until it touches them.
//
// Unsettled cells are those in no periodic object (see separate.ts), and a cluster is a group of
// nearby cells (see cell-index.ts). Here a frame is the cells of one generation, and a gun's
// machinery is its cells without any spaceships. The search has three steps:
// 1. Run the unsettled cells until a cluster recurs in place, which suggests a period (`search`).
// 2. Gather the cells and objects that interact with that cluster (`claimGun`).
// 3. Run those alone, to confirm that they repeat and emit only spaceships (`asGun`).
import { type Box, covers } from '../../core/box';
import type { Rule } from '../../core/rule';
import type { Work } from '../../core/work';
import { WorkBudget } from '../work-budget';
import { shapeCode } from './apgcode';
import { CellIndex } from './cell-index';
import {
  boxOf,
  type Cell,
  type CellList,
  clearOfEdges,
  isMovedCopy,
  longerSide,
  PositionMap,
} from './cell-list';
import { contains, isInside, joined, without } from './cell-sets';
import { travels } from './orbit';
import { cellsAt, type PlacedObject, Recogniser } from './recogniser';
import type { Separation } from './separate';
import { costOfStep, type Space, step } from './step';

/** How many cells may be stepped to find candidates, and how many to test them. */
const SEARCH_EFFORT = 1_000_000;
const TEST_EFFORT = 5_000_000;
/** Part of a gun may recur sooner than the whole, so a cluster is tested more than once. */
const TESTS_PER_CLUSTER = 2;
/** Short periods are tried first, in case effort runs out. */
const PERIOD_LIMITS = [64, 256, 1024];
/** Objects further than this from every unsettled cell are assumed to be no part of a gun. */
const REACH = 64;
/** The longest period that a gun's spaceships may have. */
const LONGEST_SHIP_PERIOD = 16;
/** A glider takes this many generations to move one cell. */
const GENERATIONS_PER_CELL = 4;
/** Common debris has periods of 1, 2, 3 and 4, so its population repeats after this many generations. */
const DEBRIS_PERIOD = 12;

/** One way to decide which objects belong to a gun. */
interface Attempt {
  /** Whatever the gun touches within this many periods belongs to it. */
  readonly periods: number;
  readonly includesShips: boolean;
}

/**
 * A stream would link a gun to all that it passes, so spaceships are left out at first. They are
 * needed for a gun that sends gliders from one of its parts to another. The last attempt suits a
 * gun whose stream soon hits something else.
 */
const ATTEMPTS: readonly Attempt[] = [
  { periods: 2, includesShips: false },
  { periods: 2, includesShips: true },
  { periods: 1, includesShips: false },
];

export interface Gun {
  readonly period: number;
  /** Like an apgcode, this is the same in every phase and orientation: `gun30_` and the cells. */
  readonly code: string;
  /** The gun's cells now, without the spaceships that have left it. */
  readonly cells: CellList;
  /** The bounding box of all the gun's phases. */
  readonly box: Box;
}

/** Moves the cells of each gun out of the separation's objects and unsettled cells. */
export function* separateGuns(
  separation: Separation,
  space: Space,
): Work<Separation & { guns: Gun[] }> {
  const finder = new GunFinder(separation, space);
  for (const limit of PERIOD_LIMITS)
    for (const attempt of ATTEMPTS) yield* finder.search(limit, attempt);
  const { objects, unsettled, guns } = finder;
  return { ...separation, objects, unsettled, guns };
}

class GunFinder {
  objects: readonly PlacedObject[];
  unsettled: CellList;
  readonly guns: Gun[] = [];
  private readonly budget = new WorkBudget();
  /** The part of the budget that has gone on finding candidates. */
  private searched = 0;
  /** The frames that the searches have computed, in one list for each different start. */
  private readonly runs: CellList[][] = [];
  /** Guns are run on the plane, where their streams meet no edge. */
  private readonly plane: Space;

  constructor(
    { objects, unsettled }: Separation,
    private readonly space: Space,
  ) {
    this.objects = objects;
    this.unsettled = joined([unsettled]);
    this.plane = { rule: space.rule, board: null };
  }

  /** Runs the unsettled cells with their surroundings, and examines each cluster that comes back. */
  *search(generations: number, { periods, includesShips }: Attempt): Work {
    const expected = this.searched + this.unsettled.length * generations;
    if (this.unsettled.length === 0 || expected > SEARCH_EFFORT) return;
    const nearby = this.nearbyObjects(includesShips);
    const start = joined([this.unsettled, ...nearby.map((object) => cellsAt(object, 0))]);
    const clusters = yield* this.clustersOf(this.unsettled);
    let waiting = clusters.map((cells) => ({ cells, tests: 0 }));
    const frames = [start];
    const known = this.knownFramesFrom(start);
    const longestFlight = GENERATIONS_PER_CELL * longerSide(boxOf(start));
    let lastActive = 0;
    while (frames.length <= generations && waiting.length > 0 && this.searched < SEARCH_EFFORT) {
      const time = frames.length;
      if (time === known.length) {
        known.push((yield* this.run(known[time - 1], 1)) ?? []);
        this.searched += costOfStep(known[time], this.plane);
      }
      const frame = known[time];
      // A gun's population repeats like that of debris only while a ship flies between its parts. If
      // that lasts longer than any such flight, there is no gun, and the search can stop.
      if (frame.length !== frames[time - DEBRIS_PERIOD]?.length) lastActive = time;
      if (frame.length === 0 || time - lastActive > longestFlight || this.isExhausted) return;
      frames.push(frame);
      for (const candidate of [...waiting]) {
        if (!waiting.includes(candidate) || !contains(frame, candidate.cells)) continue;
        const { active, recurs } = yield* this.claimGun(candidate.cells, frames, nearby, periods);
        // The cells that act together are next tested when they have all come back at once.
        // There are none if the cluster's region is too large to be an object.
        waiting = waiting.filter((other) => other !== candidate && !contains(active, other.cells));
        const tests = candidate.tests + (recurs ? 1 : 0);
        if (active.length > 0 && tests < TESTS_PER_CLUSTER && contains(this.unsettled, active))
          waiting.push({ cells: active, tests });
      }
    }
  }

  /** Most searches begin with the same cells as an earlier one, and share the frames that it ran. */
  private knownFramesFrom(start: CellList): CellList[] {
    let frames = this.runs.find(([first]) => isMovedCopy(first, start));
    if (!frames) this.runs.push((frames = [start]));
    return frames;
  }

  private get isExhausted(): boolean {
    return this.budget.spent - this.searched > TEST_EFFORT;
  }

  /**
   * Lists the objects that may belong to a gun. A ship is included only if it lies within the
   * bounding box of the stationary objects and the unsettled cells.
   */
  private nearbyObjects(includesShips: boolean): PlacedObject[] {
    const square = (coordinate: number): number => Math.floor(coordinate / REACH);
    const squares = new PositionMap<true>();
    for (const { x, y } of this.unsettled) squares.set(square(x), square(y), true);
    const nearby = this.objects.filter(({ orbit: { box }, x, y }) =>
      [-1, 0, 1].some((dx) =>
        [-1, 0, 1].some((dy) => squares.get(square(box.left + x) + dx, square(box.top + y) + dy)),
      ),
    );
    const stationary = nearby.filter(({ orbit }) => !travels(orbit));
    if (!includesShips) return stationary;
    const area = boxOf([this.unsettled, ...stationary.map((object) => cellsAt(object, 0))].flat());
    return nearby.filter((object) => cellsAt(object, 0).some(({ x, y }) => covers(area, x, y)));
  }

  /**
   * Tests whether `cluster`, which has come back in the last frame, is part of a gun. Returns the
   * unsettled cells that act together with it, and whether they all come back twice. If it finds a
   * gun, it adds it to `guns`, and removes its cells from `unsettled` and `objects`.
   */
  private *claimGun(
    cluster: CellList,
    firstPeriod: CellList[],
    nearby: PlacedObject[],
    periods: number,
  ): Work<{ active: CellList; recurs: boolean }> {
    const period = firstPeriod.length - 1;
    const twice = [...firstPeriod];
    while (twice.length <= 2 * period)
      twice.push((yield* this.run(twice[twice.length - 1], 1)) ?? []);
    const frames = twice.slice(0, periods * period + 1);
    const region = yield* this.regionAround(cluster, frames);
    const isInRegion = (cell: Cell): boolean => contains(region, [{ ...cell, state: 1 }]);
    const active = this.unsettled.filter(isInRegion);
    const recurs = [period, 2 * period].every((time) => contains(twice[time], active));
    if (!recurs) return { active, recurs };
    const close = nearby.filter((object) => isInRegion(cellsAt(object, 0)[0]));
    const parts = yield* this.objectsInvolved(active, close, frames);
    const cells = joined([active, ...parts.map((object) => cellsAt(object, 0))]);
    if (!clearOfEdges(boxOf(cells), this.space.board)) return { active, recurs };
    const gun = yield* this.asGun(cells, period);
    if (!gun) return { active, recurs };
    this.guns.push(gun);
    this.unsettled = without(this.unsettled, active);
    this.objects = this.objects.filter((object) => !parts.includes(object));
    return { active, recurs };
  }

  /** Overlays all the frames, and returns the group of nearby positions that holds the cluster. */
  private *regionAround([seed]: CellList, frames: readonly CellList[]): Work<CellList> {
    const seen = new PositionMap<true>();
    const positions: Cell[] = [];
    for (const frame of frames) {
      for (const { x, y } of frame) {
        if (!seen.get(x, y)) positions.push({ x, y, state: 1 });
        seen.set(x, y, true);
      }
      if (this.budget.spend(frame.length / 4)) yield;
    }
    const index = new CellIndex(null, this.budget);
    yield* index.load(positions);
    const [region = []] = yield* index.clustersOf([index.at(seed.x, seed.y) ?? []].flat());
    return region;
  }

  /**
   * Leaves out each object that is whole in every frame, and makes no difference to the rest. A
   * spaceship amid the machinery stays, because it may be on a long flight between two parts.
   */
  private *objectsInvolved(
    active: CellList,
    objects: readonly PlacedObject[],
    frames: readonly CellList[],
  ): Work<PlacedObject[]> {
    const last = frames.length - 1;
    const runWith = (some: PlacedObject[]): Work<CellList | null> =>
      this.run(joined([active, ...some.map((object) => cellsAt(object, 0))]), last);
    const stationary = objects.filter(({ orbit }) => !travels(orbit));
    const box = boxOf([active, ...stationary.map((object) => cellsAt(object, 0))].flat());
    let needed = [...objects];
    let outcome = yield* runWith(needed);
    for (const object of objects) {
      if (!outcome || this.isExhausted) return [];
      if (travels(object.orbit) && isInside(cellsAt(object, 0), box)) continue;
      if (!frames.every((frame, time) => contains(frame, cellsAt(object, time)))) continue;
      const others = needed.filter((other) => other !== object);
      const rest: CellList = without(outcome, cellsAt(object, last));
      if (isMovedCopy(rest, (yield* runWith(others)) ?? [])) [needed, outcome] = [others, rest];
    }
    return needed;
  }

  /**
   * Runs the cells alone until a glider could have crossed them. They are a gun if each period
   * keeps all the cells of the one before, and the last adds only spaceships.
   */
  private *asGun(cells: CellList, period: number): Work<Gun | null> {
    const cycles = 2 + Math.ceil((GENERATIONS_PER_CELL * longerSide(boxOf(cells))) / period);
    let [before, after] = [cells, cells];
    for (let cycle = 0; cycle < cycles; cycle++) {
      const next = yield* this.run(after, period);
      if (!next || !contains(next, after) || this.isExhausted) return null;
      [before, after] = [after, next];
    }
    const output = without(after, before);
    if (output.length === 0 || (yield* this.withoutShips(output)).length > 0) return null;
    return { cells, ...(yield* this.describe(before, boxOf(cells), period)) };
  }

  /** Finds the period, box and code of a gun in `area`. Its period may be less than `longest`. */
  private *describe(start: CellList, area: Box, longest: number): Work<Omit<Gun, 'cells'>> {
    const inArea = (cells: CellList): CellList => cells.filter(({ x, y }) => covers(area, x, y));
    const phases = [start];
    const machinery: CellList[] = [];
    do {
      const phase = phases[phases.length - 1];
      machinery.push(yield* this.withoutShips(phase));
      phases.push((yield* this.run(phase, 1)) ?? []);
    } while (
      machinery.length < longest &&
      !isMovedCopy(inArea(phases[machinery.length]), inArea(start))
    );
    const period = machinery.length;
    // Spaceships that are wholly inside the machinery are kept, because the gun may need them.
    const shapes: CellList[] = [];
    for (const [time, cells] of machinery.entries()) {
      const box = boxOf(cells);
      const ships = yield* this.clustersOf(without(phases[time], cells));
      const inner = ships.filter((ship) => isInside(ship, box));
      shapes.push(joined([cells, ...inner]));
    }
    const code = `gun${period}_${smallestCode(shapes, this.space.rule)}`;
    return { period, code, box: boxOf(machinery.flat()) };
  }

  private *withoutShips(cells: CellList): Work<CellList> {
    // Recognising is cached, so it has a budget of its own. Otherwise the effort that is left, and
    // with it the result, would depend on earlier censuses.
    const recogniser = new Recogniser(this.plane, new WorkBudget());
    const kept: CellList[] = [];
    for (const cluster of yield* this.clustersOf(cells)) {
      const objects = yield* recogniser.recognise(cluster, LONGEST_SHIP_PERIOD);
      if (!objects?.every(({ orbit }) => travels(orbit))) kept.push(cluster);
    }
    return joined(kept);
  }

  private *clustersOf(cells: CellList): Work<CellList[]> {
    const index = new CellIndex(null, new WorkBudget());
    yield* index.load(cells);
    return yield* index.clustersOf(index.live);
  }

  /** Returns null if a step depends on chance. */
  private *run(start: CellList, generations: number): Work<CellList | null> {
    let cells: CellList | null = start;
    for (let time = 0; cells?.length && time < generations; time++) {
      if (this.budget.spend(costOfStep(cells, this.plane))) yield;
      cells = step(cells, this.plane);
    }
    return cells;
  }
}

/** The first in alphabetical order of the codes of the shapes with the fewest cells. */
function smallestCode(shapes: readonly CellList[], rule: Rule): string {
  const fewest = Math.min(...shapes.map(({ length }) => length));
  const smallest = shapes.filter(({ length }) => length === fewest);
  return smallest.map((shape) => shapeCode(shape, rule)).sort()[0];
}
