// What a gun or puffer makes, and how fast a puffer goes.
import type { Cells } from '../../core/cells/cells';
import type { Point } from '../../core/geometry';
import type { Work } from '../../core/work';
import { countObjects, type ObjectCount } from '../census';
import { CellIndex } from '../objects/cell-index';
import { type CellList, cellsOf, matches, moved, shapeKey, statesOf } from '../objects/cell-list';
import type { Motion } from '../objects/orbit';
import { cellsAt, type Instance, Recogniser } from '../objects/recogniser';
import { separate } from '../objects/separate';
import type { Space } from '../objects/step';
import { WorkBudget } from '../work-budget';
import type { Lookahead } from './lookahead';

export const MAX_CELLS_TO_COMPARE = 50_000;
const LONGEST_OUTPUT_PERIOD = 15;

/** A growing pattern at one time: its periodic objects, and the clusters that are something else. */
export interface Parts {
  readonly objects: readonly Instance[];
  readonly working: readonly CellList[];
}

type Sorter = (cells: Cells, space: Space, origin: Point) => Work<Parts>;

export interface Emission {
  /** What it makes in one period. */
  readonly emits: ObjectCount[];
  /** Null for a gun, which stays where it is, and where its parts move in several ways. */
  readonly motion: Motion | null;
}

/** Looks at each cluster alone, which finds all that most guns and puffers make. */
export const sortQuickly: Sorter = function* (cells, space, origin) {
  const effort = new WorkBudget();
  const [terrain, recogniser] = [new CellIndex(null, effort), new Recogniser(space, effort)];
  yield* terrain.load(cellsOf(cells, origin));
  const [working, objects]: [CellList[], Instance[]] = [[], []];
  for (const cluster of yield* terrain.clustersOf(terrain.live)) {
    const found = yield* recogniser.recognise(cluster, LONGEST_OUTPUT_PERIOD);
    if (found) objects.push(...found);
    else working.push(cluster);
    if (effort.spend(cluster.length)) yield;
  }
  return { working, objects };
};

/** A whole census, for output of a long period or in several pieces. */
const sortThoroughly: Sorter = function* (cells, space, origin) {
  const { objects, unsettled, origin: own } = yield* separate(cells, space);
  const [dx, dy] = [Number(own.x - origin.x), Number(own.y - origin.y)];
  return {
    objects: objects.map(({ orbit, x, y }) => ({ orbit, x: x + dx, y: y + dy })),
    working: unsettled.length > 0 ? [moved(unsettled, dx, dy)] : [],
  };
};

/** Equal if the working clusters have the same shapes, wherever they lie. */
export const machineryKey = ({ working }: Parts): string => working.map(shapeKey).sort().join(';');

/**
 * Compares two times a period apart. Null unless they differ only by periodic objects, some of
 * which are still there `lifetime` generations later. A stream of ships that gets longer because
 * its target recedes is part of the machine, and is not its output.
 */
export function* emissionOf(
  history: Lookahead,
  period: number,
  lifetime: number,
): Work<Emission | null> {
  const { world, now, cells, population } = history;
  if (!cells.bounds || population > MAX_CELLS_TO_COMPARE) return null;
  const origin = cells.bounds;
  const later = yield* history.cellsAt(now + period);
  const countLasting = function* ({ objects }: Parts, time: number): Work<ObjectCount[]> {
    const future = yield* history.cellsAt(time + lifetime);
    const states = yield* statesOf(cellsOf(future.cells, origin));
    const lasts = (object: Instance): boolean =>
      cellsAt(object, lifetime).every(({ x, y, state }) => states.get(x, y) === state);
    return yield* countObjects({ origin, objects: objects.filter(lasts) }, world);
  };
  for (const sort of [sortQuickly, sortThoroughly]) {
    const before = yield* sort(cells, world, origin);
    const after = yield* sort(later.cells, world, origin);
    if (machineryKey(before) !== machineryKey(after)) continue;
    const had = yield* countLasting(before, now);
    const has = yield* countLasting(after, now + period);
    const emits = gained(had, has);
    if (emits.length === 0) continue;
    const motion = motionOf(before.working, after.working, period);
    const staying = before.working.filter((one) => isAmong(after.working, one));
    const isPuffer = motion && (yield* areDebris(staying, cells, world, origin));
    return { emits, motion: isPuffer ? motion : null };
  }
  return null;
}

/**
 * Are these clusters, which stay in place, only oscillators that the quick sort did not recognise?
 * Otherwise they belong to a stationary machine, and the pattern as a whole has no speed.
 */
function* areDebris(
  clusters: readonly CellList[],
  cells: Cells,
  space: Space,
  origin: Point,
): Work<boolean> {
  if (clusters.length === 0) return true;
  const { working } = yield* sortThoroughly(cells, space, origin);
  const unsettled = yield* statesOf(working.flat());
  return !clusters.flat().some(({ x, y }) => unsettled.get(x, y));
}

function gained(had: readonly ObjectCount[], has: readonly ObjectCount[]): ObjectCount[] {
  const old = new Map(had.map(({ apgcode, count }) => [apgcode, count]));
  return has
    .map(({ name, apgcode, count }) => ({ name, apgcode, count: count - (old.get(apgcode) ?? 0) }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

const isAmong = (figures: readonly CellList[], figure: CellList): boolean =>
  figures.some((other) => matches(figure, other));

/** The one way in which all the clusters have moved, leaving aside those that have not. */
function motionOf(
  before: readonly CellList[],
  after: readonly CellList[],
  period: number,
): Motion | null {
  const gone = before.filter((one) => !isAmong(after, one));
  const come = after.filter((one) => !isAmong(before, one));
  if (gone.length === 0) return null;
  const [dx, dy] = [come[0][0].x - gone[0][0].x, come[0][0].y - gone[0][0].y];
  return gone.every((one, i) => matches(one, come[i], dx, dy)) ? { period, dx, dy } : null;
}
