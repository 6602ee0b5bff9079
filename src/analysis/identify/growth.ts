// Examines a pattern whose population rises by the same amount in every period, such as a gun or a
// puffer. Its output is the periodic objects that it emits, and its machinery is all the other
// cells (see emission.ts).
import { ORIGIN } from '../../core/geometry';
import type { Work } from '../../core/work';
import { hasHashLife } from '../../engines/registry';
import { LIFE_GUNS } from '../../formats/life-guns';
import { separateGuns } from '../objects/guns';
import { gunName } from '../objects/names';
import { travels } from '../objects/orbit';
import { machineryKey, MAX_CELLS_TO_COMPARE, type Partition, partitionQuickly } from './emission';
import type { Lookahead } from './lookahead';
import type { Trend } from './trend';

/**
 * How many generations ahead growth may be tested. HashLife can skip ahead; other engines cannot.
 */
const MAX_LOOKAHEAD_WITH_HASHLIFE = 2 ** 26;
const MAX_LOOKAHEAD = 2 ** 14;
/**
 * The candidates for the machinery's period are the population's period times one of these
 * multiples, over one of these divisors. The divisors are the periods of common oscillators.
 */
const MULTIPLES = [1, 2, 3, 4];
const DIVISORS = [1, 2, 3, 4, 5, 6, 15];
const MAX_CELLS_TO_GAIN = 500_000;

/**
 * Tests the trend far enough ahead for slow ships to cross the whole starting pattern, in case a
 * stream has yet to hit something. Returns the last time tested, or null if the trend breaks or the
 * time is too far ahead.
 */
export function* confirmGrowth(lookahead: Lookahead, { period, gain }: Trend): Work<number | null> {
  const { now, population, start, world } = lookahead;
  const { width = 0n, height = 0n } = start.cells.bounds ?? {};
  const ahead = Math.max(4 * now, 16 * Number(width + height));
  if (ahead > (hasHashLife(world.rule) ? MAX_LOOKAHEAD_WITH_HASHLIFE : MAX_LOOKAHEAD)) return null;
  for (let cycles = 1; ; cycles *= 2) {
    const time = now + cycles * period;
    if ((yield* lookahead.populationAt(time)) !== population + cycles * gain) return null;
    if (cycles * period >= ahead) return time;
  }
}

/**
 * How long an object must last to count as output: as far as the growth was confirmed, unless the
 * cells would be too many to list by then.
 */
export function lifetimeToTest(
  { now }: Lookahead,
  { period, gain }: Trend,
  confirmedUntil: number,
): number {
  return Math.min(confirmedUntil - now, period * Math.ceil(MAX_CELLS_TO_GAIN / gain));
}

/**
 * Finds the period of the gun or puffer itself. The population's period is shorter if the machinery
 * works in mirrored halves, as a switch engine does, and longer if it leaves oscillators of an
 * unrelated period.
 */
export function* machineryPeriod(lookahead: Lookahead, { period }: Trend): Work<number> {
  const { now } = lookahead;
  if (lookahead.population > MAX_CELLS_TO_COMPARE) return period;
  const inspect = function* (time: number): Work<{ key: string; objectCount: number }> {
    const partition = yield* partitionAt(lookahead, time);
    return { key: machineryKey(partition), objectCount: partition.objects.length };
  };
  const first = yield* inspect(now);
  /**
   * Tests whether the machinery recurs at this interval, with equally many new objects each time.
   */
  const repeatsEvery = function* (generations: number): Work<boolean> {
    const outputRates = new Set<number>();
    for (let cycle = 1; (cycle - 1) * generations < period; cycle++) {
      const { key, objectCount } = yield* inspect(now + cycle * generations);
      if (key !== first.key) return false;
      outputRates.add((objectCount - first.objectCount) / cycle);
    }
    return outputRates.size === 1;
  };
  const candidates = DIVISORS.filter((divisor) => period % divisor === 0).flatMap((divisor) =>
    MULTIPLES.map((multiple) => (period / divisor) * multiple),
  );
  for (const candidate of new Set(candidates.sort((a, b) => a - b))) {
    if (yield* repeatsEvery(candidate)) return candidate;
  }
  return period;
}

/** Recognises a well-known gun, in any phase and however many ships it has emitted. */
export function* nameOfGun(lookahead: Lookahead, period: number): Work<string | undefined> {
  const { world, now, population } = lookahead;
  const mayBeNamed = Object.keys(LIFE_GUNS).some((code) => code.startsWith(`gun${period}_`));
  if (!mayBeNamed || population > MAX_CELLS_TO_COMPARE) return undefined;
  const { machinery, objects: all } = yield* partitionAt(lookahead, now);
  const separation = {
    origin: ORIGIN,
    objects: all,
    unsettled: machinery.flat(),
    incomplete: false,
  };
  const { guns, objects, unsettled } = yield* separateGuns(separation, world);
  const isAlone = unsettled.length === 0 && objects.every(({ orbit }) => travels(orbit));
  return guns.length === 1 && isAlone ? gunName(guns[0].code, world.rule) : undefined;
}

function* partitionAt(lookahead: Lookahead, time: number): Work<Partition> {
  const { cells } = yield* lookahead.cellsAt(time);
  return yield* partitionQuickly(cells, lookahead.world, cells.bounds ?? ORIGIN);
}
