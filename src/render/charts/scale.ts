import { formatThousands } from '../../core/numbers';

/** Lays values along an axis. */
export interface Scale {
  /** From 0 at the axis's start to 1 at its end. */
  share(value: number): number;
  readonly ticks: readonly number[];
}

/** Without the last digits, which sums of decimal fractions get wrong. */
const tidied = (value: number): number => Number(value.toPrecision(14));

/** `1,500`, `0.25`, `2.5e12`. */
export function numberText(value: number): string {
  if (Math.abs(value) >= 1e10) return tidied(value).toExponential().replace('+', '');
  const [whole, fraction] = String(tidied(value)).split('.');
  return fraction ? `${whole}.${fraction}` : formatThousands(Number(whole));
}

/** The least of 1, 2 or 5 times a power of ten that is at least `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function multiples(step: number, low: number, high: number): number[] {
  const [first, last] = [Math.ceil(tidied(low / step)), Math.floor(tidied(high / step))];
  return Array.from({ length: last - first + 1 }, (_, n) => tidied((first + n) * step));
}

/** Exactly from `low` to `high`, with up to `steps` between round ticks. */
export function spanScale(low: number, high: number, steps: number, leastStep = 0): Scale {
  if (low === high) return { share: () => 0.5, ticks: [low] };
  const step = Math.max(leastStep, roundStep((high - low) / steps));
  return { share: (value) => (value - low) / (high - low), ticks: multiples(step, low, high) };
}

/** From zero to a round number at or above `peak`. */
export function countScale(peak: number, steps: number): Scale {
  const step = Math.max(1, roundStep(Math.max(1, peak) / steps));
  const top = Math.max(1, Math.ceil(peak / step)) * step;
  return { share: (value) => value / top, ticks: multiples(step, 0, top) };
}

/** Likewise, by powers of ten. Zero keeps its place at the foot. */
export function logScale(peak: number, steps: number): Scale {
  const { ticks } = countScale(Math.log10(Math.max(1, peak)), steps);
  const top = Math.log1p(10 ** ticks[ticks.length - 1]);
  return {
    share: (value) => Math.log1p(value) / top,
    ticks: ticks.map((exponent) => exponent && 10 ** exponent),
  };
}
