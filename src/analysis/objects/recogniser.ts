import type { Rule } from '../../core/rule';
import type { Work } from '../../core/work';
import type { WorkBudget } from '../work-budget';
import { boxOf, type CellList, clearOfEdges, moved, movedBox, shapeKey } from './cell-list';
import { findOrbit, type Orbit, phaseAt } from './orbit';
import { split } from './split';
import type { Space } from './step';

/** A periodic object: an orbit, which others of its shape share, moved by (x, y). */
export interface Instance {
  readonly orbit: Orbit;
  readonly x: number;
  readonly y: number;
}

export function cellsAt({ orbit, x, y }: Instance, time: number): CellList {
  return moved(phaseAt(orbit, time), x, y);
}

/** The total length of the keys at which a rule's known shapes are forgotten: some megabytes. */
const MAX_KEY_LENGTH = 2 ** 19;

/** What shapes are made of on the plane, or null for those that are not periodic. */
class KnownShapes extends Map<string, Instance[] | null> {
  private keyLength = 0;

  remember(key: string, objects: Instance[] | null): void {
    this.keyLength += key.length;
    if (this.keyLength > MAX_KEY_LENGTH) {
      this.clear();
      this.keyLength = key.length;
    }
    this.set(key, objects);
  }
}

/** They outlive a census, since a search takes thousands that hold the same few shapes. */
const knownByRule = new WeakMap<Rule, KnownShapes>();

/** Tells which periodic objects a figure is made of. It works each shape out only once. */
export class Recogniser {
  private readonly known: KnownShapes;

  constructor(
    private readonly space: Space,
    private readonly effort: WorkBudget,
  ) {
    this.known = knownByRule.get(space.rule) ?? new KnownShapes();
    knownByRule.set(space.rule, this.known);
  }

  /** Null unless the figure comes back within `generations`. */
  *recognise(figure: CellList, generations: number): Work<Instance[] | null> {
    const { rule, board } = this.space;
    if (clearOfEdges(boxOf(figure), board)) {
      const [{ x, y }] = figure;
      const key = `${generations}:${shapeKey(figure)}`;
      let objects = this.known.get(key);
      if (objects === undefined) {
        objects = yield* this.workOut(moved(figure, -x, -y), generations, { rule, board: null });
        this.known.remember(key, objects);
      }
      if (!objects) return null;
      const here = objects.map((one) => ({ orbit: one.orbit, x: one.x + x, y: one.y + y }));
      if (here.every((one) => clearOfEdges(movedBox(one.orbit.box, one.x, one.y), board))) {
        return here;
      }
    }
    return yield* this.workOut(figure, generations, this.space);
  }

  /** The independent objects that go round this orbit together. */
  *objectsIn(orbit: Orbit, space = this.space): Work<Instance[]> {
    const whole = [{ orbit, x: 0, y: 0 }];
    const frames = [...orbit.phases, phaseAt(orbit, orbit.period)];
    const pieces = yield* split(frames, true, space, this.effort);
    if (pieces.length === 1) return whole;
    const objects: Instance[] = [];
    for (const piece of pieces) {
      const own = yield* this.orbitOf(piece, orbit.period, space);
      if (!own) return whole;
      objects.push({ orbit: own, x: 0, y: 0 });
    }
    return objects;
  }

  private *workOut(figure: CellList, generations: number, space: Space): Work<Instance[] | null> {
    const orbit = yield* this.orbitOf(figure, generations, space);
    return orbit && (yield* this.objectsIn(orbit, space));
  }

  private orbitOf(figure: CellList, generations: number, space: Space): Work<Orbit | null> {
    return findOrbit(figure, space, this.effort, (_, time) => time < generations);
  }
}
