import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { check, Game, search, sweep } from '../../src';
import { threadLimit } from '../../src/runtime/threads';
import { ROOT, workplace } from '../support/command-line';

const { folder, lifeboard, json, write, read } = workplace();

const rowsOf = (csv: string) => {
  const [names, ...rows] = csv
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(names.map((name, n) => [name, Number(row[n])])));
};

describe('sweep', () => {
  const meadow = { rule: 'Meadow', runs: 2, generations: 10, every: 5n, seed: 7 };

  test('gives the rows and files of the command line', async () => {
    const { stdout } = lifeboard(
      'sweep --rule Meadow --runs 2 -n 10 --every 5 --seed 7 --size 20x10 --vary hunt=0.2,0.3 --plot a.svg',
    );
    const rows = await sweep({
      ...meadow,
      size: { width: 20, height: 10 },
      vary: { hunt: [0.2, 0.3] },
      csv: join(folder, 'b.csv'),
      plot: join(folder, 'b.svg'),
    });
    expect(rows).toHaveLength(2 * 2 * 3);
    expect(rows).toEqual(rowsOf(stdout));
    expect([read('b.csv'), read('b.svg')]).toEqual([stdout, read('a.svg')]);
    expect(await sweep({ ...meadow, size: '20x10', vary: 'hunt=0.2:0.3:0.1' })).toEqual(rows);
  });

  test('keeps a count exact from 2^53 up', async () => {
    const generations = 2n ** 60n + 1n;
    const options = { rule: 'B/S', edges: 'infinite', size: '4x4', generations };
    expect(await sweep(options)).toMatchObject([{ generation: generations, population: 0 }]);
  });

  test('stops when it is aborted', async () => {
    const signal = AbortSignal.timeout(200);
    await expect(sweep({ rule: 'Meadow', generations: 1e12, signal })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
  });

  test.each([
    [{ run: 2 }, /no option "run".*runs/],
    [{ runs: 0 }, /^runs: give at least 1/],
    [{ runs: [1, 2] }, /^runs: give text or a number/],
    [{ vary: { hunt: [] } }, /^vary: /],
    [{ generations: undefined }, /^generations: /],
    [{ set: { hunt: 0.1 }, vary: new Map([['hunt', [0.2]]]) }, /hunt has both/],
  ])('refuses %o', async (options, message) => {
    await expect(sweep({ ...meadow, ...options } as never)).rejects.toThrow(message);
  });
});

describe('search', () => {
  test('gives the haul and the file of the command line', async () => {
    const printed = json('search --root k_a --soups 60 --symmetry D2_+1 --shard 2/3 --out a.json');
    const out = join(folder, 'b.json');
    const haul = await search({ root: 'k_a', soups: 60, symmetry: 'D2_+1', shard: '2/3', out });
    expect(haul.soups).toBe(20);
    expect(haul).toEqual(printed);
    expect(read('b.json')).toBe(read('a.json'));
  });

  test('saves its haul when it is aborted, and does not start if it already is', async () => {
    const out = join(folder, 'stopped.json');
    await expect(search({ out, signal: AbortSignal.abort('early') })).rejects.toBe('early');
    expect(existsSync(out)).toBe(false);
    const controller = new AbortController();
    const searching = search({ root: 'k_b', out, signal: controller.signal });
    controller.abort('late');
    await expect(searching).rejects.toBe('late');
    expect(JSON.parse(read('stopped.json')).root).toBe('k_b');
  });
});

describe('check', () => {
  const across = '.....\n.....\n.OOO.\n.....\n.....\n';
  const upright = '.....\n..O..\n..O..\n..O..\n.....\n';

  test.each([
    [`${across}\n${upright}\n${across}`, { ok: true }],
    [`${across}\n${upright}\n${upright}`, { ok: false, step: 2 }],
    ['Segmentation fault\n', { error: expect.any(String) }],
  ])('gives the JSON of the command line (%#)', async (text, expected) => {
    const result = await check({ text, edges: 'dead', steps: 2, show: true });
    expect(result).toMatchObject(expected);
    expect(result).toEqual(json('check - --edges dead --steps 2 --show', text));
  });

  test('needs its text', async () => {
    await expect(check({} as never)).rejects.toThrow(/^text: /);
  });
});

test('a call leaves the thread limit and the rule folders as they were', async () => {
  mkdirSync(join(folder, 'rules'));
  write(
    'rules/Frozen.rule',
    '@RULE Frozen\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n1,1,1,1,1,0\n',
  );
  const limit = threadLimit();
  const rules = join(folder, 'rules');
  expect(await sweep({ rule: 'Frozen', rules, generations: 1, threads: limit + 1 })).toHaveLength(
    1,
  );
  expect(threadLimit()).toBe(limit);
  expect(() => new Game({ rule: 'Frozen' })).toThrow(/Frozen/);
});

test('nothing is printed, and the program ends by itself', () => {
  const code = `import { search, sweep } from 'lifeboard';
    await sweep({ rule: 'Meadow', generations: 1, vary: { hunt: '0.1:0.25:0.1' }, csv: '-' });
    await search({ soups: 2, out: '-' });`;
  const args = ['--input-type=module', '-e', code];
  expect(spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
    stderr: '',
  });
});
