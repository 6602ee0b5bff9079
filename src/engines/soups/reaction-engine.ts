// Runs one small pattern after another, for the search that tries an object in many positions (see
// analysis/place). It reuses the kernel for soups, which are random patterns (see soup-engine.ts).
// Unlike a soup, the pattern may have any shape, and the run may stop at any even generation.
import { OUT_OF_BOUNDS, RUNNING, SoupEngine } from './soup-engine';

/** The pattern must start within this many cells of (0, 0). */
export const MAX_REACH = 2048;

export class ReactionEngine extends SoupEngine {
  /**
   * Set once the kernel has proved that the pattern is periodic apart from escaping spaceships. The
   * proof comes some time after the pattern settles, and never for a gun.
   */
  proof: { generation: number; period: number } | null = null;

  load(cells: Iterable<{ readonly x: number; readonly y: number }>): void {
    const middle = this.kernel.middle();
    this.start();
    for (const { x, y } of cells) this.kernel.flipCell(middle + x, middle + y);
    this.proof = null;
  }

  /** Runs an even number of generations. Returns false if the pattern outgrows the kernel. */
  run(generations: number): boolean {
    const { kernel, interval } = this;
    for (const end = this.generation + generations; this.generation < end;) {
      const stride = Math.min(end - this.generation, interval - (this.generation % interval));
      kernel.step(stride);
      const period = this.generation % interval === 0 ? kernel.inspect() : RUNNING;
      if (period === OUT_OF_BOUNDS) return false;
      if (period !== RUNNING) this.proof ??= { generation: this.generation, period };
    }
    return this.population() <= this.maxCells;
  }

  /** A copy of the live cells, as alternating x and y coordinates in no particular order. */
  coordinates(): Int32Array {
    const middle = this.kernel.middle();
    return this.allCells().map((coordinate) => coordinate - middle);
  }
}
