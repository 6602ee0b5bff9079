// The built-in models with creatures give the figures of an independent implementation, and show what
// their comments claim.
import { sweep } from '../../src';
import { started } from '../support/creatures';

const flatten = (row: Awaited<ReturnType<typeof sweep>>[number]) =>
  ({ ...row, ...row.counts, ...row.measures }) as Record<string, unknown>;

/** Returns a function that gives the mean of a column, over runs with these parameters. */
async function means(
  rule: string,
  generations: number,
  runs: number,
  set: Record<string, number> = {},
) {
  const vary = Object.fromEntries(Object.entries(set).map(([name, value]) => [name, [value]]));
  const rows = await sweep({ rule, generations, runs, vary, seed: 1, threads: 1 });
  const flat = rows.map(flatten);
  return (column: string) => flat.reduce((sum, row) => sum + Number(row[column]), 0) / runs;
}

// Each figure is a mean with one run's standard deviation.
test.each<[string, number, Record<string, number>, Record<string, number[]>]>([
  ['WolfSheep', 600, {}, { flock: [193, 11], pack: [45, 6] }],
  ['WaTor', 300, {}, { shoal: [2184, 54], school: [400, 12] }],
  ['Schelling', 100, { want: 0.3 }, { similar: [0.756, 0.009] }],
  ['Schelling', 100, { want: 0.5 }, { similar: [0.869, 0.01] }],
  ['Outbreak', 1000, { vaccinated: 0 }, { attack: [0.93, 0.02], worst: [369, 50] }],
  ['Outbreak', 1000, { vaccinated: 0.5 }, { attack: [0.38, 0.12], worst: [49, 12] }],
  ['Outbreak', 1000, { vaccinated: 0.8 }, { attack: [0.1, 0.03], worst: [18, 4] }],
])('%s after %i steps with %j gives the known figures', async (rule, generations, set, figures) => {
  const meanOf = await means(rule, generations, 16, set);
  for (const [name, [mean, deviation]] of Object.entries(figures))
    expect(Math.abs(meanOf(name) - mean)).toBeLessThan(deviation);
});

test('with slow grass the wolves die out, and the sheep do not', async () => {
  const meanOf = await means('WolfSheep', 600, 4, { regrow: 60 });
  expect(meanOf('wolves')).toBe(0);
  expect(meanOf('sheep')).toBeGreaterThan(50);
});

test('sharks that breed too fast usually die out', async () => {
  const rows = await sweep({
    rule: 'WaTor',
    generations: 150,
    runs: 9,
    vary: { 'shark-breed': [3] },
    seed: 1,
    threads: 1,
  });
  expect(rows.filter((row) => Number(flatten(row).sharks) === 0).length).toBeGreaterThan(4);
});

test('a town in which nobody settles stays mixed', async () => {
  expect((await means('Schelling', 100, 2, { want: 0.9 }))('similar')).toBeLessThan(0.55);
});

test('short-sighted sheep, or faster wolves, end the hunt sooner', async () => {
  const length = async (set = {}) => (await means('Hunt', 5000, 3, set))('generation');
  const usual = await length();
  expect(await length({ 'sheep-sight': 1 })).toBeLessThan(usual / 2);
  expect(await length({ 'wolf-pace': 1 })).toBeLessThan(usual / 2);
});

test('the wind drives a fire east, and without it the fire goes out unless it spreads easily', async () => {
  const ash = [...started('Wildfire', {}, 100).snapshot().cells.runs()].filter(
    ({ state }) => state === 3,
  );
  // The fire starts in column 40 of 81.
  expect(Math.min(...ash.map(({ x }) => x))).toBeGreaterThan(30);
  expect(Math.max(...ash.map(({ x, length }) => x + length))).toBe(81);
  expect((await means('Wildfire', 500, 8, { wind: 0 }))('burned')).toBeLessThan(0.01);
  expect((await means('Wildfire', 500, 8, { wind: 0, spread: 0.5 }))('burned')).toBeGreaterThan(
    0.8,
  );
});
