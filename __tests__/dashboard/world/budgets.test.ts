import fc from 'fast-check';
import { NO_CELLS } from '../../../src/core/cells/run-list';
import { rectOf } from '../../../src/core/geometry';
import { seededRandom } from '../../../src/core/random';
import { stateAt } from '../../../src/core/universe';
import { sprinkle } from '../../../src/dashboard/world/editing/sprinkle';
import { EMPTY_FRAME } from '../../../src/dashboard/world/frame';
import { Simulation } from '../../../src/dashboard/world/simulation';
import { PopulationLog } from '../../../src/dashboard/world/statistics/population-log';
import { Timeline, TIMELINE_BYTES } from '../../../src/dashboard/world/time/timeline';
import { UndoStack } from '../../../src/dashboard/world/time/undo-stack';
import { freshScene } from '../../../src/rules/setup';
import { FakeClock } from '../../support/fake-clock';

const snapshot = (generation: number, bytes = 0) => ({
  generation: BigInt(generation),
  cells: Object.create(NO_CELLS, { bytes: { value: bytes } }),
});

it('plots a run of any length in bounded memory, with its peaks', () => {
  const sample = fc.tuple(fc.bigInt(1n, 2n ** 70n), fc.bigInt(0n, 10n ** 9n));
  fc.assert(
    fc.property(fc.array(sample, { minLength: 1, maxLength: 2000, size: 'max' }), (samples) => {
      const log = new PopulationLog(5n);
      for (const [gap, count] of samples) log.record(log.end + gap, [count]);
      const counts = samples.map(([, count]) => Number(count));
      expect(log.buckets.length).toBeLessThanOrEqual(512);
      expect(Math.max(...log.buckets.flatMap((one) => one?.highs ?? []))).toBe(Math.max(...counts));
      expect(Math.min(...log.buckets.flatMap((one) => one?.lows ?? []))).toBe(Math.min(...counts));
    }),
    { seed: 1, numRuns: 20 },
  );
});

describe('the peak of a population log', () => {
  function record(
    log: PopulationLog,
    from: number,
    to: number,
    countAt: (n: number) => number = () => 5,
  ) {
    for (let generation = from; generation <= to; generation++)
      log.record(BigInt(generation), [BigInt(countAt(generation))]);
    return log;
  }

  it('is in doubt after a leap, until the gap is filled or dropped', () => {
    const log = record(new PopulationLog(7n), 7, 2000);
    expect(log.plot.hasGaps).toBe(false);
    record(log, 2002, 2010);
    expect(log.plot.hasGaps).toBe(true);
    expect(record(log.copy(), 2001, 2010).plot.hasGaps).toBe(false);
    log.dropFrom(1990n);
    expect(record(log, 1990, 1995).plot.hasGaps).toBe(false);
  });

  it('is in doubt if an edit drops the stretch that may hold it', () => {
    const log = record(new PopulationLog(0n), 0, 2000, (generation) => generation);
    log.dropFrom(1999n);
    expect(record(log, 1999, 1999).plot.hasGaps).toBe(true);
  });
});

describe('a timeline', () => {
  it('thins its checkpoints with age', () => {
    let timeline = Timeline.startingAt(snapshot(0), EMPTY_FRAME.world);
    for (let generation = 1; generation <= 3000; generation++)
      timeline = timeline.withCheckpoint(snapshot(generation));
    expect(timeline.snapshots.length).toBeLessThan(130);
    for (const age of [1n, 10n, 100n, 2000n]) {
      expect(3000n - age - timeline.nearest(3000n - age).generation).toBeLessThanOrEqual(age / 5n);
    }
  });

  it('gives up checkpoints before edits, and then its oldest edits', () => {
    const third = TIMELINE_BYTES / 3 - 1000;
    const timeline = Timeline.startingAt(snapshot(0, third), EMPTY_FRAME.world)
      .withCheckpoint(snapshot(1, third))
      .withEdit(snapshot(2, third))
      .withEdit(snapshot(3, third));
    expect(timeline.snapshots.map(({ generation }) => generation)).toEqual([0n, 2n, 3n]);
    expect(timeline.withEdit(snapshot(4, third)).start).toBe(2n);
  });
});

it('lets the oldest undo steps expire', () => {
  const simulation = new Simulation(
    freshScene({ size: { width: 800, height: 100 } }),
    new FakeClock(),
    2 ** 24,
  );
  const history = new UndoStack(200_000);
  for (let step = 0; step < 100; step++) {
    simulation.edit({});
    history.record({ label: String(step), state: simulation.currentState() });
  }
  expect(history.bytes).toBeLessThanOrEqual(200_000);
  const kept = [];
  for (; history.next('undo'); history.transfer('undo', simulation.currentState()))
    kept.push(Number(history.next('undo')!.label));
  expect(kept.length).toBeGreaterThan(10);
  expect(kept.length).toBeLessThan(20);
  expect(kept).toEqual(kept.map((_, back) => 99 - back));
});

it('sprinkles exactly as many empty cells as there is room for', () => {
  const side = fc.integer({ min: 1, max: 20 });
  fc.assert(
    fc.property(side, side, fc.nat(10), fc.nat(), (width, height, tenths, seed) => {
      const { cells } = freshScene({ size: { width, height }, random: tenths / 10, seed });
      const added = sprinkle(cells, rectOf({ width, height }), 50n, 1, seededRandom(seed));
      let alive = 0;
      for (let y = 0n; y < height; y++)
        for (let x = 0n; x < width; x++)
          alive += stateAt(cells, { x, y }) ^ stateAt(added, { x, y });
      expect(alive).toBe(Math.min(width * height, Number(cells.population) + 50));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a copy of the population log, such as undo keeps, does not change with the original', () => {
  const log = new PopulationLog(0n);
  log.record(0n, [5n]);
  const copy = log.copy();
  log.record(1n, [9n]);
  expect([log.buckets.length, copy.buckets.length]).toEqual([2, 1]);
});
