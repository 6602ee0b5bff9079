// For a pattern whose population rises by the same amount in every period.
import { ORIGIN } from '../../core/geometry';
import type { Work } from '../../core/work';
import { hasHashLife } from '../../engines/registry';
import { inReadingOrder } from '../objects/cell-list';
import { LARGEST_SHAPE, shapeName } from '../objects/names';
import { travels } from '../objects/orbit';
import { cellsAt } from '../objects/recogniser';
import { machineryKey, MAX_CELLS_TO_COMPARE, type Parts, sortQuickly } from './emission';
import type { Lookahead } from './lookahead';
import type { Trend } from './trend';

/** How far ahead HashLife, and any other engine, may be asked to look. */
const [FURTHEST, FURTHEST_STEP_BY_STEP] = [2 ** 26, 2 ** 14];
/** The ratios to try between a mechanism's period and its population's. */
const [MULTIPLES, DIVISORS] = [
  [1, 2, 3, 4],
  [1, 2, 3, 4, 5, 6, 15],
];
const MAX_CELLS_TO_GAIN = 500_000;
const PERIODS_OF_NAMED_GUNS = [30, 120];

/**
 * Tests the trend far ahead: long enough for slow ships to cross the whole starting pattern, in
 * case a stream has yet to hit something. Gives the time up to which it held, or null.
 */
export function* confirmGrowth(history: Lookahead, { period, gain }: Trend): Work<number | null> {
  const { now, population, start, world } = history;
  const { width = 0n, height = 0n } = start.cells.bounds ?? {};
  const ahead = Math.max(4 * now, 16 * Number(width + height));
  if (ahead > (hasHashLife(world.rule) ? FURTHEST : FURTHEST_STEP_BY_STEP)) return null;
  for (let laps = 1; ; laps *= 2) {
    const time = now + laps * period;
    if ((yield* history.populationAt(time)) !== population + laps * gain) return null;
    if (laps * period >= ahead) return time;
  }
}

/**
 * How long an object must last to count as output: as far as the growth was confirmed, unless the
 * cells would be too many to list by then.
 */
export function lifetimeToTest(
  { now }: Lookahead,
  { period, gain }: Trend,
  checked: number,
): number {
  return Math.min(checked - now, period * Math.ceil(MAX_CELLS_TO_GAIN / gain));
}

/**
 * The period of the gun or puffer itself. The population's is shorter if it works in mirrored
 * halves, as a switch engine does, and longer if it leaves oscillators of an unrelated period.
 */
export function* mechanismPeriod(history: Lookahead, { period }: Trend): Work<number> {
  const { now } = history;
  if (history.population > MAX_CELLS_TO_COMPARE) return period;
  const look = function* (time: number): Work<{ machinery: string; made: number }> {
    const parts = yield* partsAt(history, time);
    return { machinery: machineryKey(parts), made: parts.objects.length };
  };
  const first = yield* look(now);
  /** Does it come back each time, having made as many objects each time? */
  const worksEvery = function* (generations: number): Work<boolean> {
    const yields = new Set<number>();
    for (let lap = 1; (lap - 1) * generations < period; lap++) {
      const { machinery, made } = yield* look(now + lap * generations);
      if (machinery !== first.machinery) return false;
      yields.add((made - first.made) / lap);
    }
    return yields.size === 1;
  };
  const candidates = DIVISORS.filter((divisor) => period % divisor === 0).flatMap((divisor) =>
    MULTIPLES.map((multiple) => (period / divisor) * multiple),
  );
  for (const candidate of new Set(candidates.sort((a, b) => a - b))) {
    if (yield* worksEvery(candidate)) return candidate;
  }
  return period;
}

/** The name of a gun, whatever its phase and however many ships it has made. */
export function* gunName(history: Lookahead, period: number): Work<string | null> {
  const { world, now } = history;
  if (!PERIODS_OF_NAMED_GUNS.includes(period) || history.population > MAX_CELLS_TO_COMPARE)
    return null;
  for (let time = now; time < now + period; time++) {
    const { working, objects } = yield* partsAt(history, time);
    const resting = objects.filter(({ orbit }) => !travels(orbit)).map((one) => cellsAt(one, 0));
    const gun = [...working, ...resting].flat();
    if (gun.length > 4 * LARGEST_SHAPE) return null;
    const name = shapeName(inReadingOrder(gun), world.rule);
    if (name) return name;
  }
  return null;
}

function* partsAt(history: Lookahead, time: number): Work<Parts> {
  const { cells } = yield* history.cellsAt(time);
  return yield* sortQuickly(cells, history.world, cells.bounds ?? ORIGIN);
}
