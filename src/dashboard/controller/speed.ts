import { InputError } from '../../core/errors';
import { bitLength, formatThousands, formatToWidth, parseCount } from '../../core/numbers';

export type Speed =
  | { readonly kind: 'steady'; readonly perSecond: number }
  /** Every generation is computed and plotted, as fast as they come. */
  | { readonly kind: 'flat-out' }
  /** 2^exponent generations a frame. Slowing down past `lowest` leads back to flat out. */
  | { readonly kind: 'leaping'; readonly exponent: number; readonly lowest: number };

export const FRAMES_PER_SECOND = 60;

/** The steady speeds that Faster and Slower move through, in generations a second. */
const RATES = [1, 2, 5, 10, 20, 30, 60, 120, 250, 500, 1000];
const HIGHEST_EXPONENT = 1000;
const FLAT_OUT: Speed = { kind: 'flat-out' };

export const DEFAULT_SPEED: Speed = { kind: 'steady', perSecond: 10 };

/** Leaps start above `flatOutPerFrame`, so that faster is never slower. */
export function faster(speed: Speed, flatOutPerFrame: bigint): Speed {
  if (speed.kind === 'leaping')
    return { ...speed, exponent: Math.min(speed.exponent + 1, HIGHEST_EXPONENT) };
  if (speed.kind === 'flat-out') {
    const exponent = Math.max(1, bitLength(flatOutPerFrame));
    return { kind: 'leaping', exponent, lowest: exponent };
  }
  const perSecond = RATES.find((rate) => rate > speed.perSecond);
  return perSecond ? { kind: 'steady', perSecond } : FLAT_OUT;
}

export function slower(speed: Speed): Speed {
  if (speed.kind === 'leaping') {
    return speed.exponent > speed.lowest ? { ...speed, exponent: speed.exponent - 1 } : FLAT_OUT;
  }
  const perSecond = RATES.findLast((rate) => speed.kind === 'flat-out' || rate < speed.perSecond);
  return { kind: 'steady', perSecond: perSecond ?? RATES[0] };
}

export function speedText(speed: Speed, stride = 1n): string {
  const times = stride > 1n ? ` x ${formatToWidth(stride, 9)}` : '';
  if (speed.kind === 'steady') return `${formatThousands(speed.perSecond)}${times} gen/s`;
  return speed.kind === 'flat-out' ? `flat out${times}` : `2^${speed.exponent}${times} gen/frame`;
}

/** Reads `30` (a second), `max`, or `2^10` (a frame). */
export function parseSpeed(text: string): Speed {
  if (text.toLowerCase() === 'max') return FLAT_OUT;
  const exponent = Number(/^2\^(\d+)$/.exec(text)?.[1]);
  if (exponent >= 1 && exponent <= HIGHEST_EXPONENT)
    return { kind: 'leaping', exponent, lowest: 1 };
  const perSecond = /^[\d,]+$/.test(text) ? Number(parseCount(text)) : 0;
  if (perSecond >= 1 && perSecond <= 1000) return { kind: 'steady', perSecond };
  throw new InputError(`"${text}" is not a speed; give 1 to 1000 a second, max, or 2^N a frame`);
}
