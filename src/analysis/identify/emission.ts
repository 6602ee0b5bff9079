// Finds what a gun or puffer emits, and how fast a puffer moves. The pattern is divided into
// periodic objects (its output) and the remaining cells (its machinery) at two times a period
// apart. A gun stays in place and emits spaceships; a puffer moves and leaves objects behind.
import type { Cells } from '../../core/cells/cells';
import type { Point } from '../../core/geometry';
import type { Work } from '../../core/work';
import { countObjects, type ObjectCount } from '../census';
import { CellIndex } from '../objects/cell-index';
import {
  type CellList,
  cellsOf,
  isMovedCopy,
  moved,
  shapeKey,
  statesOf,
} from '../objects/cell-list';
import { directionEntries } from '../objects/heading';
import type { Motion } from '../objects/orbit';
import { cellsAt, type PlacedObject, Recogniser } from '../objects/recogniser';
import { separate } from '../objects/separate';
import type { Space } from '../objects/step';
import { WorkBudget } from '../work-budget';
import type { Lookahead } from './lookahead';

/** Larger patterns take too long to divide into objects repeatedly. */
export const MAX_CELLS_TO_COMPARE = 50_000;
/** The quick partition recognises periods up to the pentadecathlon's. */
const LONGEST_OUTPUT_PERIOD = 15;

/** A growing pattern at one time, divided into periodic objects and all the other clusters. */
export interface Partition {
  readonly objects: readonly PlacedObject[];
  readonly machinery: readonly CellList[];
}

export type Partitioner = (cells: Cells, space: Space, origin: Point) => Work<Partition>;

export interface Emission {
  /** The objects that the pattern makes in one period. */
  readonly emits: ObjectCount[];
  /** A puffer's motion. It is null for a gun, and for machinery whose parts move differently. */
  readonly motion: Motion | null;
}

/** Examines each cluster on its own, which is enough for the output of most guns and puffers. */
export const partitionQuickly: Partitioner = function* (cells, space, origin) {
  const budget = new WorkBudget();
  const index = new CellIndex(null, budget);
  const recogniser = new Recogniser(space, budget);
  yield* index.load(cellsOf(cells, origin));
  const machinery: CellList[] = [];
  const objects: PlacedObject[] = [];
  for (const cluster of yield* index.clustersOf(index.live)) {
    const found = yield* recogniser.recognise(cluster, LONGEST_OUTPUT_PERIOD);
    if (found) objects.push(...found);
    else machinery.push(cluster);
    if (budget.spend(cluster.length)) yield;
  }
  return { machinery, objects };
};

/** Takes a full census, which also finds output that has a long period or several clusters. */
export const partitionThoroughly: Partitioner = function* (cells, space, origin) {
  const { objects, unsettled, origin: censusOrigin } = yield* separate(cells, space);
  const [dx, dy] = [Number(censusOrigin.x - origin.x), Number(censusOrigin.y - origin.y)];
  return {
    objects: objects.map(({ orbit, x, y }) => ({ orbit, x: x + dx, y: y + dy })),
    machinery: unsettled.length > 0 ? [moved(unsettled, dx, dy)] : [],
  };
};

/** Returns a key that is equal for machinery with the same cluster shapes, wherever they lie. */
export const machineryKey = (partition: Partition): string =>
  partition.machinery.map(shapeKey).sort().join(';');

/**
 * Compares the pattern now with the pattern a period later. Returns null unless the two differ only
 * by periodic objects, some of which still exist `lifetime` generations later. That condition
 * excludes a stream of ships that only gets longer because its target is moving away.
 */
export function* emissionOf(
  lookahead: Lookahead,
  period: number,
  lifetime: number,
): Work<Emission | null> {
  const { world, now, cells, population } = lookahead;
  if (!cells.bounds || population > MAX_CELLS_TO_COMPARE) return null;
  const origin = cells.bounds;
  const later = yield* lookahead.cellsAt(now + period);
  const countLasting = function* ({ objects }: Partition, time: number): Work<ObjectCount[]> {
    const future = yield* lookahead.cellsAt(time + lifetime);
    const states = yield* statesOf(cellsOf(future.cells, origin));
    const lasts = (object: PlacedObject): boolean =>
      cellsAt(object, lifetime).every(({ x, y, state }) => states.get(x, y) === state);
    return yield* countObjects({ origin, objects: objects.filter(lasts) }, world);
  };
  for (const partitioner of [partitionQuickly, partitionThoroughly]) {
    const before = yield* partitioner(cells, world, origin);
    const after = yield* partitioner(later.cells, world, origin);
    if (machineryKey(before) !== machineryKey(after)) continue;
    const countsBefore = yield* countLasting(before, now);
    const countsAfter = yield* countLasting(after, now + period);
    const emits = subtractCounts(countsBefore, countsAfter);
    if (emits.length === 0) continue;
    const motion = motionOf(before.machinery, after.machinery, period);
    const stationary = before.machinery.filter((one) => isAmong(after.machinery, one));
    const isPuffer = motion && (yield* areDebris(stationary, cells, world, origin));
    return { emits, motion: isPuffer ? motion : null };
  }
  return null;
}

/**
 * Tests whether these stationary clusters are only oscillators that the quick partition did not
 * recognise. If not, they are stationary machinery, and the pattern as a whole has no speed.
 */
function* areDebris(
  clusters: readonly CellList[],
  cells: Cells,
  space: Space,
  origin: Point,
): Work<boolean> {
  if (clusters.length === 0) return true;
  const { machinery } = yield* partitionThoroughly(cells, space, origin);
  const unsettled = yield* statesOf(machinery.flat());
  return !clusters.flat().some(({ x, y }) => unsettled.get(x, y));
}

function subtractCounts(
  countsBefore: readonly ObjectCount[],
  countsAfter: readonly ObjectCount[],
): ObjectCount[] {
  const oldRows = new Map(countsBefore.map((row) => [row.apgcode, row]));
  return countsAfter
    .map(({ name, apgcode, count, directions }): ObjectCount => {
      const old = oldRows.get(apgcode);
      const row = { name, apgcode, count: count - (old?.count ?? 0) };
      const gains = directionEntries(directions)
        .map(
          ([direction, ships]) => [direction, ships - (old?.directions?.[direction] ?? 0)] as const,
        )
        .filter(([, gain]) => gain > 0);
      return directions ? { ...row, directions: Object.fromEntries(gains) } : row;
    })
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

const isAmong = (clusters: readonly CellList[], cluster: CellList): boolean =>
  clusters.some((other) => isMovedCopy(cluster, other));

/** Finds the displacement shared by all the clusters that moved, or null if there is none. */
function motionOf(
  before: readonly CellList[],
  after: readonly CellList[],
  period: number,
): Motion | null {
  const departed = before.filter((one) => !isAmong(after, one));
  const arrived = after.filter((one) => !isAmong(before, one));
  if (departed.length === 0) return null;
  const [dx, dy] = [arrived[0][0].x - departed[0][0].x, arrived[0][0].y - departed[0][0].y];
  return departed.every((one, i) => isMovedCopy(one, arrived[i], dx, dy))
    ? { period, dx, dy }
    : null;
}
