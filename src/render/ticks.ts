// Chooses round values for the axes of the dashboard's plots, and writes their labels. A tick is a
// labelled value on an axis. Ticks are bigints, because counts and generations can be huge.
import { formatThousands, max } from '../core/numbers';

/** Values with more digits than this are written with an exponent. */
const MAX_PLAIN_DIGITS = 7;
/** Ticks that are written with an exponent must differ within this many leading digits. */
const LEADING_DIGITS = 4;

const digitsOf = (n: bigint): number => String(n).length;

/** Writes a tick exactly, as in `1,500` or `2.5e8`, so that different ticks never look the same. */
export function tickLabel(tick: bigint): string {
  const plain = formatThousands(tick);
  if (digitsOf(tick) <= MAX_PLAIN_DIGITS) return plain;
  const digits = String(tick).replace(/0+$/, '');
  const short = `${digits[0]}${digits.length > 1 ? '.' : ''}${digits.slice(1)}e${digitsOf(tick) - 1}`;
  return short.length < plain.length ? short : plain;
}

/** Returns the smallest of 1, 2 or 5 times a power of ten that is at least `minimum`. */
export function roundStep(minimum: bigint): bigint {
  const power = 10n ** BigInt(digitsOf(minimum) - 1);
  return [power, 2n * power, 5n * power].find((step) => step >= minimum) ?? 10n * power;
}

/** Returns the largest of 1, 2 or 5 times a power of ten that is at most `maximum`, or else 0. */
export function roundBelow(maximum: bigint): bigint {
  const power = 10n ** BigInt(digitsOf(maximum) - 1);
  return [5n * power, 2n * power, power].find((value) => value <= maximum) ?? 0n;
}

/** Returns up to about `maxCount` round values from `low` to `high`. */
export function roundValues(low: bigint, high: bigint, maxCount: number): bigint[] {
  const count = BigInt(Math.max(1, maxCount));
  const step = roundStep((high - low + count - 1n) / count);
  const first = (low + step - 1n) / step;
  const length = Number(high / step - first) + 1;
  return Array.from({ length }, (_, n) => (first + BigInt(n)) * step);
}

/** Returns the next step in the series 1, 2, 5, 10, 20, 25, 50, 100, 200, 250 and so on. */
const nextStep = (step: bigint): bigint =>
  String(step).startsWith('20') ? (5n * step) / 4n : roundStep(step + 1n);

/**
 * Finds an axis of `intervals` equal, round steps that covers `low` to `high`, and starts at a
 * multiple of its step.
 */
export function roundAxis(
  low: bigint,
  high: bigint,
  intervals: number,
): { start: bigint; step: bigint } {
  const count = BigInt(Math.max(1, intervals));
  const isHuge = digitsOf(high) > MAX_PLAIN_DIGITS;
  const finest = isHuge ? 10n ** BigInt(digitsOf(high) - LEADING_DIGITS) : 1n;
  for (let step = roundBelow(max(finest, (high - low) / count)); ; step = nextStep(step)) {
    const start = (low / step) * step;
    const spareSteps = (start + count * step - high) / step;
    // Whole steps that are spare are shared between the two ends, as far as zero allows.
    if (start + count * step >= high)
      return { start: max(0n, start - (spareSteps / 2n) * step), step };
  }
}
