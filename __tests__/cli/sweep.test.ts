import { once } from 'node:events';
import { refusal, workplace } from '../support/command-line';

const { lifeboard, json, start, read, write } = workplace();

const SWEEP = 'sweep --rule Meadow --size 24x16 -n 30 --seed 5';
const TWO_WAYS = `${SWEEP} --vary hunt=0.1:0.3:0.1 --vary graze=0.2,0.4 --runs 2`;
const rowsOf = (csv: string) =>
  csv
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));

let whole: string;
beforeAll(() => void (whole = lifeboard(TWO_WAYS).stdout));

test('has a row for each run of each setting, each with a seed of its own', () => {
  const [header, ...rows] = rowsOf(whole);
  expect(header.join()).toBe('hunt,graze,run,seed,generation,population,grass,sheep,wolves');
  expect(rows.map((row) => row.slice(0, 3).join(' '))).toEqual(
    ['0.1', '0.2', '0.3'].flatMap((hunt) =>
      ['0.2 1', '0.2 2', '0.4 1', '0.4 2'].map((rest) => `${hunt} ${rest}`),
    ),
  );
  expect(new Set(rows.map((row) => row[3])).size).toBe(12);
});

test("run with a row's parameters and seed gives that row", () => {
  const [hunt, graze, , seed, ...figures] = rowsOf(whole)[7];
  const settings = `--set hunt=${hunt} --set graze=${graze} --seed ${seed}`;
  const { generation, population, counts } = json(
    `run --rule Meadow --size 24x16 -n 30 ${settings}`,
  );
  expect([generation, population, counts.grass, counts.sheep, counts.wolves]).toEqual(figures);
});

test('neither threads nor shards change a row', () => {
  expect(lifeboard(`${TWO_WAYS} --threads 1`).stdout).toBe(whole);
  const [header, ...rows] = rowsOf(whole);
  const shards = [1, 2, 3, 4, 5].map((n) => rowsOf(lifeboard(`${TWO_WAYS} --shard ${n}/5`).stdout));
  expect(shards.map(([first]) => first)).toEqual(shards.map(() => header));
  expect(shards.flatMap((shard) => shard.slice(1))).toEqual(rows);
});

test.each([
  [10, ['0', '10', '20', '30']],
  [12, ['0', '12', '24', '30']],
  [50, ['0', '30']],
])('--every %i gives a row every so many generations, and one for the last', (every, expected) => {
  const rows = rowsOf(lifeboard(`${SWEEP} --every ${every}`).stdout);
  expect(rows.map((row) => row[2])).toEqual(['generation', ...expected]);
});

test('a seed that was chosen is shown, and repeats the sweep', () => {
  const line = 'sweep --rule Meadow --size 9x9 -n 5 --runs 2';
  const { stdout, stderr } = lifeboard(line);
  expect(lifeboard(`${line} ${/--seed \d+/.exec(stderr)?.[0]}`).stdout).toBe(stdout);
});

test('--plot draws against one parameter, or two', () => {
  lifeboard(`${SWEEP} --vary hunt=0.1,0.3 --runs 3 --plot one.svg`);
  lifeboard(`${TWO_WAYS} --plot two.svg`);
  expect(read('one.svg')).toMatch(/Mean of 3 runs.*standard deviation.*24x16 wrap · seed 5/s);
  for (const label of ['hunt', 'graze', 'Wolves']) expect(read('two.svg')).toContain(`>${label}<`);
});

test('Ctrl-C keeps the rows so far, and they are whole', async () => {
  const sweep = start(`${SWEEP} --runs 1000000`);
  let [output, errors] = ['', ''];
  sweep.stderr.on('data', (text) => (errors += text));
  sweep.stdout.on('data', (text) => (output += text));
  while (rowsOf(output).length < 3) await once(sweep.stdout, 'data');
  sweep.kill('SIGINT');
  await once(sweep, 'close');
  const runs = rowsOf(output).length - 1;
  expect(errors).toContain(`stopped after ${runs.toLocaleString('en')} whole runs`);
  expect(output).toBe(lifeboard(`${SWEEP} --runs ${runs}`).stdout);
});

test.each([
  ['--vary hnut=0.1,0.2', /no parameter "hnut".*hunt/],
  ['--vary hunt=0.5:1.5:0.5', /hunt is 1.5/],
  ['--vary hunt=0.5:0.1:0.1', /never get from/],
  ['--vary hunt=0:1:1e-9', /limit/],
  ['--vary hunt=0.1 --set hunt=0.2', /both/],
  ['--shard 0/2', /from 1 to N/],
  ['--plot p.png', /one or two parameters/],
  ['--edges infinite', /fills empty space/],
])('%s is refused before any row is written', (options, cause) => {
  write('kept.csv', 'kept');
  expect(lifeboard(`${SWEEP} --csv kept.csv ${options}`)).toEqual(refusal(cause));
  expect(read('kept.csv')).toBe('kept');
});

test('--shard needs a seed', () => {
  expect(lifeboard('sweep --rule Meadow -n 1 --shard 1/2')).toEqual(refusal(/needs a --seed/));
});

test('says so when its steps miss the end of a range', () => {
  const warningOf = (range: string) => lifeboard(`${SWEEP} --vary hunt=${range}`).stderr;
  expect(warningOf('0.1:0.5:0.15')).toMatch(/warning: the steps .* end at 0\.4\n$/);
  expect(['0.1:0.7:0.2', '0.3:0.1:-0.1', '0.2:0.2:1'].map(warningOf)).toEqual(['', '', '']);
});

test('claims no spread for a single run', () => {
  lifeboard(`${SWEEP} --vary hunt=0.1,0.3 --plot single.svg`);
  expect(read('single.svg')).toContain('Mean of 1 run at generation 30 · ');
});
