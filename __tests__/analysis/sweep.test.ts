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
  counts.forEach((final, run) => summary.add(run, final));
  expect(summary.table().slice(1)).toEqual([
    'hunt  grass  died out  sheep  died out  wolves  died out',
    ' 0.1  2,000       0/2    2.5       1/2     0.0       2/2',
    ' 0.2   15.0       0/2    3.0       0/2     7.5       0/2',
  ]);
  expect(summary.statistics.get(1)?.[0].deviation).toBeCloseTo(Math.sqrt(50));
});
