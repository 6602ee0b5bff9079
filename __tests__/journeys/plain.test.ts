import { readFileSync } from 'node:fs';
import { Journey } from '../support/journey';

test.each([
  ['savepattern 0 0 3 1 FILE plain', '.O..\n....\n'],
  ['savescreen FILE --format plain', '.O...\n.....\n.....\n'],
])(':%s writes the rows alone', async (line, rows) => {
  const journey = await Journey.start().run('killall', 'size 5x3', 'bringtolife 1 0');
  await journey.run(line.replace('FILE', journey.path('my start.txt')));
  expect(readFileSync(journey.path('my start.txt'), 'utf8')).toBe(rows);
});

test('a seed that nobody gave is saved only once chance can use it', async () => {
  const journey = await Journey.start({ source: 'glider' });
  const saved = async (name: string) =>
    readFileSync((await journey.run(`savescreen ${journey.path(name)}`)).path(name), 'utf8');
  expect(await saved('life.rle')).not.toContain('Seed');
  await journey.run('rule Livestock');
  expect(await saved('farm.rle')).toContain('Seed=');
});
