// Separates a pattern into periodic objects, for a census. Three passes assign ("claim") cells:
// first for common objects with short periods, then for rare objects with long periods or distant
// parts, and last for bystanders, which lie next to an unsettled reaction but are not touched by
// it.
import type { Cells } from '../../core/cells/cells';
import { LimitError } from '../../core/errors';
import { ORIGIN, type Point } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { formatThousands, max } from '../../core/numbers';
import type { Work } from '../../core/work';
import { WorkBudget } from '../work-budget';
import { Footprint } from './bit-words';
import { CellIndex, type IndexedCell, LARGEST_OBJECT } from './cell-index';
import { boxOf, type Cell, type CellList, cellsOf, inReadingOrder, longerSide } from './cell-list';
import { findOrbit, type Orbit, phaseAt, travels } from './orbit';
import { cellsAt, type PlacedObject, Recogniser } from './recogniser';
import { split } from './split';
import { costOfStep, type Space, step } from './step';

export const MAX_CELLS = 2 ** 21;
/** An unsettled cluster with more cells than this is not searched for bystanders. */
const LARGEST_REACTION = 200;
/** Nearly everything in ash (what a random pattern settles into) has a period no longer than this. */
const COMMON_PERIOD = 4;
/** Every cluster is tried for short periods before any for long ones, in case effort runs out. */
const PERIOD_LIMITS = [16, 128, 4096];
/** When a cluster is not periodic on its own, other parts are sought at each distance in turn. */
const SEARCH_DISTANCES = [4, 8, 12];
/** The search for rare objects may step this many cells, plus an allowance for each live cell. */
const MIN_EFFORT = 1_500_000;
const EFFORT_PER_CELL = 10;
/** A cluster that grows this much wider than the whole pattern is assumed to be flying apart. */
const MAX_EXPANSION = 100;

export interface Separation {
  /** All the coordinates in the separation are relative to this point. */
  readonly origin: Point;
  readonly objects: readonly PlacedObject[];
  /** The cells that are in no periodic object. */
  readonly unsettled: CellList;
  /** True if the unsettled cells may hold more objects, because the search reached a limit. */
  readonly incomplete: boolean;
}

/** The limits at which the search for one object gives up. */
interface SearchLimits {
  readonly period: number;
  readonly maxSide: number;
  /** The value of the work budget's `spent` at which to stop. */
  readonly budget: number;
}

/** The cells of a cluster after it has run in isolation for `time` generations. */
interface EvolvedCluster {
  readonly group: CellList;
  readonly time: number;
}

/** Splits a world's cells into the smallest objects that would each be periodic alone. */
export function* separate(cells: Cells, space: Space, extraEffort = 0): Work<Separation> {
  if (cells.population > MAX_CELLS) {
    throw new LimitError(`the limit for a census is ${formatThousands(MAX_CELLS)} live cells`);
  }
  if (cells.bounds && max(cells.bounds.width, cells.bounds.height) > LIMITS.listedSpan) {
    throw new LimitError('the limit for a census is a pattern 2^50 cells across');
  }
  const origin = space.board ? ORIGIN : (cells.bounds ?? ORIGIN);
  const separator = new Separator(space);
  yield* separator.index.load(cellsOf(cells, origin));
  yield* separator.claimCommonObjects();
  const ranOut = yield* separator.claimRareObjects(extraEffort);
  yield* separator.claimBystanders();
  const unsettled = separator.unclaimed();
  const incomplete = unsettled.some(({ isTooLarge }) => ranOut || isTooLarge);
  return { origin, objects: separator.objects(), unsettled, incomplete };
}

class Separator {
  readonly index: CellIndex;
  private readonly budget = new WorkBudget();
  private readonly recogniser: Recogniser;

  constructor(private readonly space: Space) {
    this.index = new CellIndex(space.board, this.budget);
    this.recogniser = new Recogniser(space, this.budget);
  }

  objects(): PlacedObject[] {
    const owners = new Set<PlacedObject>();
    for (const { owner } of this.index.live) if (owner) owners.add(owner);
    return [...owners];
  }

  unclaimed(): IndexedCell[] {
    return this.index.live.filter(({ owner }) => !owner);
  }

  /** Tries each cluster alone, and then each oscillator with whatever its other phases reach. */
  *claimCommonObjects(): Work {
    const { index } = this;
    const oscillates = ({ orbit }: PlacedObject): boolean => orbit.period > 1 && !travels(orbit);
    yield* this.claimIfCommon(index.live);
    for (const object of this.objects().filter(oscillates)) {
      index.addOtherPhases(object);
      if (this.budget.spend(object.orbit.phases[0].length)) yield;
    }
    const oscillating = index.live.filter(({ owner }) => owner && oscillates(owner));
    yield* this.claimIfCommon(oscillating);
  }

  /** Looks for long periods, and for parts that lie well apart. Returns true if effort ran out. */
  *claimRareObjects(extraEffort: number): Work<boolean> {
    const { index, budget } = this;
    const effortLimit =
      budget.spent + MIN_EFFORT + extraEffort + EFFORT_PER_CELL * index.live.length;
    const clusters = yield* index.clustersOf(this.unclaimed());
    const seeds = clusters.flatMap(([{ x, y }]) => index.at(x, y) ?? []);
    const maxSide = this.space.board ? Infinity : longerSide(boxOf(index.live)) + MAX_EXPANSION;
    let failures = 0;
    for (const period of PERIOD_LIMITS) {
      // If only one cluster is left, it competes with no other, so go straight to the longest
      // period.
      if (failures === 1 && period !== PERIOD_LIMITS.at(-1)) continue;
      failures = 0;
      const tried = new Set<IndexedCell | undefined>();
      for (const seed of seeds) {
        if (seed.owner || tried.has(seed)) continue;
        const { orbit, group } = yield* this.growFrom(seed, {
          period,
          maxSide,
          budget: effortLimit,
        });
        if (!orbit && budget.spent >= effortLimit) return true;
        if (!orbit) failures++;
        for (const { x, y } of group) tried.add(index.at(x, y));
        const objects = orbit ? yield* this.recogniser.objectsIn(orbit) : [];
        this.claim(objects);
        for (const object of objects) index.addOtherPhases(object);
      }
    }
    return false;
  }

  /** Claims objects that lie close to an unsettled reaction but are not affected by it for now. */
  *claimBystanders(): Work {
    for (const cluster of yield* this.index.clustersOf(this.unclaimed())) {
      if (cluster.length <= LARGEST_REACTION) yield* this.claimUntouchedPieces(cluster);
    }
  }

  private claim(objects: readonly PlacedObject[]): void {
    for (const object of objects) this.index.assign(cellsAt(object, 0), object);
  }

  private *claimIfCommon(cells: readonly IndexedCell[]): Work {
    for (const cluster of yield* this.index.clustersOf(cells)) {
      const objects = yield* this.recogniser.recognise(cluster, COMMON_PERIOD);
      if (objects) this.claim(objects);
      else this.index.assign(cluster, null);
      if (this.budget.spend(cluster.length)) yield;
    }
  }

  private *claimUntouchedPieces(cluster: CellList): Work {
    const frames: CellList[] = [cluster.filter(({ x, y }) => !this.index.at(x, y)?.owner)];
    while (frames.length <= COMMON_PERIOD) {
      const next = step(frames[frames.length - 1], this.space);
      if (!next) return;
      frames.push(next);
      if (this.budget.spend(costOfStep(next, this.space))) yield;
    }
    for (const piece of yield* split(frames, false, this.space, this.budget)) {
      this.claim((yield* this.recogniser.recognise(piece, PERIOD_LIMITS[0])) ?? []);
    }
  }

  /**
   * Runs the seed's cluster in isolation to find its orbit. Whenever the cluster comes near other
   * cells, they are added to it and the run starts again.
   */
  private *growFrom(
    seed: IndexedCell,
    limits: SearchLimits,
  ): Work<{ orbit: Orbit | null; group: CellList }> {
    const { index, budget } = this;
    const distances = [...SEARCH_DISTANCES];
    const visited = new Footprint();
    let [group = []] = yield* index.clustersOf([seed]);
    while (group.length > 0 && group.length <= LARGEST_OBJECT) {
      const contacts: Cell[] = [];
      let limit = limits.period;
      let last: EvolvedCluster | undefined;
      const orbit = yield* findOrbit(group, this.space, budget, (phase, time) => {
        if (time === limits.period) last = { group: phase.cells(), time };
        // Only positions that this cluster reaches for the first time can bring new contacts.
        for (const cell of visited.extend(phase.words())) {
          index.gatherNear(cell, contacts);
          budget.spend(1);
        }
        // Continue a little past the first contact, to collect several contacts for one restart.
        if (contacts.length > 0) limit = Math.min(limit, time * 1.25);
        const mayRecur = !index.hasMetTooLarge && longerSide(phase.box()) <= limits.maxSide;
        return mayRecur && time < limit && budget.spent < limits.budget;
      });
      if (!orbit && budget.spent >= limits.budget) break;
      // A missing part may move towards this cluster without the cluster ever reaching it, so look
      // further away.
      while (!orbit && contacts.length === 0 && distances.length > 0) {
        const distance = distances.shift() as number;
        for (const cell of group) {
          index.gatherNear(cell, contacts, distance);
          // The charge is a rough estimate, which grows with the area that was searched.
          if (budget.spend((distance * distance) / 4)) yield;
        }
      }
      if (!orbit && contacts.length === 0 && last) yield* this.gatherSparks(last, contacts);
      if (contacts.length === 0) return { orbit, group };
      const others = yield* index.spread(contacts);
      if (!others) break;
      group = inReadingOrder([...group, ...others]);
    }
    return { orbit: null, group };
  }

  /**
   * Finds a spaceship's detached sparks (cells that are about to die). A ship that was run without
   * them grows new ones, so running its orbit backwards shows where the original sparks are.
   */
  private *gatherSparks({ group, time }: EvolvedCluster, into: Cell[]): Work {
    const orbit = yield* findOrbit(group, this.space, this.budget, (_, since) => since < time);
    for (const cell of orbit ? phaseAt(orbit, -time) : []) this.index.gatherNear(cell, into, 0);
  }
}
