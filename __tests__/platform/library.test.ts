import { readFileSync } from 'node:fs';
import { nameKey } from '../../src/core/text';
import { LIFE_SHAPES, OBJECT_NAMES } from '../../src/formats/object-names';
import { galleryEntries, galleryShelves, searchEntries } from '../../src/platform/gallery';
import { libraryEntries, libraryPath } from '../../src/platform/library';
import { ALIASES } from '../../src/platform/library-aliases';
import { loadPattern } from '../../src/platform/pattern-files';
import { sceneOf } from '../../src/rules/setup';
import { listCells } from '../support/fields';

const names = (query = '') => searchEntries(galleryEntries(), query).map(({ name }) => name);

test('there are at least 60 patterns, each with a name of its own and a description', () => {
  const entries = galleryEntries();
  expect(libraryEntries().length).toBeGreaterThanOrEqual(60);
  expect(new Set(names().map(nameKey)).size).toBe(entries.length);
  expect(entries.filter(({ description }) => !/^.{10,78}$/.test(description))).toEqual([]);
});

test.each([
  ['blinker', '3o!'],
  ['glider', 'bo$2bo$3o!'],
])('%s is %s', (name, body) => {
  expect(readFileSync(libraryPath(name)!, 'utf8').trim().split('\n').at(-1)).toBe(body);
});

test('a search looks at names, then kinds, then descriptions', () => {
  expect(names('glider').slice(0, 3)).toEqual(['glider', 'gosper-glider-gun', 'simkin-glider-gun']);
  expect(names('GUN gosper')).toEqual(['gosper-glider-gun']);
  expect(names('still life')).toContain('beehive');
  expect(names('lwss')).toEqual(['lightweight-spaceship']);
  expect(names('meadow')[0]).toBe('meadow');
  expect(names('fire')[0]).toBe('forest-fire');
  expect(names('B36/S23')[0]).toBe('highlife');
  expect(names('zzz')).toEqual([]);
});

test('a dozen favourites come first, then ecosystems and rules', () => {
  const shelves = galleryShelves();
  expect(shelves.slice(0, 3).map(({ title }) => title)).toEqual([
    'Favourites',
    'Ecosystems',
    'Rules',
  ]);
  expect(shelves[0].entries).toHaveLength(12);
});

test('every name in the gallery opens as a world with cells', () => {
  const isEmpty = (name: string) => sceneOf(loadPattern(name)).cells.population === 0n;
  expect(names().filter(isEmpty)).toEqual([]);
});

test('every object that has a name opens by it, and is the first that a search finds', () => {
  const entries = galleryEntries();
  const periodic = Object.values(OBJECT_NAMES).flatMap(Object.values);
  for (const title of [...periodic, ...Object.keys(LIFE_SHAPES)]) {
    const found = [loadPattern(title).notes.name!, searchEntries(entries, title)[0].title];
    expect(found.map(nameKey)).toEqual([nameKey(title), nameKey(title)]);
  }
});

test('an object without a file has its cells and its rule', () => {
  expect(listCells(loadPattern('Bi-block').cells)).toEqual(listCells(loadPattern('xs8_rr').cells));
  expect(loadPattern('t-tetromino').cells.population).toBe(4n);
  expect(loadPattern('moon').rule?.name).toBe('B2/S');
});

test('each alias opens its pattern, and is the first that a search finds', () => {
  for (const [name, aliases] of Object.entries(ALIASES))
    for (const alias of aliases)
      expect([loadPattern(alias).notes, names(alias)[0]]).toEqual([loadPattern(name).notes, name]);
});

test('a path is never taken for a name', () => {
  for (const path of ['./paperclip', 'guns/lwss'])
    expect(() => loadPattern(path)).toThrow(/no such/);
});
