import { CountAxis, TimeAxis } from '../../src/render/plot';
import { tickLabel } from '../../src/render/ticks';

const run = (low: number, high: number, start = 0n, end = 100n) => ({
  start,
  end,
  bucketBits: 0n,
  buckets: [{ lows: [low], highs: [high] }],
  hasGaps: false,
});
const labelsOf = (axis: CountAxis) =>
  axis.ticks.toSorted((a, b) => a.row - b.row).map(({ count }) => tickLabel(count));

describe('the axis of counts', () => {
  it.each([
    [14, 817, ['1,000', '800', '600', '400', '200', '0']],
    [0, 0, ['5', '4', '3', '2', '1', '0']],
    [
      7_408_010,
      7_408_045,
      ['7,408,060', '7,408,050', '7,408,040', '7,408,030', '7,408,020', '7,408,010'],
    ],
    [7e9 + 1, 7e9 + 2, ['7.003e9', '7.002e9', '7.001e9', '7e9', '6.999e9', '6.998e9']],
  ])('has round ticks for counts from %d to %d', (low, high, labels) => {
    expect(labelsOf(new CountAxis(run(low, high), 6, false))).toEqual(labels);
  });

  it.each([false, true])('has distinct ticks, each on its own row (log scale: %s)', (isLog) => {
    for (const low of [0, 1, 48, 999, 7_408_010, 1e15, 1e300])
      for (const high of [low, low + 1, low + 37, Math.ceil(low * 1.01), low * 900 + 5])
        for (const rows of [2, 3, 6, 9, 14]) {
          const axis = new CountAxis(run(low, high), rows, isLog);
          const labels = labelsOf(axis);
          expect(new Set(labels).size).toBe(labels.length);
          for (const { row, count } of axis.ticks) expect(axis.position(Number(count))).toBe(row);
          expect(axis.position(high)).toBeGreaterThanOrEqual(0);
          expect(axis.position(low)).toBeLessThan(rows);
        }
  });
});

it('labels only round generations', () => {
  expect(new TimeAxis(run(0, 1, 0n, 817n), 40).ticks(4)).toEqual([0n, 500n]);
  expect(new TimeAxis(run(0, 1, 1234n, 1300n), 40).ticks(4)).toEqual([1240n, 1260n, 1280n, 1300n]);
});
