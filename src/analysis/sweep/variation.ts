import { InputError, LimitError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { clamp, formatThousands, parseNumber } from '../../core/numbers';

/** A parameter of a sweep, and the values that it takes. */
export interface Variation {
  readonly name: string;
  readonly values: readonly number[];
  readonly warning?: string;
}

/** Doubles have about 15 digits. Rounding to fewer removes their error, so 0.1 + 0.2 becomes 0.3. */
const SIGNIFICANT_DIGITS = 12;
/** A range that misses its end by less than this share of a step does so only by rounding error. */
const STEP_TOLERANCE = 1e-9;

/** Reads `hunt=0.2,0.3` or `hunt=0.1:0.5:0.1`. */
export function parseVariation(text: string): Variation {
  const [, name, list = ''] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  const isRange = list.includes(':');
  const parts = list.split(isRange ? ':' : ',');
  const numbers = parts.flatMap((part) => parseNumber(part.trim()) ?? []);
  if (numbers.length < parts.length || (isRange && parts.length !== 3)) {
    throw new InputError(
      `"${text}" is neither a list like hunt=0.2,0.3 nor FROM:TO:STEP like hunt=0.1:0.5:0.1`,
    );
  }
  const values = isRange ? range(numbers) : numbers;
  if (new Set(values).size < values.length)
    throw new InputError(`"${text}" has a value twice; use --runs to repeat`);
  const last = values[values.length - 1];
  const fallsShort = isRange && Math.abs((numbers[1] - last) / numbers[2]) > STEP_TOLERANCE;
  const warning = fallsShort ? `the steps of "${text}" end at ${last}` : undefined;
  return { name: name.trim(), values, warning };
}

function range([from, to, step]: number[]): number[] {
  const steps = from === to ? 0 : Math.floor((to - from) / step + STEP_TOLERANCE);
  if (step === 0 || steps < 0)
    throw new InputError(`steps of ${step} never get from ${from} to ${to}`);
  if (steps >= LIMITS.sweepCombinations)
    throw new LimitError(`past the limit of ${formatThousands(LIMITS.sweepCombinations)} values`);
  const magnitude = Math.ceil(Math.log10(Math.max(Math.abs(from), Math.abs(to))));
  const decimals = clamp(SIGNIFICANT_DIGITS - magnitude, 0, 100);
  return Array.from({ length: steps + 1 }, (_, n) => Number((from + n * step).toFixed(decimals)));
}
