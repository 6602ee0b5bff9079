// The built-in models with creatures give the figures of an independent implementation.
import { sweep } from '../../src';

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
