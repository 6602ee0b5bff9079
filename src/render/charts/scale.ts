import { formatThousands } from '../../core/numbers';

/** Maps values to positions along an axis. */
export interface Scale {
  /** Returns a value's position, from 0 at the start of the axis to 1 at its end. */
  share(value: number): number;
  readonly ticks: readonly number[];
}

/** Rounds away floating-point error, as in 0.1 + 0.2. */
const roundOff = (value: number): number => Number(value.toPrecision(14));

/** Formats a number for a chart, as in `1,500`, `0.25` or `2.5e12`. */
export function numberText(value: number): string {
  if (Math.abs(value) >= 1e10) return roundOff(value).toExponential().replace('+', '');
  const [whole, fraction] = String(roundOff(value)).split('.');
  return fraction ? `${whole}.${fraction}` : formatThousands(Number(whole));
}

/** Returns the smallest step of 1, 2 or 5 times a power of ten that is at least `minimum`. */
function roundStep(minimum: number): number {
  const power = 10 ** Math.floor(Math.log10(minimum));
  return power * ([1, 2, 5].find((factor) => factor * power >= minimum) ?? 10);
}

function multiples(step: number, low: number, high: number): number[] {
  const [first, last] = [Math.ceil(roundOff(low / step)), Math.floor(roundOff(high / step))];
  return Array.from({ length: last - first + 1 }, (_, n) => roundOff((first + n) * step));
}

/** A linear scale from exactly `low` to `high`, with round ticks and at most `steps` intervals. */
export function spanScale(low: number, high: number, steps: number, minStep = 0): Scale {
  if (low === high) return { share: () => 0.5, ticks: [low] };
  const step = Math.max(minStep, roundStep((high - low) / steps));
  return { share: (value) => (value - low) / (high - low), ticks: multiples(step, low, high) };
}

/** A linear scale from zero to a round number at or above `peak`. */
export function countScale(peak: number, steps: number): Scale {
  const step = Math.max(1, roundStep(Math.max(1, peak) / steps));
  const top = Math.max(1, Math.ceil(peak / step)) * step;
  return { share: (value) => value / top, ticks: multiples(step, 0, top) };
}

/** A linear scale between round numbers, which covers zero and any values from `low` to `high`. */
export function valueScale(low: number, high: number, steps: number): Scale {
  const [least, most] = [Math.min(0, low), Math.max(0, high)];
  if (least === 0 && (most === 0 || most >= steps / 2)) return countScale(most, steps);
  const step = roundStep((most - least) / steps);
  const bottom = Math.floor(roundOff(least / step)) * step;
  const top = Math.ceil(roundOff(most / step)) * step;
  return {
    share: (value) => (value - bottom) / (top - bottom),
    ticks: multiples(step, bottom, top),
  };
}

/**
 * A logarithmic scale from zero to a power of ten. It uses log(1 + value), so that zero can be
 * shown.
 */
export function logScale(peak: number, steps: number): Scale {
  const { ticks } = countScale(Math.log10(Math.max(1, peak)), steps);
  const top = Math.log1p(10 ** ticks[ticks.length - 1]);
  return {
    share: (value) => Math.log1p(value) / top,
    ticks: ticks.map((exponent) => exponent && 10 ** exponent),
  };
}
