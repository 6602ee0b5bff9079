import { powerOfTwo } from '../../../core/numbers';
import { Quadtree } from '../../../core/quadtree/quadtree';
import type { HashLifeKernel } from './kernel-store';

/** A computation of 2^exponent generations that has been started in the kernel. */
export interface HashLifeStep {
  readonly exponent: number;
  /** The kernel's counts of quads apply to this step at the levels below this one. */
  readonly levelsCounted: number;
  /** Returns the new pattern. Call it only after the kernel has finished. */
  result(): Quadtree;
}

/** The classic HashLife step, which computes the result of the root node. */
export class TreeStep implements HashLifeStep {
  readonly levelsCounted = 64;

  /** The middle of `from` must cover every cell that the pattern can reach. */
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
