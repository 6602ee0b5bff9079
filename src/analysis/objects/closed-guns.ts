// Looks for guns inside an oscillator. A gun whose stream ends in an eater repeats as a whole, so a
// census counts the gun, the stream and the eater as one oscillator, which is named after the gun.
import { ORIGIN } from '../../core/geometry';
import type { Rule } from '../../core/rule';
import { formatList } from '../../core/text';
import type { Work } from '../../core/work';
import { WorkBudget } from '../work-budget';
import { CellIndex } from './cell-index';
import type { Cell } from './cell-list';
import { separateGuns } from './guns';
import { objectName } from './names';
import { type Orbit, travels } from './orbit';
import { type PlacedObject, Recogniser } from './recogniser';

/** In Life, gliders cannot follow each other more closely than this. */
const SHORTEST_GUN_PERIOD = 14;
/** This covers the usual spaceships, and the still lifes and small oscillators of a gun. */
const LONGEST_PART_PERIOD = 4;

/** Returns a name such as `Gosper glider gun, with its stream stopped`, or null without a gun. */
export function* closedGunName(orbit: Orbit, rule: Rule): Work<string | null> {
  if (travels(orbit) || orbit.period < SHORTEST_GUN_PERIOD) return null;
  const plane = { rule, board: null };
  const budget = new WorkBudget();
  const index = new CellIndex(null, budget);
  const recogniser = new Recogniser(plane, budget);
  yield* index.load(orbit.phases[0]);
  const objects: PlacedObject[] = [];
  const unsettled: Cell[] = [];
  for (const cluster of yield* index.clustersOf(index.live)) {
    const found = yield* recogniser.recognise(cluster, LONGEST_PART_PERIOD);
    if (found) objects.push(...found);
    else unsettled.push(...cluster);
  }
  if (!objects.some((object) => travels(object.orbit))) return null;
  const parts = { origin: ORIGIN, objects, unsettled, incomplete: false };
  const { guns } = yield* separateGuns(parts, plane);
  if (guns.length === 0) return null;
  const names = guns.map(({ code }) => objectName(code, rule) as string).sort();
  const streams = guns.length === 1 ? 'its stream' : 'their streams';
  return `${formatList(names, 'and')}, with ${streams} stopped`;
}
