import type { Rect } from '../../core/geometry';
import { gcd } from '../../core/numbers';
import type { CensusRow, ObjectCount } from '../census';
import type { Location } from '../objects/heading';
import type { Motion } from '../objects/orbit';
import type { Statistics } from './statistics';
import type { Trend } from './trend';

export type Kind =
  'still-life' | 'oscillator' | 'spaceship' | 'dies' | 'stabilises' | 'grows' | 'unknown';

/** What `identify` found out about a pattern. */
export interface Identity {
  readonly kind: Kind;
  /** When the behaviour begins. For `unknown`, the generation at which identification gave up. */
  readonly generation: bigint;
  /** The generation at which identification began. */
  readonly start: bigint;
  /** The bounding box of the cells at `start`. */
  readonly bounds?: Rect;
  readonly period?: number;
  readonly dx?: number;
  readonly dy?: number;
  /** The speed of a spaceship or a puffer, such as `c/4`. */
  readonly speed?: string;
  readonly name?: string;
  readonly apgcode?: string;
  /** Statistics are measured only for a periodic pattern that is not too large. */
  readonly statistics?: Statistics;
  /** What a gun or puffer makes in each period. */
  readonly emits?: ObjectCount[];
  /** The objects that the pattern consists of from `generation` on, if there are several. */
  readonly objects?: readonly CensusRow[];
  /** Where a pattern that is a single object lies at `generation`, if that was asked for. */
  readonly places?: Location[];
  /** True if a census that the answer depends on stopped at its effort limit. */
  readonly incomplete?: boolean;
  /** How a growing pattern's population rises. */
  readonly trend?: Trend;
  /** True if the population rises with the square of time. */
  readonly quadratic?: boolean;
  /** The last population observed, for answers that are based on watching the population. */
  readonly lastSeen?: { readonly generation: bigint; readonly population: number };
  /** The random seed, if chance may have affected the answer. */
  readonly seed?: number;
}

/** Formats a speed as `c/4` or `2c/5`, or as `(2,1)c/6` for an oblique spaceship. */
export function speedOf({ period, dx, dy }: Motion): string {
  const [less, more] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);
  if (less !== 0 && less !== more) return `(${more},${less})c/${period}`;
  const [cells, time] = [more, period].map((n) => n / gcd(more, period));
  return `${cells > 1 ? cells : ''}c${time > 1 ? `/${time}` : ''}`;
}
