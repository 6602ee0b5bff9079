import { criticalValue } from '../../src/analysis/sweep/statistics';
import { TimeSeries } from '../../src/analysis/sweep/time-series';
import { SweepSummary } from '../../src/analysis/sweep/summary';
import { parseVariation } from '../../src/analysis/sweep/variation';
import { parseRule } from '../../src/rules/registry';

test.each([
  ['a=0.1:0.5:0.1', [0.1, 0.2, 0.3, 0.4, 0.5]],
  ['a=0.7:0.5:-0.1', [0.7, 0.6, 0.5]],
  ['a=0:1:0.4', [0, 0.4, 0.8]],
  ['a=3:3:1', [3]],
  ['a=30%, 0.1', [0.3, 0.1]],
])('--vary %s', (text, values) => {
  expect(parseVariation(text)).toMatchObject({ name: 'a', values });
});

test('the table has the means, and how often each species died out', () => {
  const summary = new SweepSummary({
    world: { rule: parseRule('Meadow'), seed: 1 },
    variations: [{ name: 'hunt', values: [0.1, 0.2] }],
    runsPerCombination: 2,
    generations: 50n,
    memoryBytes: 0,
  });
  const counts = [
    [1000, 5, 0],
    [3000, 0, 0],
    [10, 2, 7],
    [20, 4, 8],
  ];
  counts.forEach((final, run) =>
    summary.add(run, { elapsed: 50, values: [final[0] + final[1] + final[2], ...final] }),
  );
  expect(summary.table().slice(1)).toEqual([
    'hunt  grass  died out  sheep  died out  wolves  died out',
    ' 0.1  2,000       0/2    2.5       1/2     0.0       2/2',
    ' 0.2   15.0       0/2    3.0       0/2     7.5       0/2',
  ]);
  expect(summary.combinations.get(1)?.end.statistics[1].deviation).toBeCloseTo(Math.sqrt(50));
});

// The expected values are those of printed tables of Student's t.
test.each([
  [1, 12.7062],
  [2, 4.3027],
  [3, 3.1824],
  [4, 2.7764],
  [9, 2.2622],
  [19, 2.093],
  [120, 1.9799],
  [1000, 1.9623],
  [1001, 1.9623],
  [1e8, 1.96],
])('the critical value for %i degrees of freedom is %f', (degrees, value) => {
  expect(criticalValue(degrees)).toBeCloseTo(value, 4);
});

test('against time, a run that has stopped keeps its last value', () => {
  const series = new TimeSeries(1);
  const runs = [
    [3, 6],
    [3, 9, 12, 0],
    [3, 3, 9],
  ];
  for (const values of runs) {
    const samples = values.map((value, elapsed) => ({ elapsed, values: [value] }));
    series.add(samples.slice(0, -1), samples[samples.length - 1]);
  }
  const means = series
    .pointsUntil(5)
    .map(({ elapsed, statistics }) => [elapsed, statistics[0].mean]);
  expect(means).toEqual([
    [0, 3],
    [1, 6],
    [2, 9],
    [3, 5],
    [5, 5],
  ]);
});
