/** The population gains the same amount, which may be none, in every `period` generations. */
export interface Trend {
  readonly period: number;
  readonly gain: number;
}

const REPEATS_TO_BELIEVE = 3;

/** The trend of shortest period that the last quarter of the populations follows, if any. */
export function trendOf(populations: readonly number[]): Trend | null {
  const last = populations.length - 1;
  const span = Math.floor(populations.length / 4);
  for (let period = 1; period * REPEATS_TO_BELIEVE <= span; period++) {
    const trend = { period, gain: populations[last] - populations[last - period] };
    if (trendStart(populations, trend) <= last - span) return trend;
  }
  return null;
}

/** The first time from which the populations follow a trend. */
export function trendStart(populations: readonly number[], { period, gain }: Trend): number {
  let time = populations.length - period;
  while (time > 0 && populations[time - 1 + period] - populations[time - 1] === gain) time--;
  return time;
}

/** Has the population multiplied, and risen through every eighth of the run? */
export function keepsRising(populations: readonly number[]): boolean {
  const eighth = Math.floor(populations.length / 8);
  const totals = Array.from({ length: 8 }, (_, part) =>
    populations.slice(part * eighth, (part + 1) * eighth).reduce((sum, count) => sum + count, 0),
  );
  const rises = totals.slice(1).every((total, part) => total > 1.05 * totals[part]);
  return rises && populations[populations.length - 1] >= 10 * populations[0];
}
