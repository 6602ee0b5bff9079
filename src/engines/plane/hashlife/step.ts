import { powerOfTwo } from '../../../core/numbers';
import { Quadtree } from '../../../core/quadtree/quadtree';
import type { HashLifeKernel } from './kernel-store';

/** 2^exponent generations that the kernel has been set to work out. */
export interface HashLifeStep {
  readonly exponent: number;
  /** The kernel's tally says how many quads it took at each level below this one. */
  readonly levelsTallied: number;
  /** Once the kernel is done. */
  result(): Quadtree;
}

/** The usual step: the result of the root. */
export class TreeStep implements HashLifeStep {
  readonly levelsTallied = 64;

  /** The middle of `from` must hold all that the pattern can reach. */
  constructor(
    private readonly kernel: HashLifeKernel,
    private readonly from: Quadtree,
    readonly exponent: number,
  ) {
    kernel.begin(from.root, from.level, exponent);
  }

  result(): Quadtree {
    const { store, level, origin } = this.from;
    const margin = powerOfTwo(level - 2);
    const corner = { x: origin.x + margin, y: origin.y + margin };
    return new Quadtree(store, this.kernel.result(), level - 1, corner);
  }
}
