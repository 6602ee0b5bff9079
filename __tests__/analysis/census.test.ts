import { censusToJson, describeCensus, takeCensus } from '../../src/analysis/census';
import { wrapOntoBoard } from '../../src/core/cells/operations';
import { point } from '../../src/core/geometry';
import type { Scene } from '../../src/core/pattern';
import { stateAt } from '../../src/core/universe';
import { runToCompletion } from '../../src/core/work';
import { freshScene } from '../../src/rules/setup';
import { listCells } from '../support/fields';
import { advanced, at, BLOCK, GLIDER, library, R_PENTOMINO, scene } from './scenes';

function counts(start: Scene) {
  const { objects, unsettled } = runToCompletion(takeCensus(start));
  const rows = objects.map(({ name, apgcode, count }) => [name ?? apgcode, count]);
  return Object.fromEntries(unsettled ? [...rows, ['unsettled', unsettled]] : rows);
}

test('the R-pentomino at generation 1103', () => {
  const ash = advanced(scene(R_PENTOMINO), 1103);
  const census = runToCompletion(takeCensus(ash));
  expect(describeCensus(census)).toEqual([
    'Generation 1,103: 25 objects',
    '8  block    xs4_33',
    '6  glider   xq4_153  going 1 north-east, 3 south-east, 2 north-west',
    '4  beehive  xs6_696',
    '4  blinker  xp2_7',
    '1  boat     xs5_253',
    '1  loaf     xs7_2596',
    '1  ship     xs6_356',
  ]);
  const places = census.objects.flatMap((row) => row.places);
  expect(new Set(places.map(({ x, y }) => `${x},${y}`)).size).toBe(25);
  expect(places.every((place) => stateAt(ash.cells, place) === 1)).toBe(true);
  expect(counts(advanced(scene(R_PENTOMINO), 1102)).unsettled).toBeGreaterThan(0);
});

test('the acorn at generation 5206', () => {
  expect(counts(advanced(library('acorn'), 5206))).toEqual({
    ...{ blinker: 41, block: 34, beehive: 30, glider: 13, boat: 8, loaf: 5 },
    ...{ ship: 3, barge: 2, pond: 2, mango: 1 },
  });
});

test.each([
  ['a bi-block', 'OO.OO/OO.OO', { block: 2 }],
  ['four blocks in a square', 'OO.OO/OO.OO/./OO.OO/OO.OO', { block: 4 }],
  ['a traffic light', '..OOO/./O.....O/O.....O/O.....O/./..OOO', { blinker: 4 }],
  ['a block on a table', 'OO/OO/./OOOO/O..O', { 'block on table': 1 }],
  ['an aircraft carrier', 'OO/O..O/..OO', { 'aircraft carrier': 1 }],
])('%s', (_, picture, expected) => {
  expect(counts(scene(picture))).toEqual(expected);
  expect(counts(advanced(scene(picture), 1))).toEqual(expected);
});

test("Day & Night's rocket is whole in every phase, however far behind its sparks lie", () => {
  const apgcode = 'xq40_0gcuvucgz4pvvvvvp4zhovvvvvohz112pvp211zwrvvvrz03ff7ff3zzy0gzws5n5s';
  const rocket = scene(listCells(library(apgcode).cells), { rule: 'B3678/S34678' });
  for (let time = 0; time < 40; time++)
    expect(counts(advanced(rocket, time))).toEqual({ [apgcode]: 1 });
});

test.each([
  ['beacon', 2],
  ['toad', 2],
  ['pulsar', 3],
  ['lightweight spaceship', 4],
  ['middleweight spaceship', 4],
  ['heavyweight spaceship', 4],
  ['figure eight', 8],
  ['copperhead', 10],
  ['tumbler', 14],
  ['pentadecathlon', 15],
  ['worker bee', 9],
])('a %s is whole in every phase, with a block nearby', (name, period) => {
  const start = library(name.replaceAll(' ', '-'));
  for (let time = 0; time < period; time++) {
    const cells = listCells(advanced(start, time).cells);
    const turned = cells.map(([x, y]) => (time % 2 ? [y, -x, 1] : [x, y, 1]) as (typeof cells)[0]);
    const [right, bottom] = [0, 1].map((axis) => Math.max(...turned.map((cell) => cell[axis])));
    expect(counts(scene([...turned, ...at(BLOCK, right + 7, bottom + 7)]))).toEqual({
      [name]: 1,
      block: 1,
    });
  }
});

test('a queen bee is one object with her two blocks', () => {
  const shuttle = scene(
    '.........O/.......O.O/......O.O/OO...O..O...........OO/OO....O.O...........OO/.......O.O/.........O',
  );
  for (let time = 0; time < 30; time += 4) {
    expect(counts(advanced(shuttle, time))).toEqual({ 'cis-queen bee shuttle': 1 });
  }
});

test.each(['wrap', 'klein', 'klein-sides', 'cross-surface', 'sphere', 'shifted+5'])(
  'objects lie across %s edges',
  (edges) => {
    const empty = scene('', { edges, width: 40 });
    const across = [
      [GLIDER, 'glider', -1, 10],
      ['.OO/O..O/.O.O/..O', 'loaf', 20, -2],
      ['OOO', 'blinker', 39, 30],
      ['..O....O/OO.OOOO.OO/..O....O', 'pentadecathlon', 14, 39],
    ] as const;
    for (const [picture, name, x, y] of across) {
      const cells = wrapOntoBoard(empty.world.board!, scene(at(picture, x, y)).cells);
      expect(counts({ ...empty, cells })).toEqual({ [name]: 1 });
    }
  },
);

test('a block in the four corners of a torus is one block', () => {
  const corners = scene('O...O/././O...O', { edges: 'wrap', width: 5, height: 4 });
  expect(runToCompletion(takeCensus(corners)).objects).toMatchObject([
    { name: 'block', places: [point(4, 3)] },
  ]);
});

test('the edges decide what is periodic', () => {
  expect(counts(scene('OOO', { edges: 'dead' }))).toEqual({ unsettled: 3 });
  expect(counts(scene(GLIDER, { edges: 'dead' }))).toEqual({ glider: 1 });
  expect(counts(scene('./OOO', { edges: 'dead' }))).toEqual({ blinker: 1 });
  // Stripes right round a torus hold each other still.
  const { objects } = runToCompletion(
    takeCensus(scene('OOOO/./OOOO', { edges: 'wrap', width: 4 })),
  );
  expect(objects).toMatchObject([
    { name: null, apgcode: expect.stringMatching(/^xs8_/), count: 1 },
  ]);
});

test('cells that are not periodic are counted apart', () => {
  expect(counts(scene([...at(R_PENTOMINO), ...at(BLOCK, 12, 0)]))).toEqual({
    block: 1,
    unsettled: 5,
  });
  // These two blinkers are apart now, but collide in their other phase.
  expect(counts(scene('O..O/O..O/O..O'))).toEqual({ unsettled: 6 });
  expect(counts(scene(''))).toEqual({});
});

describe('limits', () => {
  const soup = (side: number) =>
    freshScene({ size: { width: side, height: side }, random: true, seed: 1 });

  test('the work on a fresh soup grows no faster than its area', () => {
    const [small, large] = [200, 400].map((side) => [...takeCensus(soup(side))].length);
    expect(large).toBeLessThan(5 * small);
  });

  test.each([
    ['a cluster too large', soup(200)],
    ['more reactions than it has effort for', advanced(soup(128), 50)],
  ])('a census says that it stopped at %s', (_, start) => {
    const census = runToCompletion(takeCensus(start));
    expect(censusToJson(census).incomplete).toBe(true);
    expect(describeCensus(census).at(-1)).toMatch(/stopped at its effort limit/);
  });

  test.each(['r-pentomino', 'puffer-train'])('%s is searched to the end', (name) => {
    const census = runToCompletion(takeCensus(library(name)));
    expect(census.unsettled).toBeGreaterThan(0);
    expect(census.incomplete).toBe(false);
  });
});

test('ships that have flown too far to list are refused', () => {
  expect(() => counts(advanced(library('b-heptomino'), 2 ** 60))).toThrow(/limit for a census/);
});

test('names belong to their rule', () => {
  expect(counts(scene(BLOCK, { rule: 'B3/S3' }))).toEqual({ xs4_33: 1 });
  expect(counts(scene('OO/22', { rule: '/2/3' }))).toEqual({ xq1_03_3: 1 });
});

test('what chance moves is unsettled', () => {
  expect(counts(scene('S....F', { rule: 'Livestock' }))).toEqual({ xs1_1: 1, unsettled: 1 });
});

test("every cell of a soup's ash is in one object", () => {
  const ash = advanced(
    freshScene({ size: { width: 128, height: 128 }, random: true, seed: 3 }),
    10_000,
  );
  const { objects, unsettled } = runToCompletion(takeCensus(ash));
  const cellsIn = (code: string) =>
    ({ xp2_7: 3, xp2_7e: 6 })[code] ?? Number(/^xs(\d+)/.exec(code)![1]);
  expect(unsettled).toBe(0);
  expect(objects.reduce((sum, row) => sum + row.count * cellsIn(row.apgcode), 0)).toBe(
    Number(ash.cells.population),
  );
});
