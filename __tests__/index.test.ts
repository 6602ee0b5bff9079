import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game, type GameOptions } from '../src';
import { GLIDER, ROOT } from './support/command-line';

describe('docs/library.md', () => {
  const page = readFileSync(join(ROOT, 'docs', 'library.md'), 'utf8');
  const examples = [...page.matchAll(/```js\n([^`]*)```\s+```text\n([^`]*)```/g)];

  test('every example is followed by what it prints', () => {
    expect(examples).toHaveLength(page.split('```js').length - 1);
  });

  // Inside the package its own name resolves through `exports`, as it does for a user.
  test.each(examples.map(([, code, printed], index) => [index + 1, code, printed] as const))(
    'example %i prints what the page says',
    (_, code, printed) => {
      const type = code.includes('require(') ? 'commonjs' : 'module';
      const args = [`--input-type=${type}`, '-e', code];
      expect(execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' })).toBe(printed);
    },
  );
});

test('the declarations stand alone, and export only the game and its options', () => {
  const declarations = readFileSync(join(ROOT, 'dist', 'index.d.ts'), 'utf8');
  expect(declarations).not.toMatch(/\bimport\b/);
  expect(declarations.match(/(?<=^export (declare class|\w+) )(?!class)\w+/gm)).toEqual([
    'GameOptions',
    'Game',
  ]);
});

test('a new game is an empty circular board of Life', () => {
  const { rule, edges, size, generation, population, bounds } = new Game();
  expect([rule, edges, size]).toEqual(['B3/S23', 'wrap', { width: 80, height: 40 }]);
  expect([generation, population, bounds]).toEqual([0n, 0n, null]);
});

test.each(['Life', 'Livestock'])(
  'cells of %s are set, replaced and cleared on the plane',
  (rule) => {
    const game = new Game({ rule, edges: 'infinite' });
    for (const cell of rule === 'Life' ? 'O.' : 'SFW.') {
      expect(game.set(-70, 9n, cell).get(-70n, 9)).toBe(cell);
      expect(game.population).toBe(cell === '.' ? 0n : 1n);
    }
    expect(game.toString()).toBe('');
  },
);

test('a glider circles a 20x20 board in 80 generations', () => {
  const game = new Game({ text: GLIDER, width: 20, height: 20 });
  const start = game.toString();
  expect(game.run(79).toString()).not.toBe(start);
  expect(game.step().toString()).toBe(start);
  expect(game.counts()).toEqual({ alive: 5n });
});

test('a density decides how full a random start is', () => {
  expect(new Game({ width: 6, height: 5, random: 1 }).population).toBe(30n);
  expect(new Game({ random: 0 }).population).toBe(0n);
});

test.each<[GameOptions, RegExp]>([
  [{ width: 5 }, /both/],
  [{ width: 0, height: 5 }, /width/],
  [{ width: 5, height: 1.5 }, /height/],
  [{ width: 1e6, height: 1e6 }, /limit/],
  [{ random: 37 }, /density/],
  [{ seed: -1 }, /seed/],
  [{ memory: 5000 }, /4096/],
  [{ rule: 'Lifestock' }, /did you mean Livestock/],
  [{ text: GLIDER, random: true }, /random/],
])('%j is refused', (options, cause) => expect(() => new Game(options)).toThrow(cause));

test('a bad call changes nothing', () => {
  const game = new Game({ text: 'OO\nOO', edges: 'dead' });
  expect(() => game.set(2, 0, 'O')).toThrow(/off the 2x2 board/);
  expect(() => game.set(0, 0, 'S')).toThrow(/\. or O/);
  expect(() => game.get(0.5, 0)).toThrow(/whole number/);
  expect(() => game.run(-1)).toThrow(/not a count/);
  expect([game.toString(), game.generation]).toEqual(['OO\nOO', 0n]);
});
