// Each built-in model begins with a comment on what it shows and what to try. These tests hold the
// models to those claims. Meadow's cycle and ForestFire's threshold are in engines/models.test.ts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game, type GameOptions } from '../../src';
import { parseRule } from '../../src/rules/registry';

type Parameters = Record<string, number>;

const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const mean = (numbers: number[]) => numbers.reduce((a, b) => a + b) / numbers.length;
const count = (game: Game, name: string) => Number(game.counts()[name]);
const measure = (name: string) => (game: Game) => game.measures()[name] as number;

const start = (rule: string, parameters: Parameters, seed: number, more: GameOptions = {}) =>
  new Game({ rule, parameters, seed, random: true, ...more });

/** The mean of a figure over a few runs. */
const meanOf = (
  rule: string,
  parameters: Parameters,
  generations: number,
  figure: (game: Game) => number,
  runs = 5,
) => mean(seeds(runs).map((seed) => figure(start(rule, parameters, seed).run(generations))));

/** A game of a built-in model whose text has been edited as its comment suggests. */
const edited = (rule: string, edit: (text: string) => string) =>
  new Game({ model: edit(parseRule(rule).text as string), seed: 1, random: true });

describe('Epidemic', () => {
  /** The share of the people who were not vaccinated that the illness never reaches. */
  const spared = (vaccinated: number) =>
    mean(
      seeds(10).map((seed) => {
        const game = start('Epidemic', { vaccinated }, seed);
        const before = count(game, 'susceptible');
        return count(game.run(600), 'susceptible') / before;
      }),
    );

  test('passes in one wave, and leaves most people immune', () => {
    expect(meanOf('Epidemic', {}, 600, (game) => count(game, 'infected'))).toBe(0);
    expect(spared(0)).toBeLessThan(0.1);
  });

  test('spares most of the others when half are vaccinated', () => {
    expect(spared(0.5)).toBeGreaterThan(0.6);
  });

  test('never goes away if immunity wanes', () => {
    for (const seed of seeds(3))
      expect(count(start('Epidemic', { wane: 0.03 }, seed).run(2000), 'infected')).toBeGreaterThan(
        0,
      );
  });
});

test.each([
  ['Epidemic', 'infected'],
  ['ForestFire', 'fire'],
])('%s on 20x20 always starts with a cell that is %s', (rule, state) => {
  const size = { width: 20, height: 20 };
  expect(seeds(50).map((seed) => count(start(rule, {}, seed, size), state))).not.toContain(0);
});

test('ForestFire has dead edges, and a slightly thicker forest burns from end to end', () => {
  expect(start('ForestFire', {}, 1).edges).toBe('dead');
  expect(meanOf('ForestFire', { density: 0.5 }, 5000, measure('burned'))).toBeLessThan(0.3);
  expect(meanOf('ForestFire', { density: 0.7 }, 5000, measure('burned'))).toBeGreaterThan(0.9);
});

// Both files were saved by the first release, which also gave the expected counts.
test.each([
  ['epidemic', [3, 0, 950]],
  ['forest-fire', [27, 0, 322]],
])('a world saved under the first %s carries on under that model', (name, counts) => {
  const text = readFileSync(
    join(__dirname, '..', 'fixtures', 'models', `first-${name}.rle`),
    'utf8',
  );
  const game = new Game({ text }).run(100);
  expect([game.generation, game.edges, Object.values(game.counts()).map(Number)]).toEqual([
    105n,
    'wrap',
    counts,
  ]);
});

test('in Livestock the farmers crowd the land, unless crowding kills them', () => {
  const game = start('Livestock', {}, 1).run(500);
  expect(Number(game.population) / (80 * 40)).toBeGreaterThan(0.99);
  expect(count(game, 'farmers') / (80 * 40)).toBeGreaterThan(0.5);
  const crowding = '  - { from: farmers, to: empty, if: farmers > 3, because: crowding }\n';
  const thinned = edited('Livestock', (text) => text + crowding).run(500);
  expect(Number(thinned.population) / (80 * 40)).toBeLessThan(0.9);
});

test('in HungryLivestock with no farmers, starvation halves the wolves', () => {
  const noFarmers = (text: string) => text.replace('start: 0.25, wanders', 'start: 0, wanders');
  const hungry = edited('HungryLivestock', noFarmers);
  const fed = edited('HungryLivestock', (text) =>
    noFarmers(text).replace(/^ {2}- .*starvation.*\n/m, ''),
  );
  expect(count(fed.run(200), 'wolves') / count(hungry.run(200), 'wolves')).toBeCloseTo(2, 0);
});

test.each(['Pasture', 'RockPaperScissors'])('in %s nobody takes over', (rule) => {
  for (const seed of seeds(3))
    expect(Object.values(start(rule, {}, seed).run(1000).counts())).not.toContain(0n);
});

test('WolfSheep stays in balance, but the wolves do not last when grass is slow', () => {
  const survives = (game: Game) => Number(count(game, 'wolves') > 0 && count(game, 'sheep') > 0);
  expect(meanOf('WolfSheep', {}, 1500, survives)).toBe(1);
  expect(meanOf('WolfSheep', { regrow: 60 }, 1500, (game) => count(game, 'wolves'))).toBe(0);
});

test("WaTor's sharks last, but usually die out if they breed too fast", () => {
  const survival = (parameters: Parameters) =>
    meanOf('WaTor', parameters, 300, (game) => Number(count(game, 'sharks') > 0), 3);
  expect(survival({})).toBe(1);
  expect(survival({ 'shark-breed': 3 })).toBeLessThan(0.5);
});

test("Schelling's town divides further than anyone wants, unless nobody can settle", () => {
  const similar = (want: number) => meanOf('Schelling', { want }, 200, measure('similar'), 3);
  expect(similar(0.3)).toBeCloseTo(0.75, 1);
  expect(similar(0.5)).toBeGreaterThan(0.84);
  expect(similar(0.9)).toBeLessThan(0.6);
  expect([0.3, 0.9].map((want) => start('Schelling', { want }, 1).run(200).stopped)).toEqual([
    true,
    false,
  ]);
});

test('Outbreak reaches nine in ten, and vaccination protects the others too', () => {
  const attack = (vaccinated: number) =>
    meanOf('Outbreak', { vaccinated }, 2000, measure('attack'), 10);
  expect(attack(0)).toBeGreaterThan(0.9);
  expect(attack(0.5)).toBeLessThan(0.5);
  expect(attack(0.8)).toBeLessThan(0.15);
});

test('in Hunt the flock is caught sooner if sheep see less, or wolves run faster', () => {
  const duration = (parameters: Parameters) =>
    meanOf('Hunt', parameters, 100_000, (game) => Number(game.generation));
  const usual = duration({});
  expect(usual).toBeLessThan(100_000);
  expect(duration({ 'sheep-sight': 1 })).toBeLessThan(0.7 * usual);
  expect(duration({ 'wolf-pace': 1 })).toBeLessThan(0.7 * usual);
});

describe('Wildfire', () => {
  /** The burned cells to the west and to the east of the centre, in all of a few runs. */
  function burnedSides(parameters: Parameters) {
    const ash = seeds(5).flatMap((seed) =>
      [...start('Wildfire', parameters, seed).run(1000).cells()].filter(({ cell }) => cell === 'a'),
    );
    return {
      west: ash.filter(({ x }) => x < 40n).length,
      east: ash.filter(({ x }) => x > 40n).length,
    };
  }

  test('is driven east by the wind, and soon goes out without it', () => {
    const { west, east } = burnedSides({});
    expect(east).toBeGreaterThan(Math.max(1000, 20 * west));
    expect(meanOf('Wildfire', { wind: 0 }, 1000, measure('burned'))).toBeLessThan(0.01);
  });

  test('burns in all directions with no wind and more spread', () => {
    const { west, east } = burnedSides({ wind: 0, spread: 0.5 });
    expect(Math.min(west, east)).toBeGreaterThan(0.9 * 5 * 0.8 * 40 * 41);
  });
});
