// Finds a GIF loop for a gun. A gun never repeats as a whole, because its stream keeps growing, but
// any fixed area around it does once the stream has crossed that area.
// A gun is a pattern that stays in place and sends out a stream of spaceships, such as gliders.
import { separateGuns } from '../../analysis/objects/guns';
import { separate } from '../../analysis/objects/separate';
import type { Cells } from '../../core/cells/cells';
import { withoutMarks } from '../../core/cells/marks';
import { cropped, sameShape } from '../../core/cells/operations';
import { boundingUnion, point, type Rect, rectAt, samePoint, shifted } from '../../core/geometry';
import { gcd, max } from '../../core/numbers';
import type { Scene } from '../../core/pattern';
import { isLocal } from '../../core/rule';
import type { Work } from '../../core/work';
import { createUniverse } from '../../engines/registry';
import { advance } from '../recording';
import type { Loop, Resources } from './pictures';

/** The picture shows this many cells around the gun, so that its spaceships are seen to leave. */
const MARGIN = 10;
/** The wait for the stream allows this long for each cell, which is twice what a glider needs. */
const GENERATIONS_PER_CELL = 8n;
/** Oscillators beside the gun may make the loop up to this many of its periods long. */
const MAX_CYCLES = 30;
const MAX_CELLS = 100_000n;
const MAX_SIDE = 10_000n;

/**
 * Returns a loop of the `selection`, or else of the area around the world's guns. Returns null if
 * there is no gun, or if the area does not repeat.
 */
export function* findGunLoop(
  scene: Scene,
  { memoryBytes, startSlice }: Resources,
  selection?: Rect,
): Work<Loop | null> {
  const guns = yield* locateGuns(scene);
  if (!guns) return null;
  const area = selection ?? guns.area;
  const { width, height } = boundingUnion(area, guns.area);
  if (max(width, height) > MAX_SIDE) return null;
  const period = BigInt(guns.period);
  // The wait is a whole number of periods, so that the first frame shows the gun as it is now.
  const wait = ((GENERATIONS_PER_CELL * max(width, height)) / period + 1n) * period;
  const universe = createUniverse(
    { ...scene, world: { ...scene.world, board: null } },
    memoryBytes,
  );
  const views: Cells[] = [];
  for (let cycle = 0; cycle <= 2 * MAX_CYCLES; cycle++) {
    yield* advance(universe, scene.generation + wait + BigInt(cycle) * period, startSlice);
    views.push(cropped(universe.snapshot().cells, area));
    // A loop is accepted once it has been seen twice over.
    const length = cycle / 2;
    if (cycle > 0 && cycle % 2 === 0 && [length, cycle].every((n) => areSame(views[0], views[n])))
      return { period: BigInt(length) * period, x: 0n, y: 0n, crop: { area, wait } };
  }
  return null;
}

/** The area around all the guns, and the period that they share. */
function* locateGuns(scene: Scene): Work<{ area: Rect; period: number } | null> {
  const { cells, world } = withoutMarks(scene);
  const { bounds, population } = cells;
  if (!bounds || !isLocal(world.rule)) return null;
  if (population > MAX_CELLS || max(bounds.width, bounds.height) > MAX_CELLS ** 2n) return null;
  const { origin, guns } = yield* separateGuns(yield* separate(cells, world), world);
  let area: Rect | null = null;
  let period = 1;
  for (const { box, period: ownPeriod } of guns) {
    const corner = shifted(point(box.left - MARGIN, box.top - MARGIN), origin);
    area = boundingUnion(rectAt(corner, box.width + 2 * MARGIN, box.height + 2 * MARGIN), area);
    period *= ownPeriod / gcd(period, ownPeriod);
  }
  return area && { area, period };
}

function areSame(a: Cells, b: Cells): boolean {
  if (!a.bounds || !b.bounds) return a.bounds === b.bounds;
  return samePoint(a.bounds, b.bounds) && sameShape(a, b);
}
