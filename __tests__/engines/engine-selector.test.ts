// The selector counts work and never reads a clock, so its choices are the same in every run.
import { ORIGIN, rectAt } from '../../src/core/geometry';
import { NEVER, runToCompletion } from '../../src/core/work';
import { RacingSelector } from '../../src/engines/plane/engine-selector';
import { PlaneUniverse } from '../../src/engines/plane/plane-universe';
import { Tiles } from '../../src/engines/plane/tiles/tiles';
import { LIFE } from '../../src/rules/registry';
import { planeSoup } from '../support/fields';

/** The part of the effort that goes to HashLife, as a soup is taken to each generation in turn. */
function hashlifeShare(side: number, generations: bigint[]): number {
  const effort = { hashlife: 0, tiles: 0 };
  const selector = new RacingSelector();
  let chosen;
  const universe = new PlaneUniverse({ rule: LIFE, board: null, seed: 0 }, 2 ** 30, () => ({
    choose: (cells, remaining) => (chosen = selector.choose(cells, remaining)),
    record(milliseconds, done) {
      effort[chosen] += milliseconds;
      selector.record(milliseconds, done);
    },
    ruleOut: (engine) => selector.ruleOut(engine),
  }));
  universe.restore(planeSoup(side));
  for (const generation of generations) universe.advanceTo(generation, NEVER);
  return effort.hashlife / (effort.hashlife + effort.tiles);
}

/** The engines chosen for a trace, in turns that each take 10 ms. */
function traceChoices(cells, remaining: bigint, generationsInTenMs: bigint, turns: number) {
  const selector = new RacingSelector();
  return Array.from({ length: turns }, () => {
    const chosen = selector.choose(cells, remaining, 'trace');
    selector.record(10, generationsInTenMs);
    return chosen;
  });
}

test('a short run of chaos goes to the tiles', () => {
  expect(hashlifeShare(256, [1000n])).toBe(0);
});

test('over thousands of generations, a sparse pattern tries HashLife first and a soup does not', () => {
  const bounds = rectAt(ORIGIN, 1024, 1024);
  const first = (population) =>
    new RacingSelector().choose({ bounds, population, paint() {} }, 8192n);
  expect(first(20_000n)).toBe('hashlife');
  expect(first(400_000n)).toBe('tiles');
});

test('a small machine tries HashLife first too, and a handful of cells do not', () => {
  const bounds = rectAt(ORIGIN, 512, 512);
  const first = (population) =>
    new RacingSelector().choose({ bounds, population, paint() {} }, 8192n);
  expect(first(5000n)).toBe('hashlife');
  expect(first(50n)).toBe('tiles');
});

test('for every population, the tiles go first and are challenged only if they are slow', () => {
  const machine = { bounds: rectAt(ORIGIN, 512, 512), population: 5000n, paint() {} };
  const choicesAt = (generationsInTenMs) => traceChoices(machine, 100_000n, generationsInTenMs, 50);
  expect(choicesAt(1000n)).not.toContain('hashlife');
  expect(choicesAt(50n).slice(0, 2)).toEqual(['tiles', 'hashlife']);
});

test('a trace that is nearly over does not change engines', () => {
  const machine = { bounds: rectAt(ORIGIN, 10 ** 5, 10 ** 5), population: 100_000n, paint() {} };
  const choicesWith = (remaining) => traceChoices(machine, remaining, 5n, 40);
  expect(choicesWith(10_000n)).toContain('tiles');
  expect(choicesWith(20n)).not.toContain('tiles');
});

test('while HashLife is far ahead, the cells are seldom counted, but not never', () => {
  let looks = 0;
  const cells = {
    get bounds() {
      looks++;
      return rectAt(ORIGIN, 4096, 4096);
    },
    population: 100_000n,
    paint() {},
  };
  const selector = new RacingSelector();
  for (let turn = 0; turn < 100; turn++) {
    expect(selector.choose(cells, 2n ** 40n)).toBe('hashlife');
    selector.record(20, 2n ** 20n);
  }
  expect(looks).toBeGreaterThan(1);
  expect(looks).toBeLessThan(6);
});

test('thousands of far-flung gliders go to HashLife even for a short run', () => {
  const gliders = { bounds: rectAt(ORIGIN, 10 ** 6, 10 ** 6), population: 100_000n, paint() {} };
  expect(new RacingSelector().choose(gliders, 256n)).toBe('hashlife');
});

test('a large soup goes straight to the tiles, and a dense pattern in a small tree does not', () => {
  const dense = { bounds: rectAt(ORIGIN, 5000, 5000), population: 9_000_000n, paint() {} };
  const first = (bytes, remaining) => new RacingSelector().choose({ ...dense, bytes }, remaining);
  expect(first(5000 ** 2 / 8, 4096n)).toBe('tiles');
  expect(first(5000 ** 2 / 8, 2n ** 20n)).toBe('hashlife');
  expect(first(10_000, 4096n)).toBe('hashlife');
});

test('the tiles pause between generations, where the selector can change engines', () => {
  const tiles = new Tiles(LIFE, 2 ** 26, { count: 1 });
  runToCompletion(tiles.load(planeSoup(1024).cells));
  for (let call = 0; call < 10; call++) {
    expect(tiles.advance(1000n)).toBeGreaterThan(0n);
    expect(tiles.isMidStep).toBe(false);
  }
});

test('most of a long jump goes to HashLife, also after the tiles have led', () => {
  expect(hashlifeShare(256, [200n])).toBe(0);
  expect(hashlifeShare(256, [200n, 2n ** 40n])).toBeGreaterThan(0.5);
});

test('chaos that is watched a step at a time is handed over to the tiles', () => {
  const steps = Array.from({ length: 4000 }, (_, step) => BigInt(step + 1));
  expect(hashlifeShare(768, steps)).toBeLessThan(0.75);
});
