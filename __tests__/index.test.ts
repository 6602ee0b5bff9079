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

test('the declarations stand alone, and export only the public names', () => {
  const [index, types, batch, place] = ['index', 'api/types', 'api/batch', 'api/place'].map(
    (name) => readFileSync(join(ROOT, 'dist', `${name}.d.ts`), 'utf8'),
  );
  expect(index.match(/(?<=from ').*(?=')/g)).toEqual(['./api/types', './api/batch', './api/place']);
  expect(place.match(/(?<=from ').*(?=')/g)).toEqual(['./types']);
  expect(types + batch).not.toMatch(/^import\b/m);
  expect(index.match(/^export .*/gm)).toEqual([
    "export * from './api/batch';",
    "export * from './api/place';",
    'export type { GameOptions };',
    'export declare class Game {',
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
  [{ text: GLIDER, pattern: 'glider' }, /not both/],
  [{ text: GLIDER, random: true }, /random/],
])('%j is refused', (options, cause) => expect(() => new Game(options)).toThrow(cause));

describe('building', () => {
  const glider = () => new Game({ pattern: 'xq4_153' });

  test('cells come in reading order', () => {
    expect([...new Game({ rule: 'Livestock', text: '.S\nWF', edges: 'dead' }).cells()]).toEqual([
      { x: 1n, y: 0n, cell: 'S' },
      { x: 0n, y: 1n, cell: 'W' },
      { x: 1n, y: 1n, cell: 'F' },
    ]);
  });

  test.each(['Life', 'Pasture'])('a clone of %s goes its own way, and the same way', (rule) => {
    const game = new Game({ rule, random: true, seed: 3 }).run(5);
    const copy = game.clone().run(20);
    expect(game.generation).toBe(5n);
    expect(copy.toRle()).toBe(game.run(20).toRle());
  });

  test.each([
    ['rotate-right', '..O\nO.O\n.OO'],
    ['rotate-left', 'OO.\nO.O\nO..'],
    ['flip-across', 'OOO\nO..\n.O.'],
    ['flip-over', '.O.\n..O\nOOO'],
  ] as const)('%s', (how, picture) => expect(glider().transform(how).toString()).toBe(picture));

  test('what is turned stays on its board, or is refused', () => {
    const game = new Game({ text: '...\n...\nOOO', edges: 'dead' });
    expect(game.transform('rotate-left').toString()).toBe('O..\nO..\nO..');
    const row = new Game({ text: 'OOO', edges: 'dead' });
    expect(() => row.transform('rotate-left')).toThrow(/does not fit/);
  });

  test("a paste lands by its box's top-left, in its mode", () => {
    const game = new Game({ edges: 'infinite' }).paste(glider().run(40), -7, 9n);
    expect(game.bounds).toEqual({ x: -7n, y: 9n, width: 3n, height: 3n });
    expect(game.paste(glider(), -7, 9, 'xor').population).toBe(0n);
    expect(() => game.paste(glider(), 0, 0, 'nor' as 'or')).toThrow(/mode must be/);
    expect(() => game.paste(new Game({ rule: 'Livestock', text: 'SW' }), 0, 0)).toThrow(/lacks/);
  });

  test('studies give what the JSON has, and leave the game where it is', () => {
    const game = new Game({ pattern: 'diehard' });
    expect(game.identify()).toStrictEqual({ kind: 'dies', generation: '130', name: 'diehard' });
    expect(game.census()).toStrictEqual({ generation: '0', objects: [], unsettled: 7 });
  });

  test.each([{}, { width: 30, height: 30 }])('many games at once stay apart in %j', (board) => {
    const games = Array.from(
      { length: 30 },
      (_, seed) => new Game({ pattern: 'glider', seed, ...board }),
    );
    const { x } = games[0].bounds!;
    for (let round = 0; round < 2; round++) games.forEach((game, i) => game.run(4 * (i % 5)));
    games.forEach((game, i) => {
      expect([game.seed, game.generation, game.bounds!.x]).toEqual([
        i,
        BigInt(8 * (i % 5)),
        x + BigInt(2 * (i % 5)),
      ]);
    });
  });
});

test('a bad call changes nothing', () => {
  const game = new Game({ text: 'OO\nOO', edges: 'dead' });
  expect(() => game.set(2, 0, 'O')).toThrow(/off the 2x2 board/);
  expect(() => game.set(0, 0, 'S')).toThrow(/\. or O/);
  expect(() => game.get(0.5, 0)).toThrow(/whole number/);
  expect(() => game.run(-1)).toThrow(/not a count/);
  expect([game.toString(), game.generation]).toEqual(['OO\nOO', 0n]);
});

test('a rule may carry its board, so a tube can be opened', () => {
  const tube = new Game({ rule: 'B3/S23:T0,8', pattern: 'glider' });
  const { x, y } = tube.bounds!;
  expect([tube.rule, tube.edges, tube.size]).toEqual(['B3/S23', 'wrap', { width: 0, height: 8 }]);
  expect(tube.run(32).bounds).toMatchObject({ x: x + 8n, y });
  expect(new Game({ rule: 'Life:P9,0' }).size).toEqual({ width: 9, height: 0 });
  const resized = new Game({ rule: 'Life:P9,7', width: 5, height: 4 });
  expect([resized.edges, resized.size]).toEqual(['dead', { width: 5, height: 4 }]);
});

test('marks never keep a pattern off a board that holds its live cells', () => {
  const text = 'x = 12, y = 9, rule = LifeHistory\n4B$.A$2.A$3A2B3.D5$11.B!';
  const game = new Game({ text, width: 5, height: 3 });
  expect(game.toString()).toBe('..O..\n...O.\n.OOO.');
  expect(game.toRle()).toContain('2.A$3.A$.3AB!');
  expect(() => new Game({ text, width: 2, height: 3 })).toThrow('the 3x3 pattern does not fit');
});

describe('under a History rule', () => {
  const marked = (rows: string) => new Game({ text: `x = 0, y = 0, rule = LifeHistory\n${rows}!` });
  const rowsOf = (game: Game) => game.toRle().trim().split('\n').at(-1);

  test.each([
    ['or', '3AB!'],
    ['xor', '2AB!'],
    ['and', 'A.B!'],
    ['copy', 'ABAB!'],
  ] as const)('a paste by %s takes no mark for a cell', (mode, rows) => {
    expect(rowsOf(marked('2AB').paste(marked('ABAB'), 0, 0, mode))).toBe(rows);
  });

  test('a paste and a turn go by the box of the live cells', () => {
    const trailing = marked('3B$2.2A$2.A');
    expect(marked('').paste(trailing, 7, 9).bounds).toMatchObject({ x: 7n, y: 9n });
    expect(trailing.transform('flip-over').bounds).toMatchObject({ x: 2n, y: 1n });
    expect(rowsOf(trailing)).toBe('2.A$2.2A$3B!');
  });
});
