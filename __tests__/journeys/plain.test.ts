import { readFileSync } from 'node:fs';
import { Journey } from '../support/journey';

test.each([
  ['savepattern 0 0 3 1 FILE plain', '.O..\n....\n'],
  ['savescreen FILE --format plain', '.O...\n.....\n.....\n'],
])(':%s writes the rows alone', (line, rows) => {
  const journey = new Journey().run('killall', 'size 5x3', 'bringtolife 1 0');
  journey.run(line.replace('FILE', journey.path('my start.txt')));
  expect(readFileSync(journey.path('my start.txt'), 'utf8')).toBe(rows);
});

test('a seed that nobody gave is saved only once chance can use it', () => {
  const journey = new Journey({ source: 'glider' });
  const saved = (name: string) =>
    readFileSync(journey.run(`savescreen ${journey.path(name)}`).path(name), 'utf8');
  expect(saved('life.rle')).not.toContain('Seed');
  journey.run('rule Livestock');
  expect(saved('farm.rle')).toContain('Seed=');
});
