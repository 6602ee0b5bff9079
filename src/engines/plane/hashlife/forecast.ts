import type { Quadtree } from '../../../core/quadtree/quadtree';
import { WORDS } from '../../../core/quadtree/store';
import type { HashLifeKernel } from './kernel-store';

export const FORECAST_GENERATIONS = WORDS;
const TOO_LARGE = 2 ** 32 - 1;

/** The populations of the next few generations, which kernel/forecast.ts works out. */
export class Forecast {
  /** Those that are still to come; null until the kernel is done. */
  ahead: number[] | null = null;

  /** The cells must lie in the middle half of `from`. */
  constructor(
    private readonly kernel: HashLifeKernel,
    private readonly from: Quadtree,
  ) {
    kernel.beginForecast(from.root, from.level);
  }

  /** Once the kernel is done. Gives false if a population is too large for it. */
  read(): boolean {
    const { words } = this.from.store;
    const at = this.kernel.result() * WORDS;
    this.kernel.abandon();
    this.ahead = [];
    for (let n = 0; n < FORECAST_GENERATIONS; n++) this.ahead.push(words[at + n] >>> 0);
    return !this.ahead.includes(TOO_LARGE);
  }
}
