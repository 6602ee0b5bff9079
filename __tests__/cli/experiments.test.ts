// A model's `world`, `stop` and `measures`, and the sweeps that report them.
import { Game } from '../../src';
import { refusal, workplace } from '../support/command-line';

const { lifeboard, json, read, write } = workplace();

/** Fire moves one cell along a row of trees in each step. */
const FUSE = `name: Fuse
world: { size: 9x3, edges: dead }
parameters: { spread: 1 }
states:
  - { name: bare, symbol: '.' }
  - { name: trees, symbol: T, start: 0.5 }
  - { name: fire, symbol: F, start: 0.1 }
  - { name: ash, symbol: a }
rules:
  - { from: trees, to: fire, if: fire >= 1, chance: spread }
  - { from: fire, to: ash }
stop: fire = 0
measures:
  most: { peak: trees }
  standing: { mean: trees, after: 1 }
  burned: { share: ash, of: [ash, trees] }
  similar: { average: alike }
`;
const ROW = 'FTTT.T.\n';
/** The trees number 4, 3, 2, 1 and 1, and the fire is out after the fourth step. */
const ROW_MEASURES = { most: 4, standing: 4 / 3, burned: 0.8, similar: 1 };

const recordsOf = (csv: string) => {
  const [header, ...rows] = csv
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(header.map((name, n) => [name, row[n]])));
};

beforeAll(() => {
  write('fuse.yaml', FUSE);
  write('row.txt', ROW);
});

describe('a model with an experiment', () => {
  test('stops a run, and reports its measures', () => {
    const result = json('run row.txt --rule fuse.yaml -n 1e9 --csv row.csv --every 3');
    expect(result).toMatchObject({ generation: '4', edges: 'dead', measures: ROW_MEASURES });
    expect(recordsOf(read('row.csv')).map(({ generation }) => generation)).toEqual(['0', '3', '4']);
  });

  test('does so in the library, and in a clone', () => {
    const game = new Game({ model: FUSE, text: ROW });
    expect(game.measures()).toMatchObject({ most: 4, standing: null, burned: 0 });
    const clone = game.run(2).clone();
    expect(game.stopped).toBe(false);
    for (const one of [game.run(100), clone.step().run(100)])
      expect([one.generation, one.stopped, one.measures()]).toEqual([4n, true, ROW_MEASURES]);
  });

  test.each([
    ['still', 5n],
    ['trees <= 2 and ash > 0', 2n],
    ['fire > 5 or ash = 3', 3n],
    ['bare = 2', 1n],
    ['population > 5', 100n],
  ])('"stop: %s" ends at generation %d', (stop, generation) => {
    const model = FUSE.replace('stop: fire = 0', `stop: ${stop}`);
    expect(new Game({ model, text: ROW }).run(100).generation).toBe(generation);
  });

  test('averages alike over the occupied cells, across joined edges', () => {
    const similar = (edges: string) =>
      new Game({ model: FUSE, text: '.....\nTTF.F\n.....', edges }).measures().similar;
    expect(similar('dead')).toBeCloseTo((1 + 1 / 2 + 0 + 1) / 4);
    expect(similar('wrap')).toBeCloseTo((1 / 2 + 1 / 2 + 0 + 0) / 4);
  });

  test.each([
    [{}, { width: 9, height: 3 }, 'dead'],
    [{ width: 5, height: 6 }, { width: 5, height: 6 }, 'dead'],
    [{ edges: 'wrap' }, { width: 9, height: 3 }, 'wrap'],
    [{ text: 'x = 2, y = 1\nAB!' }, { width: 9, height: 3 }, 'dead'],
    [{ text: ROW }, { width: 7, height: 1 }, 'dead'],
    [{ text: 'x = 2, y = 1, rule = Fuse:T4,4\nAB!' }, { width: 4, height: 4 }, 'wrap'],
    [{ edges: 'infinite', random: true }, null, 'infinite'],
  ])('with %j has the right board, and keeps it when saved', (options, size, edges) => {
    const game = new Game({ model: FUSE, ...options });
    for (const one of [game, new Game({ text: game.toRle() })])
      expect([one.size, one.edges]).toEqual([size, edges]);
  });

  test.each([
    ['9x3', '9', /line 2: "9" is not a size; write/],
    ['edges: dead', 'edges: daed', /line 2: .*did you mean "?dead/],
    ['fire = 0', 'fier = 0', /line 12: there is no state "fier"; did you mean "?fire/],
    ['fire = 0', 'fire == 0', /line 12: "==" is not a comparison/],
    ['fire = 0', 'never', /line 12: .*write "still"/],
    ['fire = 0', 'fire > ash', /line 12: .*not with another count/],
    ['most:', 'trees:', /line 14: .*already have such a column/],
    ['most:', 'seed:', /line 14: .*already have such a column/],
    ['most:', '"=1+1":', /line 14: .*cannot be a measure's name/],
    ['peak:', 'peek:', /line 14: .*did you mean "?peak/],
    ['peak: trees', 'peak: trees, after: 3', /line 14: only a mean/],
    [', of: [ash, trees]', '', /line 16: .*add "of:/],
    ['average: alike', 'average: trees', /line 17: .*write "mean: trees"/],
  ])('refuses %s written as %s', (right, wrong, message) => {
    expect(() => new Game({ model: FUSE.replace(right, wrong) })).toThrow(message);
  });
});

test('averages of ages and numbers leave out the cells without them, and ground can end a run', () => {
  const model = `name: Field
world: { size: 4x1, edges: dead }
ground:
  - { name: dirt, symbol: d }
  - { name: grass, symbol: g }
states:
  - { name: empty, symbol: '.' }
  - { name: rocks, symbol: R }
  - { name: goats, symbol: G, has: { energy: 1 }, turn: [{ take: { energy: 2 } }] }
rules:
  - { from: dirt, to: grass, if: age >= 3 }
stop: grass = 4
measures:
  old: { average: age }
  fed: { average: energy }
  bare: { mean: dirt }
`;
  const game = new Game({ model });
  expect(game.measures()).toEqual({ old: null, fed: null, bare: null });
  game.set(0, 0, 'G').step().set(1, 0, 'G').set(2, 0, 'R').run(100);
  expect(game.generation).toBe(3n);
  expect(game.measures()).toEqual({
    old: (3 + 2 + 2) / 3,
    fed: (-5 - 3) / 2,
    bare: (4 + 4 + 0) / 3,
  });
});

describe('a sweep', () => {
  test("of a model's name starts each run at random, as --rule does", () => {
    const line = '--size 9x9 --runs 3 -n 0 --seed 1';
    const { stdout } = lifeboard(`sweep meadow ${line}`);
    expect(recordsOf(stdout)).toHaveLength(3);
    expect(stdout).toBe(lifeboard(`sweep --rule Meadow ${line}`).stdout);
  });

  test("of a saved world with creatures has the rows that run gives with each row's seed", () => {
    lifeboard('run --rule WolfSheep --size 20x20 --random -n 200 --seed 1 --out flock.rle');
    const [, row] = recordsOf(
      lifeboard('sweep flock.rle --vary regrow=20,25 -n 20 --seed 1').stdout,
    );
    const { counts, measures } = json(`run flock.rle --set regrow=25 -n 20 --seed ${row.seed}`);
    expect(row).toMatchObject({ generation: '220', ...counts, flock: `${measures.flock}` });
  });

  test('starts from a pattern, stops with its model, and leaves a missing measure empty', () => {
    const { stdout } = lifeboard('sweep row.txt --rule fuse.yaml --vary spread=0,1 -n 99 --seed 1');
    expect(recordsOf(stdout)).toMatchObject([
      { generation: '1', ash: '1', standing: '', burned: '0.2' },
      { generation: '4', ash: '4', most: '4', burned: '0.8' },
    ]);
  });

  test('runs on from the generation and with the rule of a saved world', () => {
    lifeboard('run row.txt --rule fuse.yaml -n 2 --out saved.rle');
    const rows = recordsOf(lifeboard('sweep saved.rle -n 99 --every 1').stdout);
    expect(rows.map(({ generation, trees }) => `${generation}:${trees}`)).toEqual([
      '2:2',
      '3:1',
      '4:1',
    ]);
  });

  test('varies the density of a random start under Life, as --random does', () => {
    const line = '--size 30x30 -n 4';
    const rows = recordsOf(lifeboard(`sweep ${line} --vary density=0,0.3 --seed 1`).stdout);
    expect(rows[0].population).toBe('0');
    expect(rows[1].population).toBe(
      json(`run ${line} --random 0.3 --seed ${rows[1].seed}`).population,
    );
  });

  test("summarises each combination, with a confidence interval from Student's t", () => {
    const { stdout } = lifeboard(
      'sweep --rule fuse.yaml --vary spread=0.3,1 --runs 5 -n 99 --seed 2 --summary s.csv',
    );
    const burned = recordsOf(stdout)
      .slice(0, 5)
      .map((row) => Number(row.burned));
    const mean = burned.reduce((a, b) => a + b) / 5;
    const deviation = Math.sqrt(burned.reduce((sum, value) => sum + (value - mean) ** 2, 0) / 4);
    const [first, second] = recordsOf(read('s.csv'));
    expect(deviation).toBeGreaterThan(0);
    expect(Object.keys(first).slice(0, 6).join()).toBe(
      'spread,runs,population_mean,population_sd,population_ci95,trees_mean',
    );
    expect([first.runs, second.spread, second.fire_mean]).toEqual(['5', '1', '0']);
    expect(Number(first.burned_mean)).toBeCloseTo(mean, 10);
    expect(Number(first.burned_sd)).toBeCloseTo(deviation, 10);
    expect(Number(first.burned_ci95)).toBeCloseTo((2.776445 * deviation) / Math.sqrt(5), 5);
  });

  test('prints a summary in place of the rows, with no spread for one run', () => {
    const { stdout } = lifeboard('sweep row.txt --rule fuse.yaml -n 99 --summary -');
    expect(recordsOf(stdout)).toMatchObject([
      { runs: '1', ash_mean: '4', ash_sd: '', ash_ci95: '' },
    ]);
  });

  test('plots the measures unless --series chooses, and against time with --every', () => {
    const line = 'sweep --rule fuse.yaml --vary spread=0.5,1 --runs 3 -n 99 --seed 1';
    lifeboard(`${line} --plot measures.svg`);
    lifeboard(`${line} --plot time.svg --every 1 --series fire`);
    for (const label of ['spread', 'Most', 'Burned (%)'])
      expect(read('measures.svg')).toContain(`>${label}<`);
    for (const label of ['Generation', 'Count of fire', 'spread 0.5'])
      expect(read('time.svg')).toContain(`>${label}<`);
    expect(read('time.svg')).not.toContain('Burned');
  });

  test.each([
    ['row.txt --vary density=0.5', /cannot go with a pattern/],
    ['--vary density=0.5,1.5', /density is 1.5/],
    ['--vary density=0.5 --random 0.2', /both --random and --vary/],
    ['--every 1 --plot p.png --series burnde', /--series: .*did you mean "?burned/],
    ['--series fire', /needs --plot/],
    ['--every 1 --vary spread=0:1:0.01 --plot p.png', /limit is 50/],
    ['row.txt --summary row.txt', /--summary/],
  ])('refuses %s', (options, cause) => {
    expect(lifeboard(`sweep --rule fuse.yaml -n 9 ${options}`)).toEqual(refusal(cause));
    expect(read('row.txt')).toBe(ROW);
  });
});
