// For a pattern whose population rises by the same amount in every period.
import type { Cells } from '../../core/cells/cells';
import { ORIGIN } from '../../core/geometry';
import { hasTwoStates } from '../../core/rules/rule';
import type { Work } from '../../core/work';
import { Effort } from '../effort';
import { cellsOf, type Figure, inReadingOrder, shapeKey } from '../objects/figure';
import { LARGEST_SHAPE, shapeName } from '../objects/names';
import { travels } from '../objects/orbit';
import { cellsAt, Recogniser } from '../objects/recogniser';
import type { Space } from '../objects/step';
import { Terrain } from '../objects/terrain';
import type { History } from './history';
import type { Trend } from './trend';

/** How far ahead HashLife, and the engine for many states, may be asked to look. */
const [FURTHEST, FURTHEST_WITH_MANY_STATES] = [2 ** 26, 2 ** 14];
const MOST_CELLS_TO_COMPARE = 50_000;
const MOST_MULTIPLES = 12;
const LONGEST_NAMED_PERIOD = 30;
const OUTPUT_PERIOD = 4;

/**
 * Tests the trend far ahead: long enough for slow ships to cross the whole starting pattern, in
 * case a stream has yet to hit something. Gives the time up to which it held, or null.
 */
export function* confirmGrowth(history: History, { period, gain }: Trend): Work<number | null> {
  const { now, population, start, world } = history;
  const { width = 0n, height = 0n } = start.cells.bounds ?? {};
  const ahead = Math.max(4 * now, 16 * Number(width + height));
  if (ahead > (hasTwoStates(world.rule) ? FURTHEST : FURTHEST_WITH_MANY_STATES)) return null;
  for (let laps = 1; ; laps *= 2) {
    const time = now + laps * period;
    if ((yield* history.populationAt(time)) !== population + laps * gain) return null;
    if (laps * period >= ahead) return time;
  }
}

/**
 * The trend over the period of the gun or puffer itself. That is a multiple of the population's
 * if it works in mirrored halves, as a switch engine does.
 */
export function* trueTrend(history: History, trend: Trend): Work<Trend> {
  const { world, now } = history;
  if (history.population > MOST_CELLS_TO_COMPARE) return trend;
  const machinery = function* (cells: Cells): Work<string> {
    const { working } = yield* sortOut(cells, world);
    return working.map(shapeKey).sort().join(';');
  };
  const first = yield* machinery(history.cells);
  for (let laps = 1; laps <= MOST_MULTIPLES; laps++) {
    const { cells } = yield* history.cellsAt(now + laps * trend.period);
    if ((yield* machinery(cells)) === first) {
      return { period: laps * trend.period, gain: laps * trend.gain };
    }
  }
  return trend;
}

/** The name of a gun, whatever its phase and however many ships it has made. */
export function* gunName(history: History, { period }: Trend): Work<string | null> {
  const { world, now } = history;
  if (period > LONGEST_NAMED_PERIOD || history.population > MOST_CELLS_TO_COMPARE) return null;
  for (let time = now; time < now + period; time++) {
    const { working, resting } = yield* sortOut((yield* history.cellsAt(time)).cells, world);
    const gun = [...working, ...resting].flat();
    if (gun.length > 4 * LARGEST_SHAPE) return null;
    const name = shapeName(inReadingOrder(gun), world.rule);
    if (name) return name;
  }
  return null;
}

/** The clusters that are not plain output, and the output that stays where it is. */
function* sortOut(cells: Cells, space: Space): Work<{ working: Figure[]; resting: Figure[] }> {
  const effort = new Effort();
  const [terrain, recogniser] = [new Terrain(null, effort), new Recogniser(space, effort)];
  for (const cell of cellsOf(cells, cells.bounds ?? ORIGIN)) terrain.add(cell);
  const [working, resting]: Figure[][] = [[], []];
  for (const cluster of yield* terrain.clustersOf(terrain.live)) {
    const objects = yield* recogniser.recognise(cluster, OUTPUT_PERIOD);
    if (!objects) working.push(cluster);
    for (const object of objects ?? [])
      if (!travels(object.orbit)) resting.push(cellsAt(object, 0));
  }
  return { working, resting };
}
