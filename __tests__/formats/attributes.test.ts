// The ages, numbers and ground of a model with creatures survive edits, files and changes of model.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '../../src';
import type { Board } from '../../src/core/board';
import type { Cells } from '../../src/core/cells/cells';
import { cropped, reoriented, singleCell, TRANSFORMS } from '../../src/core/cells/operations';
import { pasteEdit } from '../../src/core/cells/paste';
import { ORIGIN, point, rectAt, rectOf } from '../../src/core/geometry';
import { NO_NOTES } from '../../src/core/pattern';
import type { Universe } from '../../src/core/universe';
import { cellsWithin } from '../../src/dashboard/world/editing/areas';
import { createUniverse } from '../../src/engines/registry';
import { readPattern } from '../../src/formats/read';
import { formatWarnings, writeClipping, writeScene } from '../../src/formats/write';
import { formatResumeFile, readResumeFile } from '../../src/platform/resume-file';
import type { Model } from '../../src/rules/model/model';
import { sceneOf } from '../../src/rules/setup';
import { workplace } from '../support/command-line';
import { modelOf, placesOf, started } from '../support/creatures';

const SIZE = { width: 24, height: 16 };
const FIXTURES = join(__dirname, '..', 'fixtures', 'models');
const { folder, lifeboard, write } = workplace();

const meadow = () => started('WolfSheep', { size: SIZE }, 5);
const sceneFrom = (universe: Universe) => ({
  ...universe.snapshot(),
  world: universe.world,
  notes: NO_NOTES,
});
const opened = (text: string, rule?: Model) =>
  createUniverse(sceneOf(readPattern(Buffer.from(text), { rule })));
const rleOf = (universe: Universe) => [...writeScene(sceneFrom(universe), 'rle')].join('');

/** A function that gives all there is to know of the cell at a position. */
function reader(cells: Cells, model = modelOf('WolfSheep')) {
  const places = placesOf(cells, model, SIZE);
  return (x: number, y: number) => {
    const { top, ground } = places[y * SIZE.width + x];
    return { top, ground };
  };
}
const square = <Item>(width: number, height: number, make: (x: number, y: number) => Item) =>
  Array.from({ length: width * height }, (_, n) => make(n % width, Math.floor(n / width)));

test.each(['WolfSheep', 'WaTor', 'Schelling', 'Outbreak', 'Hunt', 'Wildfire'])(
  '%s carries on exactly from an RLE',
  (name) => {
    const universe = started(name, { size: SIZE }, 7);
    const copy = opened(rleOf(universe));
    for (const one of [universe, copy]) one.advanceTo(20n, () => false);
    expect(rleOf(copy)).toBe(rleOf(universe));
    expect(copy.fingerprint()).toBe(universe.fingerprint());
  },
);

test('a resume file keeps the ages of a two-state model on the plane', () => {
  const model =
    "name: Brief\nstates: [{name: empty, symbol: '.'}, {name: on, symbol: o, age: [0, 9]}]\nrules: [{from: on, to: empty, if: age > 9}]\n";
  const universe = started(model, { size: SIZE, edges: null }, 2);
  const state = { scene: sceneFrom(universe), cursor: ORIGIN, view: { centre: ORIGIN, zoom: 0 } };
  write('resume.txt', [...formatResumeFile(state)].join(''));
  expect(createUniverse(readResumeFile(join(folder, 'resume.txt')).scene).fingerprint()).toBe(
    universe.fingerprint(),
  );
});

test('a stored RLE opens with its ages, numbers and ground', () => {
  const { cells, rule } = readPattern(readFileSync(join(FIXTURES, 'creatures.rle')));
  expect(
    placesOf(cells, rule as Model, { width: 3, height: 1 }).map(({ top, ground }) => [
      top,
      ground?.state,
      ground?.age,
    ]),
  ).toEqual([
    [{ state: 'snails', age: 7, has: { food: -3 } }, 'moss', 6],
    [{ state: 'empty', age: -1, has: {} }, 'moss', 6],
    [{ state: 'empty', age: -1, has: {} }, 'moss', 6],
  ]);
});

test('a damaged layer is refused', () => {
  const rle = rleOf(meadow());
  expect(() => opened(rle.replace(/#CLifeboard-data .*\n/, ''))).toThrow(
    /the layer "age" is damaged/,
  );
  expect(() => opened(rle.replace('age 0,0 24x16', 'age 0,0 99999x99999'))).toThrow(
    /line \d+.* is damaged/,
  );
});

test.each(['cells', 'mc', 'plain'] as const)('the %s format says what it leaves out', (format) => {
  expect(formatWarnings(sceneFrom(meadow()), format)).toEqual([
    expect.stringMatching(/ages, numbers and the ground.*\.rle keeps everything/),
  ]);
  expect(formatWarnings(sceneFrom(meadow()), 'rle')).toEqual([]);
});

test('a piece that is copied across the edges, saved, turned and pasted across them keeps everything', () => {
  const universe = meadow();
  const { rule, board } = universe.world;
  const before = reader(universe.snapshot().cells);
  const frame = rectAt(point(20, 13), 7, 5);
  const cells = cellsWithin(universe.snapshot().cells, frame, board);
  const copied = readPattern(
    Buffer.from([...writeClipping({ cells, frame, rule }, 'rle')].join('')),
  );
  const turned = reoriented(
    copied.cells.moved(point(22, 2)),
    rectAt(point(22, 2), 7, 5),
    TRANSFORMS['rotate-right'],
  );
  universe.edit(pasteEdit(turned, 'copy', universe.world, () => universe.snapshot().cells));
  const after = reader(universe.snapshot().cells);
  expect(square(7, 5, (x, y) => after((22 + 4 - y) % 24, 2 + x))).toEqual(
    square(7, 5, (x, y) => before((20 + x) % 24, (13 + y) % 16)),
  );
  expect(after(10, 10)).toEqual(before(10, 10));
});

test('the cells that a paste in xor mode leaves keep their numbers', () => {
  const universe = started('WaTor', { size: SIZE }, 3);
  const { cells } = universe.snapshot();
  const before = reader(cells, modelOf('WaTor'));
  const piece = cropped(cells, rectAt(ORIGIN, 8, 8)).moved(point(10, 0));
  universe.edit(
    pasteEdit(
      { cells: piece, frame: rectAt(point(10, 0), 8, 8) },
      'xor',
      universe.world,
      () => cells,
    ),
  );
  const after = reader(universe.snapshot().cells, modelOf('WaTor'));
  const expected = square(8, 8, (x, y) => {
    const present = [before(x, y).top, before(x + 10, y).top].filter(
      ({ state }) => state !== 'water',
    );
    return present.length === 1 ? present[0] : { state: 'water', age: -1, has: {} };
  });
  expect(square(8, 8, (x, y) => after(x + 10, y).top)).toEqual(expected);
});

test('drawing changes one layer, and a new creature has its starting numbers', () => {
  const universe = started('WolfSheep', { size: SIZE, random: undefined });
  const [wolves, dirt, grass] = [2, 3, 4];
  const draw = (state: number) => {
    universe.edit({ add: singleCell(point(3, 3), state) });
    const { top, ground } = reader(universe.snapshot().cells)(3, 3);
    return [top.state, ground?.state, top.has.energy >= 0 && top.has.energy <= 39];
  };
  expect([grass, wolves, dirt].map(draw)).toEqual([
    ['empty', 'grass', false],
    ['wolves', 'grass', true],
    ['wolves', 'dirt', true],
  ]);
  universe.edit({ erase: [rectOf(universe.world.board as Board)] });
  expect(universe.counts()).toEqual([0n, 0n, 24n * 16n, 0n]);
});

test('under an edited model, numbers and ground follow their names', () => {
  const universe = meadow();
  const edited = modelOf(
    modelOf('WolfSheep')
      .text.replace('  - name: sheep', '  - { name: rocks, symbol: r }\n  - name: sheep')
      .replace('has: { energy: [0, 7] }', 'has: { wool: 5, energy: [0, 7] }'),
  );
  const before = reader(universe.snapshot().cells);
  const after = reader(opened(rleOf(universe), edited).snapshot().cells, edited);
  const withWool = ({ top, ground }: ReturnType<typeof before>) => ({
    ground,
    top: top.state === 'sheep' ? { ...top, has: { ...top.has, wool: 5 } } : top,
  });
  expect(square(24, 16, after)).toEqual(square(24, 16, before).map(withWool));
});

test('an engine takes over only the models that it can run', () => {
  const plain = started('Meadow');
  const aged = modelOf(modelOf('Meadow').text.replace('if: sheep = 0', 'if: age > 3'));
  expect(plain.switchTo?.({ ...plain.world, rule: aged })).toBe(false);
});

test('the library lists creatures without ground, and flips the two together', () => {
  const game = new Game({ text: rleOf(meadow()) });
  expect([...game.cells()]).toHaveLength(Number(game.population));
  const before = reader(opened(game.toRle()).snapshot().cells);
  game.transform('flip-across');
  const after = reader(opened(game.toRle()).snapshot().cells);
  expect(square(24, 16, after)).toEqual(square(24, 16, (x, y) => before(23 - x, y)));
});

test.each([
  ['identify meadow.rle', /identify looks for shapes that repeat.* turns, numbers and ground/],
  ['census meadow.rle', /a census looks for shapes that repeat/],
  ['check --rule Schelling town.txt', /take turns in a random order/],
])('%s says why it makes no sense', (line, reason) => {
  write('meadow.rle', rleOf(meadow()));
  write('town.txt', 'RB.\nBR.\n...\n\nRB.\nB.R\n...\n');
  const { status, stdout, stderr } = lifeboard(line);
  expect(stdout + stderr).toMatch(reason);
  expect(status).not.toBe(0);
});
