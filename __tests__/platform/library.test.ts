import { readFileSync } from 'node:fs';
import { nameKey } from '../../src/core/text';
import { searchLibrary } from '../../src/platform/library';

const names = (query?: string) => searchLibrary(query).map(({ name }) => name);

test('there are at least 60 patterns, each with a name of its own and a description', () => {
  const entries = searchLibrary();
  expect(entries.length).toBeGreaterThanOrEqual(60);
  expect(new Set(names().map(nameKey)).size).toBe(entries.length);
  expect(entries.filter(({ description }) => !/^.{10,78}$/.test(description))).toEqual([]);
});

test.each([
  ['blinker', '3o!'],
  ['glider', 'bo$2bo$3o!'],
])('%s is %s', (name, body) => {
  expect(readFileSync(searchLibrary(name)[0].path, 'utf8').trim().split('\n').at(-1)).toBe(body);
});

test('a search looks at names, then kinds, then descriptions', () => {
  expect(names('glider').slice(0, 3)).toEqual(['glider', 'gosper-glider-gun', 'simkin-glider-gun']);
  expect(names('GUN gosper')).toEqual(['gosper-glider-gun']);
  expect(names('still life')).toContain('beehive');
  expect(names('lwss')).toEqual(['lightweight-spaceship']);
  expect(names('zzz')).toEqual([]);
});
