import { InputError, LimitError } from './errors';
import { LIMITS } from './limits';

export const min = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);
export const abs = (n: bigint): bigint => (n < 0n ? -n : n);
export const powerOfTwo = (exponent: number): bigint => 1n << BigInt(exponent);
export const bitLength = (n: bigint): number => (n === 0n ? 0 : n.toString(2).length);
export const modulo = (n: number, m: number): number => ((n % m) + m) % m;
export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export function clamp<T extends number | bigint>(value: T, low: T, high: T): T {
  return value > high ? high : value < low ? low : value;
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** 1234567 as `1,234,567`. (`toLocaleString` would load ICU, which slows start-up.) */
export function formatThousands(n: bigint | number): string {
  return String(n).replace(/\B(?=(\d{3})+$)/g, ',');
}

const MAX_DIGITS_SHOWN = 12;

/** Formats a number in full if it fits in `width` characters, and otherwise like `2.1127e29`. */
export function formatToWidth(n: bigint, width: number): string {
  const whole = formatThousands(n);
  if (whole.length <= width) return whole;
  const digits = String(abs(n));
  const [lead, exponent] = [`${n < 0n ? '-' : ''}${digits[0]}`, `e${digits.length - 1}`];
  const decimals = digits.slice(
    1,
    clamp(width - lead.length - exponent.length, 1, MAX_DIGITS_SHOWN),
  );
  return `${lead}${decimals && '.'}${decimals}${exponent}`;
}

/** `1 cell`, `1,200 cells`. */
export function formatCount(n: bigint | number, one: string, many = `${one}s`): string {
  return `${formatToWidth(BigInt(n), 19)} ${Number(n) === 1 ? one : many}`;
}

/** A pattern may spread by a cell each generation, and the deepest quadtree must still hold it. */
const COUNT_BITS = LIMITS.treeLevels - 48;

/** Reads a count written as `1000`, `1,000`, `1e9`, `2.5e6` or `2^100`. */
export function parseCount(text: string): bigint {
  const tooLarge = (): Error =>
    new LimitError(`"${text.slice(0, 40)}" is past the limit of 2^${COUNT_BITS}`);
  const power = (base: bigint, exponent: number): bigint => {
    if ((bitLength(base) - 1) * exponent > COUNT_BITS) throw tooLarge();
    return base < 2n && exponent > 0 ? base : base ** BigInt(exponent);
  };
  const plain = /^(\d+|\d{1,3}(,\d{3})+)$/.exec(text);
  const raised = /^(\d+)\^(\d+)$/.exec(text);
  const [, whole, decimals = '', tens] = /^(\d+)(?:\.(\d+))?e\+?(\d+)$/i.exec(text) ?? [];
  let count: bigint;
  if (plain) count = BigInt(text.replaceAll(',', ''));
  else if (raised) count = power(BigInt(raised[1]), Number(raised[2]));
  else if (whole && Number(tens) >= decimals.length) {
    count = BigInt(whole + decimals) * power(10n, Number(tens) - decimals.length);
  } else throw new InputError(`"${text}" is not a count; write it like 1000, 1,000, 1e9 or 2^100`);
  if (count > powerOfTwo(COUNT_BITS)) throw tooLarge();
  return count;
}

/** Reads a count that may have a minus sign. */
export function parseCoordinate(text: string): bigint {
  if (!/^-?\d/.test(text)) throw new InputError(`"${text}" is not a coordinate`);
  return text.startsWith('-') ? -parseCount(text.slice(1)) : parseCount(text);
}

/** Reads a number written as `3`, `-0.25`, `1e-4` or `30%`. Returns null for anything else. */
export function parseNumber(text: string): number | null {
  const [, figure, power = '0', percent] =
    /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:e([+-]?\d{1,2}))?( ?%)?$/i.exec(text) ?? [];
  const number = Number(`${figure}e${Number(power) - (percent ? 2 : 0)}`);
  return Number.isFinite(number) ? number : null;
}

/** Reads a share of the cells, written as `0.37` or `37%`. */
export function parseDensity(text: string): number {
  const [, figure, percent] = /^(\d*\.?\d+)(%?)$/.exec(text) ?? [];
  const density = Number(figure) / (percent ? 100 : 1);
  if (density >= 0 && density <= 1) return density;
  throw new InputError(`"${text}" is not a density; give one from 0 to 1, like 0.37 or 37%`);
}
