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
import { cellsAt, type Instance, Recogniser } from './recogniser';
import { split } from './split';
import { costOfStep, type Space, step } from './step';

export const MAX_CELLS = 2 ** 21;
/** A larger cluster that is not periodic is not searched for bystanders. */
const LARGEST_REACTION = 200;
/** Nearly everything in ash has a period no longer than this. */
const COMMON_PERIOD = 4;
/** Short periods are looked for everywhere before long ones anywhere, in case effort runs out. */
const PERIOD_LIMITS = [16, 128, 4096];
/** How far to look, in turn, for the missing parts of something that fails alone. */
const WIDER_REACHES = [4, 8, 12];
/** What the search for rarer objects may cost, in cells stepped: at least, and for each cell. */
const [MIN_EFFORT, EFFORT_PER_CELL] = [1_500_000, 10];
/** What swells this far past the size of the whole pattern is taken to be flying apart. */
const MAX_SWELLING = 100;

export interface Separation {
  /** The point that all the coordinates here count from. */
  readonly origin: Point;
  readonly objects: readonly Instance[];
  /** The cells that are in no periodic object. */
  readonly unsettled: CellList;
  /** The search ran out of effort, or passed over a cluster too large, so those may hold more. */
  readonly incomplete: boolean;
}

/** Where the search for one object gives up. */
interface Limits {
  readonly period: number;
  readonly widest: number;
  readonly effort: number;
}

/** What a cluster has become, alone, after some generations. */
interface Outcome {
  readonly figure: CellList;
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
  yield* separator.terrain.load(cellsOf(cells, origin));
  yield* separator.claimCommonObjects();
  const ranOut = yield* separator.claimRareObjects(extraEffort);
  yield* separator.claimBystanders();
  const unsettled = separator.unclaimed();
  const incomplete = unsettled.some(({ isTooLarge }) => ranOut || isTooLarge);
  return { origin, objects: separator.objects(), unsettled, incomplete };
}

class Separator {
  readonly terrain: CellIndex;
  private readonly effort = new WorkBudget();
  private readonly recogniser: Recogniser;

  constructor(private readonly space: Space) {
    this.terrain = new CellIndex(space.board, this.effort);
    this.recogniser = new Recogniser(space, this.effort);
  }

  objects(): Instance[] {
    const owners = new Set<Instance>();
    for (const { owner } of this.terrain.live) if (owner) owners.add(owner);
    return [...owners];
  }

  unclaimed(): IndexedCell[] {
    return this.terrain.live.filter(({ owner }) => !owner);
  }

  /** Tries each cluster alone, and then each oscillator with whatever its other phases reach. */
  *claimCommonObjects(): Work {
    const { terrain } = this;
    const oscillates = ({ orbit }: Instance): boolean => orbit.period > 1 && !travels(orbit);
    yield* this.claimIfCommon(terrain.live);
    for (const object of this.objects().filter(oscillates)) {
      terrain.addOtherPhases(object);
      if (this.effort.spend(object.orbit.phases[0].length)) yield;
    }
    const oscillating = terrain.live.filter(({ owner }) => owner && oscillates(owner));
    yield* this.claimIfCommon(oscillating);
  }

  /** Looks for long periods, and for parts that lie well apart. Gives true if effort ran out. */
  *claimRareObjects(extraEffort: number): Work<boolean> {
    const { terrain, effort } = this;
    const allowed = effort.spent + MIN_EFFORT + extraEffort + EFFORT_PER_CELL * terrain.live.length;
    const clusters = yield* terrain.clustersOf(this.unclaimed());
    const seeds = clusters.flatMap(([{ x, y }]) => terrain.at(x, y) ?? []);
    const widest = this.space.board ? Infinity : longerSide(boxOf(terrain.live)) + MAX_SWELLING;
    let failures = 0;
    for (const period of PERIOD_LIMITS) {
      // With one search left there is no other to take turns with, so it goes the whole way at once.
      if (failures === 1 && period !== PERIOD_LIMITS.at(-1)) continue;
      failures = 0;
      const tried = new Set<IndexedCell | undefined>();
      for (const seed of seeds) {
        if (seed.owner || tried.has(seed)) continue;
        const { orbit, figure } = yield* this.growFrom(seed, { period, widest, effort: allowed });
        if (!orbit && effort.spent >= allowed) return true;
        if (!orbit) failures++;
        for (const { x, y } of figure) tried.add(terrain.at(x, y));
        const objects = orbit ? yield* this.recogniser.objectsIn(orbit) : [];
        this.claim(objects);
        for (const object of objects) terrain.addOtherPhases(object);
      }
    }
    return false;
  }

  /** Picks out objects that lie close to something unsettled, but are left alone by it for now. */
  *claimBystanders(): Work {
    for (const cluster of yield* this.terrain.clustersOf(this.unclaimed())) {
      if (cluster.length <= LARGEST_REACTION) yield* this.claimUntouchedPieces(cluster);
    }
  }

  private claim(objects: readonly Instance[]): void {
    for (const object of objects) this.terrain.assign(cellsAt(object, 0), object);
  }

  private *claimIfCommon(spots: readonly IndexedCell[]): Work {
    for (const cluster of yield* this.terrain.clustersOf(spots)) {
      const objects = yield* this.recogniser.recognise(cluster, COMMON_PERIOD);
      if (objects) this.claim(objects);
      else this.terrain.assign(cluster, null);
      if (this.effort.spend(cluster.length)) yield;
    }
  }

  private *claimUntouchedPieces(cluster: CellList): Work {
    const frames: CellList[] = [cluster.filter(({ x, y }) => !this.terrain.at(x, y)?.owner)];
    while (frames.length <= COMMON_PERIOD) {
      const next = step(frames[frames.length - 1], this.space);
      if (!next) return;
      frames.push(next);
      if (this.effort.spend(costOfStep(next, this.space))) yield;
    }
    for (const piece of yield* split(frames, false, this.space, this.effort)) {
      this.claim((yield* this.recogniser.recognise(piece, PERIOD_LIMITS[0])) ?? []);
    }
  }

  /** Runs a cluster alone. Whenever it runs into others, it starts again together with them. */
  private *growFrom(
    seed: IndexedCell,
    limits: Limits,
  ): Work<{ orbit: Orbit | null; figure: CellList }> {
    const { terrain, effort } = this;
    const reaches = [...WIDER_REACHES];
    const visited = new Footprint();
    let [figure = []] = yield* terrain.clustersOf([seed]);
    while (figure.length > 0 && figure.length <= LARGEST_OBJECT) {
      const met: Cell[] = [];
      let limit = limits.period;
      let last: Outcome | undefined;
      const orbit = yield* findOrbit(figure, this.space, effort, (phase, time) => {
        if (time === limits.period) last = { figure: phase.cells(), time };
        for (const cell of visited.extend(phase.words())) {
          terrain.gatherNear(cell, met);
          effort.spend(1);
        }
        // Going on a little past the first meeting saves starting again for each one.
        if (met.length > 0) limit = Math.min(limit, time * 1.25);
        const mayComeBack = !terrain.hasMetTooLarge && longerSide(phase.box()) <= limits.widest;
        return mayComeBack && time < limit && effort.spent < limits.effort;
      });
      if (!orbit && effort.spent >= limits.effort) break;
      // A missing part may be one that comes to meet the rest, and that the rest never reaches.
      while (!orbit && met.length === 0 && reaches.length > 0) {
        const reach = reaches.shift() as number;
        for (const cell of figure) {
          terrain.gatherNear(cell, met, reach);
          if (effort.spend((reach * reach) / 4)) yield;
        }
      }
      if (!orbit && met.length === 0 && last) yield* this.gatherSparks(last, met);
      if (met.length === 0) return { orbit, figure };
      const others = yield* terrain.spread(met);
      if (!others) break;
      figure = inReadingOrder([...figure, ...others]);
    }
    return { orbit: null, figure };
  }

  /** A ship cut off from its sparks grows new ones. Running that ship backwards finds the old. */
  private *gatherSparks({ figure, time }: Outcome, into: Cell[]): Work {
    const orbit = yield* findOrbit(figure, this.space, this.effort, (_, since) => since < time);
    for (const cell of orbit ? phaseAt(orbit, -time) : []) this.terrain.gatherNear(cell, into, 0);
  }
}
