/**
 * A regular change in population: over each period it gains the same amount, which may be zero. The
 * amount can depend on the starting phase, as when a gun makes ships that swell and shrink.
 */
export interface Trend {
  readonly period: number;
  /** The gain over the most recent period. */
  readonly gain: number;
  /** The gain per period, averaged over all starting phases. */
  readonly meanGain: number;
  readonly gainVaries: boolean;
}

/** A period must fit this many times into the stretch examined, to rule out coincidence. */
const MIN_REPEATS = 3;

/** Finds the trend with the shortest period that the last quarter of the run follows, if any. */
export function trendOf(populations: readonly number[]): Trend | null {
  const last = populations.length - 1;
  const span = Math.floor(populations.length / 4);
  for (let period = 1; period * MIN_REPEATS <= span; period++) {
    if (trendStart(populations, period) > last - span) continue;
    const gains = populations
      .slice(-period)
      .map((count, phase) => count - populations[last + 1 - 2 * period + phase]);
    const gain = gains[period - 1];
    const meanGain = gains.reduce((sum, one) => sum + one) / period;
    return { period, gain, meanGain, gainVaries: gains.some((other) => other !== gain) };
  }
  return null;
}

/** The first time from which the populations follow a trend of this period. */
export function trendStart(populations: readonly number[], period: number): number {
  const gainAfter = (time: number): number => populations[time + period] - populations[time];
  let time = Math.max(0, populations.length - 2 * period);
  while (time > 0 && gainAfter(time - 1) === gainAfter(time - 1 + period)) time--;
  return time;
}

/**
 * Detects irregular growth: the population has grown tenfold, and each eighth of the run averages
 * over 5% more than the eighth before.
 */
export function keepsRising(populations: readonly number[]): boolean {
  const eighth = Math.floor(populations.length / 8);
  const totals = Array.from({ length: 8 }, (_, part) =>
    populations.slice(part * eighth, (part + 1) * eighth).reduce((sum, count) => sum + count, 0),
  );
  const rises = totals.slice(1).every((total, part) => total > 1.05 * totals[part]);
  return rises && populations[populations.length - 1] >= 10 * populations[0];
}

/**
 * Detects growth with the square of time. Either the gain per generation itself follows a rising
 * trend, as a breeder's does, or it doubles on average whenever the time does, as in an explosion.
 */
export function growsQuadratically(populations: readonly number[]): boolean {
  const gains = populations.slice(1).map((count, time) => count - populations[time]);
  const trend = trendOf(gains);
  if (trend) return trend.meanGain > 0;
  const [first, second, third, last] = [8, 4, 2, 1].map(
    (divisor) => populations[Math.floor(gains.length / divisor)],
  );
  // Each stretch is twice as long as the one before, so it should gain four times as much.
  const ratios = [(third - second) / (second - first), (last - third) / (third - second)];
  return keepsRising(populations) && ratios.every((ratio) => ratio > 3.3 && ratio < 4.7);
}
