// The speed at which the user wants the world to run, and the measurement of the speed that it
// reaches.
import { InputError } from '../../core/errors';
import { bitLength, formatThousands, formatToWidth, parseCount } from '../../core/numbers';

export type Speed =
  /** A fixed number of generations a second. */
  | { readonly kind: 'steady'; readonly perSecond: number }
  /** As fast as possible while still computing and plotting every generation. */
  | { readonly kind: 'flat-out' }
  /**
   * Skips ahead by 2^exponent generations a frame. Slowing below `minExponent` returns to flat out.
   */
  | { readonly kind: 'leaping'; readonly exponent: number; readonly minExponent: number };

export const FRAMES_PER_SECOND = 60;

/** The steady speeds that Faster and Slower move through, in generations a second. */
const RATES = [1, 2, 5, 10, 20, 30, 60, 120, 250, 500, 1000];
/** Keeps 2^exponent within the range of a floating-point number, in which speed is measured. */
const MAX_EXPONENT = 1000;
const FLAT_OUT: Speed = { kind: 'flat-out' };

const DEFAULT_RATE = 10;
export const DEFAULT_SPEED: Speed = { kind: 'steady', perSecond: DEFAULT_RATE };

/** The slowest speed, from the default up, that runs this many generations in this time. */
export function speedToCover(generations: number, seconds: number): Speed {
  const perSecond = RATES.find((rate) => rate >= Math.max(DEFAULT_RATE, generations / seconds));
  return perSecond ? { kind: 'steady', perSecond } : FLAT_OUT;
}

/**
 * Returns the next higher speed. `flatOutPerFrame` is how many steps a frame the world manages flat
 * out; leaping starts above that, so that Faster never slows the world down.
 */
export function faster(speed: Speed, flatOutPerFrame: bigint): Speed {
  if (speed.kind === 'leaping')
    return { ...speed, exponent: Math.min(speed.exponent + 1, MAX_EXPONENT) };
  if (speed.kind === 'flat-out') {
    const exponent = Math.max(1, bitLength(flatOutPerFrame));
    return { kind: 'leaping', exponent, minExponent: exponent };
  }
  const perSecond = RATES.find((rate) => rate > speed.perSecond);
  return perSecond ? { kind: 'steady', perSecond } : FLAT_OUT;
}

export function slower(speed: Speed): Speed {
  if (speed.kind === 'leaping') {
    return speed.exponent > speed.minExponent
      ? { ...speed, exponent: speed.exponent - 1 }
      : FLAT_OUT;
  }
  const perSecond = RATES.findLast((rate) => speed.kind === 'flat-out' || rate < speed.perSecond);
  return { kind: 'steady', perSecond: perSecond ?? RATES[0] };
}

/** `stride` is the number of generations that each step advances. */
export function speedText(speed: Speed, stride = 1n): string {
  const strideText = stride > 1n ? ` x ${formatToWidth(stride, 9)}` : '';
  if (speed.kind === 'steady') return `${formatThousands(speed.perSecond)}${strideText} gen/s`;
  return speed.kind === 'flat-out'
    ? `flat out${strideText}`
    : `2^${speed.exponent}${strideText} gen/frame`;
}

/** Parses `30` (generations a second), `max`, or `2^10` (generations a frame). */
export function parseSpeed(text: string): Speed {
  if (text.toLowerCase() === 'max') return FLAT_OUT;
  const exponent = Number(/^2\^(\d+)$/.exec(text)?.[1]);
  if (exponent >= 1 && exponent <= MAX_EXPONENT)
    return { kind: 'leaping', exponent, minExponent: 1 };
  const perSecond = /^[\d,]+$/.test(text) ? Number(parseCount(text)) : 0;
  if (perSecond >= 1 && perSecond <= 1000) return { kind: 'steady', perSecond };
  throw new InputError(`"${text}" is not a speed; give 1 to 1000 a second, max, or 2^N a frame`);
}

const MEASUREMENT_WINDOW_MS = 1000;
/** A speed that was measured over less time than this would be too erratic to show. */
const MIN_MEASUREMENT_MS = 100;

/**
 * Measures the world's actual speed over the last second, or the last two frames if they are
 * slower.
 */
export class Speedometer {
  private readings: { time: number; generation: bigint }[] = [];

  /** The speed in generations a second, or null until enough time has been measured. */
  get speed(): number | null {
    const first = this.readings[0];
    const last = this.readings.at(-1);
    if (!last || last.time - first.time < MIN_MEASUREMENT_MS) return null;
    return (Number(last.generation - first.generation) * 1000) / (last.time - first.time);
  }

  record(time: number, generation: bigint): void {
    const { readings } = this;
    if (generation < (readings.at(-1)?.generation ?? 0n)) readings.length = 0;
    readings.push({ time, generation });
    while (readings.length > 2 && time - readings[1].time > MEASUREMENT_WINDOW_MS) readings.shift();
  }

  reset(): void {
    this.readings = [];
  }
}
