// Holds the engine for creatures to the plain reference, cell for cell, and to published figures.
import { stringify } from 'yaml';
import { type Board, cellOnBoard, DEAD, parseEdges, WRAP } from '../../src/core/board';
import { point } from '../../src/core/geometry';
import { seededRandom } from '../../src/core/random';
import type { Universe } from '../../src/core/universe';
import { createUniverse } from '../../src/engines/registry';
import type { Model } from '../../src/rules/model/model';
import { modelOf, placesOf, started } from '../support/creatures';
import { type Place, referenceCreatures } from '../support/reference-creatures';

function expectToFollowReference(universe: Universe, generations: number): void {
  const { board, rule, seed } = universe.world as { board: Board; rule: Model; seed: number };
  const step = referenceCreatures(rule.text, seed, board.width, (x, y) => cellOnBoard(board, x, y));
  const read = () => placesOf(universe.snapshot().cells, rule, board);
  const places = read();
  for (let generation = 0; generation < generations; generation++) {
    step(places, generation);
    while (universe.generation <= generation)
      universe.advanceTo(BigInt(generation + 1), () => true);
    const found = read();
    // The engine keeps no age for blank cells unless a rule tests it.
    const comparable = (place: Place, n: number) =>
      JSON.stringify(
        (['top', 'ground'] as const).map((layer) =>
          found[n][layer]?.age === -1 ? { ...place[layer], age: -1 } : place[layer],
        ),
      );
    const wrong = places.findIndex((place, n) => comparable(place, n) !== comparable(found[n], n));
    if (wrong >= 0)
      expect([rule.text, generation, found[wrong]]).toEqual([rule.text, generation, places[wrong]]);
  }
  const census = rule.states
    .slice(1)
    .map(
      ({ plural }) =>
        places.filter(({ top, ground }) => top.state === plural || ground?.state === plural).length,
    );
  expect(universe.counts().map(Number)).toEqual(census);
  expect(Number(universe.population())).toBe(
    places.filter(({ top }) => top.state !== rule.states[0].plural).length,
  );
}

test.each(['WolfSheep', 'WaTor', 'Schelling', 'Outbreak', 'Hunt', 'Wildfire'])(
  '%s follows the reference',
  (name) => {
    expectToFollowReference(started(name, { size: { width: 21, height: 17 } }), 20);
  },
);

test('a board of several bands follows the reference', () => {
  const model = modelOf('WolfSheep')
    .text.replace('count: 100', 'start: 0.2')
    .replace('count: 50', 'start: 0.05');
  expectToFollowReference(started(model, { size: { width: 301, height: 220 }, seed: 2 }), 2);
});

function randomModel(seed: number): string {
  const random = seededRandom(seed);
  const pick = <Item>(...items: Item[]) => items[Math.floor(random() * items.length)];
  const maybe = (chance: number, words: object) => (random() < chance ? words : {});
  const upper = () => pick('empty', 'ants', 'bees', 'cows');
  const ground = () => pick('dirt', 'grass', 'mud');
  const any = () => pick(upper(), upper(), ground());
  const sign = () => pick('=', '!=', '<', '<=', '>', '>=');
  function guard(owner: string, isTurn: boolean) {
    const isCreature = ['ants', 'bees', 'cows'].includes(owner);
    const condition = () =>
      pick(
        `${any()} ${sign()} ${pick(0, 1, 2)}`,
        `age ${sign()} ${pick(0, 1, 3)}`,
        `${pick('north', 'west', 'south-east', 'north-east')} is ${any()}`,
        `on ${ground()}`,
        ...(isCreature
          ? [`alike ${sign()} ${pick(0.3, 0.5, 1)}`, `${pick('fat', 'fear')} ${sign()} 1`]
          : []),
        ...(isTurn ? ['moved', `ate ${pick('ants', 'bees')}`] : []),
      );
    return {
      ...maybe(isTurn ? 0.5 : 1, { if: pick(condition(), `${condition()} and ${condition()}`) }),
      ...maybe(0.5, { chance: pick(0, 0.1, 0.6) }),
      ...maybe(0.2, { per: any() }),
    };
  }
  const line = (owner: string) => ({
    ...guard(owner, true),
    ...maybe(0.6, {
      move: pick<unknown>('empty', ['empty', upper()], upper()),
      ...pick<object>(
        {},
        { anywhere: true },
        { toward: any(), sight: pick(1, 3) },
        { away: [any(), any()], sight: 2 },
        { toward: any(), away: any() },
      ),
    }),
    ...maybe(0.3, { ground: ground() }),
    [pick('add', 'take', 'set')]: { [pick('fat', 'fear')]: pick(1, -3, 20000) },
    ...maybe(0.3, { breed: pick('nearby', 'behind'), ...maybe(0.5, { split: 'fat' }) }),
    ...maybe(0.15, { to: upper() }),
  });
  const rule = (from: string, to: string) => ({ from, to, ...guard(from, false) });
  return stringify({
    name: 'Random',
    neighbours: pick('moore', 'von-neumann', 'hexagonal'),
    ground: ['dirt', 'grass', 'mud'].map((name) => ({
      name,
      symbol: name[0],
      start: 0.3,
      age: [0, 3],
    })),
    states: [
      { name: 'empty', symbol: '.' },
      ...['ants', 'bees', 'cows'].map((name) => ({
        name,
        symbol: name[0],
        start: 0.15,
        has: pick<object>({ fat: [-2, 5], fear: 0 }, { fear: [0, 2], fat: 3 }),
        ...(random() < 0.2 ? { wanders: true } : { turn: [line(name), line(name), line(name)] }),
      })),
    ],
    rules: [
      rule(upper(), upper()),
      rule(upper(), upper()),
      rule(ground(), ground()),
      rule(ground(), ground()),
    ],
  });
}

test('random models follow the reference, with every kind of edges', () => {
  const edges = ['wrap', 'dead', 'klein', 'cross-surface', 'sphere', 'shifted+2'].map(parseEdges);
  for (let seed = 0; seed < 90; seed++) {
    const kind = edges[seed % edges.length];
    const width = [9, 1, 2, 17, 6][seed % 5];
    const size = { width, height: kind?.kind === 'sphere' ? width : 7 };
    expectToFollowReference(started(randomModel(seed), { size, edges: kind, seed }), 6);
  }
});

test('a model without the new words runs the same in either engine', () => {
  const plain = modelOf('Livestock').text;
  const aged = plain.replace('start: 0.25 }', 'start: 0.25, age: 1 }');
  const [a, b] = [plain, aged].map((text) =>
    started(text, { size: { width: 40, height: 30 }, edges: WRAP }, 25),
  );
  expect([...b.snapshot().cells.runs()]).toEqual([...a.snapshot().cells.runs()]);
});

test('ages, wind and wanderers run on the plane as on a large board', () => {
  const rule = modelOf(`name: Spark
states:
  - { name: empty, symbol: '.' }
  - { name: fire, symbol: F, at: centre }
  - { name: smoke, symbol: s, wanders: true }
rules:
  - { from: empty, to: fire, if: west is fire }
  - { from: fire, to: smoke, if: age >= 3 }
  - { from: smoke, to: empty, if: age >= 9, chance: 0.5 }
`);
  const size = { width: 201, height: 61 };
  const board = started(rule.text, { size, edges: DEAD });
  const plane = createUniverse({ ...board.snapshot(), world: { ...board.world, board: null } });
  for (const universe of [board, plane]) universe.advanceTo(80n, () => false);
  expect(plane.counts()[0]).toBe(3n);
  expect(placesOf(plane.snapshot().cells, rule, size)).toEqual(
    placesOf(board.snapshot().cells, rule, size),
  );
  const far = plane.snapshot().cells.moved(point(10n ** 6n, 10n ** 6n));
  expect(() => plane.edit({ add: far })).toThrow(/past the limit of 16,777,216 cells/);
});

test.each([
  ['WolfSheep', 'its turns, numbers and ground'],
  ['Schelling', 'its turns,'],
])('%s is refused on the plane and on a tube', (name, features) => {
  const message = `${name} needs a bounded board for ${features}`;
  expect(() => started(name, { edges: null })).toThrow(message);
  expect(() => started(name, { size: { width: Infinity, height: 30 } })).toThrow(message);
});
