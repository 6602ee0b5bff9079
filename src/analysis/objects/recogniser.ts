import QuickLRU from 'quick-lru';
import type { Rule } from '../../core/rule';
import type { Work } from '../../core/work';
import type { WorkBudget } from '../work-budget';
import { boxOf, type CellList, clearOfEdges, moved, movedBox, shapeKey } from './cell-list';
import { findOrbit, type Orbit, phaseAt } from './orbit';
import { split } from './split';
import type { Space } from './step';

/**
 * A periodic object at a position: an orbit, shared by objects of the same shape, moved by (x, y).
 * An orbit is the object's cells in each generation of its period (see orbit.ts).
 */
export interface PlacedObject {
  readonly orbit: Orbit;
  readonly x: number;
  readonly y: number;
}

export function cellsAt({ orbit, x, y }: PlacedObject, time: number): CellList {
  return moved(phaseAt(orbit, time), x, y);
}

/**
 * Maps a shape to the objects that it consists of on the plane, or to null if it is not periodic.
 */
type ShapeCache = QuickLRU<string, PlacedObject[] | null>;

/** Shapes with more cells than this go in a much smaller cache, to limit the memory used. */
const LARGEST_SMALL_SHAPE = 100;

/** The caches outlive a census, because a soup search meets the same few shapes in every soup. */
const cachesByRule = new WeakMap<Rule, { small: ShapeCache; large: ShapeCache }>();

function cacheFor(rule: Rule, population: number): ShapeCache {
  let caches = cachesByRule.get(rule);
  if (!caches) {
    caches = { small: new QuickLRU({ maxSize: 2048 }), large: new QuickLRU({ maxSize: 32 }) };
    cachesByRule.set(rule, caches);
  }
  return population <= LARGEST_SMALL_SHAPE ? caches.small : caches.large;
}

/** Finds the periodic objects that a cluster of cells consists of, and caches them by shape. */
export class Recogniser {
  constructor(
    private readonly space: Space,
    private readonly budget: WorkBudget,
  ) {}

  /** Returns the cluster's objects, or null if it does not recur within `generations`. */
  *recognise(cluster: CellList, generations: number): Work<PlacedObject[] | null> {
    const { rule, board } = this.space;
    if (clearOfEdges(boxOf(cluster), board)) {
      const [{ x, y }] = cluster;
      const key = `${generations}:${shapeKey(cluster)}`;
      const cache = cacheFor(rule, cluster.length);
      let objects = cache.get(key);
      if (objects === undefined) {
        objects = yield* this.findObjects(moved(cluster, -x, -y), generations, {
          rule,
          board: null,
        });
        cache.set(key, objects);
      }
      if (!objects) return null;
      const positioned = objects.map((one) => ({ orbit: one.orbit, x: one.x + x, y: one.y + y }));
      if (positioned.every((one) => clearOfEdges(movedBox(one.orbit.box, one.x, one.y), board))) {
        return positioned;
      }
    }
    // An edge may change how the cluster behaves, so the result for the plane does not apply.
    return yield* this.findObjects(cluster, generations, this.space);
  }

  /** Splits an orbit into the objects that would each be periodic on their own. */
  *objectsIn(orbit: Orbit, space = this.space): Work<PlacedObject[]> {
    const whole = [{ orbit, x: 0, y: 0 }];
    const frames = [...orbit.phases, phaseAt(orbit, orbit.period)];
    const pieces = yield* split(frames, true, space, this.budget);
    if (pieces.length === 1) return whole;
    const objects: PlacedObject[] = [];
    for (const piece of pieces) {
      const pieceOrbit = yield* this.orbitOf(piece, orbit.period, space);
      if (!pieceOrbit) return whole;
      objects.push({ orbit: pieceOrbit, x: 0, y: 0 });
    }
    return objects;
  }

  private *findObjects(
    cluster: CellList,
    generations: number,
    space: Space,
  ): Work<PlacedObject[] | null> {
    const orbit = yield* this.orbitOf(cluster, generations, space);
    return orbit && (yield* this.objectsIn(orbit, space));
  }

  private orbitOf(cluster: CellList, generations: number, space: Space): Work<Orbit | null> {
    return findOrbit(cluster, space, this.budget, (_, time) => time < generations);
  }
}
