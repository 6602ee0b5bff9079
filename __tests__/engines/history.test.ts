import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { liveCells } from '../../src/core/cells/marks';
import { NEVER } from '../../src/core/work';
import { MarkTracker } from '../../src/engines/history/mark-tracker';
import { createUniverse } from '../../src/engines/registry';
import { formatWarnings } from '../../src/formats/write';
import { Game } from '../../src/index';
import { familyOf, parseRule } from '../../src/rules/registry';
import { sceneOf } from '../../src/rules/setup';
import { read, written } from '../formats/support';
import {
  type Cell,
  cellsOf,
  expectSameCells,
  listCells,
  listField,
  randomField,
} from '../support/fields';

/** A glider that flies south-east, one of its cells marked, and a lone mark in its way. */
const FILE = 'x = 6, y = 6, rule = LifeHistory\n.A$2.C$3A3$5.D!';
const PLAIN = 'x = 6, y = 6, rule = B3/S23\nbo$2bo$3o!';

function runTo(generation: bigint, file = FILE) {
  const scene = sceneOf(read(file));
  const universe = createUniverse(scene);
  universe.advanceTo(generation, NEVER);
  return { ...scene, ...universe.snapshot() };
}

test.each(['B36/S23', 'B2/S34H', 'B13/S12V', 'B017/S1', 'W110', 'R2,C2,S3-6,B4-5,NN'])(
  '%sHistory does what its family says of each cell',
  (name) => {
    const rule = parseRule(`${name}History`);
    const reach = rule.range ?? 1;
    const steps = Array.from({ length: 2 * reach + 1 }, (_, n) => n - reach);
    for (const states of [6, 7]) {
      let cells = listField(randomField(12, 12, states, states, 0.6));
      const world = { rule, board: null, seed: 0 };
      const universe = createUniverse({ world, generation: 0n, cells: cellsOf(cells) });
      for (let generation = 0n; generation < 3n; generation++) {
        const old = new Map(cells.map(([x, y, state]) => [`${x},${y}`, state]));
        cells = Array.from({ length: 24 * 24 }, (_, n): Cell => {
          const [x, y] = [(n % 24) - 6, Math.floor(n / 24) - 6];
          const square = steps.flatMap((dy) =>
            steps.map((dx) => old.get(`${x + dx},${y + dy}`) ?? 0),
          );
          return [x, y, familyOf(rule).outcomes(rule, square, generation)[0]];
        }).filter(([, , state]) => state);
      }
      universe.advanceTo(3n, NEVER);
      expectSameCells(listCells(universe.snapshot().cells), cells);
      expect(universe.population()).toBe(BigInt(cells.filter(([, , state]) => state % 2).length));
    }
  },
);

test('scripts see the live cells alone, as far as Life goes', () => {
  const [marked, plain] = [FILE, PLAIN].map((text) => new Game({ text }));
  const seen = (game: Game) => [
    game.counts(),
    game.bounds,
    `${game}`,
    [...game.cells()],
    game.get(2, 1),
    game.get(5, 5),
    game.census(),
  ];
  expect(marked.rule).toBe('LifeHistory');
  expect(seen(marked)).toEqual(seen(plain));
  expect(seen(marked.run(10n ** 30n))).toEqual(seen(plain.run(10n ** 30n)));
});

test('another rule does not bring the marks to life', () => {
  for (const own of ['B36/S23History', 'LifeSuper', 'B2o/S2m34HHistory']) {
    const pattern = read(`x = 6, y = 1, rule = ${own}\nABCDEF!`, 'HighLife');
    expect(listCells(pattern.cells).join(' ')).toBe('0,0,1 2,0,1 4,0,1');
    expect(pattern.warnings.join()).toContain("dropped the file's marks");
  }
});

test('a Super rule opens as History, with a note', () => {
  const { rule, cells, warnings } = read('x = 7, y = 1, rule = LifeSuper\nFGHIJMpA!');
  expect(rule?.name).toBe('LifeHistory');
  expect(listCells(cells).map(([, , state]) => state)).toEqual([6, 3, 4, 1, 2, 1, 1]);
  expect(warnings.join()).toContain('as LifeHistory');
});

test.each(['rle', 'mc', 'cells'] as const)('the marks survive a save as .%s', (format) => {
  const scene = runTo(40n);
  expect(new Set(listCells(scene.cells).map(([, , state]) => state))).toEqual(new Set([1, 2, 4]));
  expect(listCells(read(written(scene, format)).cells)).toEqual(listCells(scene.cells));
});

test.each(['lif', 'plain'] as const)('%s holds the live cells, and says so', (format) => {
  const scene = runTo(40n);
  expect(read(written(scene, format)).cells.population).toBe(5n);
  const clipping = { cells: scene.cells, frame: scene.cells.bounds!, rule: scene.world.rule };
  for (const saved of [scene, clipping])
    expect(formatWarnings(saved, format).join()).toContain('left out the marks');
});

test.each([
  ['cells', 10n ** 6n],
  ['rle', 2n ** 27n],
  ['rle', 2n ** 40n],
  ['rle', 10n ** 30n],
] as const)('.%s refuses the envelope of generation %s, and .mc holds it', (format, generation) => {
  const scene = runTo(generation);
  expect(() => written(scene, format)).toThrow('.mc');
  const { cells } = read(written(scene, 'mc'));
  expect([cells.population, cells.bounds]).toEqual([scene.cells.population, scene.cells.bounds]);
  expect(cells.population).toBeGreaterThan(generation / 4n);
});

test.each([true, false])('the envelope is exact on a slow machine (expected: %s)', (isExpected) => {
  const plain = new Game({ text: 'x = 3, y = 3\nb2o$2o$bo!' });
  const states = new Map<string, number>();
  for (; plain.generation < 300n; plain.step())
    for (const { x, y } of plain.cells()) states.set(`${x},${y}`, 2);
  for (const { x, y } of plain.cells()) states.set(`${x},${y}`, 1);

  // By this clock, every slice of work takes an hour.
  let hours = 0;
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => 3.6e6 * hours++);
  const universe = createUniverse(sceneOf(read('x = 3, y = 3, rule = LifeHistory\n.2A$2A$.A!')));
  if (isExpected) universe.expectSnapshots!();
  while (universe.generation < 300n) universe.advanceTo(300n, () => true);
  const [population, { cells }] = [universe.population(), universe.snapshot()];
  clock.mockRestore();
  expect(new Map(listCells(cells).map(([x, y, state]) => [`${x},${y}`, state]))).toEqual(states);
  expect(population).toBe(plain.population);
  expect(liveCells(cells).population).toBe(plain.population);
});

test('a save does not slow the runs that follow it', () => {
  const game = new Game({ pattern: 'acorn', rule: 'LifeHistory' });
  game.toRle();
  const advance = jest.spyOn(MarkTracker.prototype, 'advanceTo');
  expect(game.run(5206).population).toBe(633n);
  expect(advance).not.toHaveBeenCalled();
  advance.mockRestore();
});

test('identify says that it cannot allow for walls', () => {
  expect(() => new Game({ text: FILE.replace('D', 'F') }).identify()).toThrow('walls');
});

test.each(['rle', 'mc', 'cells'])('a saved .%s with marks, in a tube, still opens', (extension) => {
  const path = join(__dirname, '..', 'fixtures', 'families', `history-in-tube.${extension}`);
  const { world, generation, cells } = sceneOf(read(readFileSync(path)));
  expect([world.rule.name, world.board?.width, world.board?.height, generation]).toEqual([
    'B36/S23History',
    Infinity,
    4,
    13n,
  ]);
  expect(listCells(cells)).toEqual([1, 2, 3, 4, 5, 6].map((state) => [state - 101, 1, state]));
});
