import type { Quadtree } from '../../../core/quadtree/quadtree';
import { WORDS } from '../../../core/quadtree/store';
import type { HashLifeKernel } from './kernel-store';

export const FORECAST_GENERATIONS = WORDS;
/** The kernel's 32-bit counts saturate at this value. */
const TOO_LARGE = 2 ** 32 - 1;

/** The populations of the next eight generations, which kernel/forecast.ts computes in one pass. */
export class Forecast {
  /** The populations of the generations not yet stepped, or null until the kernel has finished. */
  ahead: number[] | null = null;

  /** The cells must lie in the middle half of `from`. */
  constructor(
    private readonly kernel: HashLifeKernel,
    private readonly from: Quadtree,
  ) {
    kernel.beginForecast(from.root, from.level);
  }

  /**
   * Reads the result once the kernel has finished. Returns false if a population has overflowed.
   */
  read(): boolean {
    const { words } = this.from.store;
    const at = this.kernel.result() * WORDS;
    this.kernel.abandon();
    this.ahead = [];
    for (let n = 0; n < FORECAST_GENERATIONS; n++) this.ahead.push(words[at + n] >>> 0);
    return !this.ahead.includes(TOO_LARGE);
  }
}
