import type { Cells, SampleGrid } from '../../../core/cells/cells';
import type { Rect } from '../../../core/geometry';
import { min } from '../../../core/numbers';
import { hasSpecies, speciesOf } from '../../../core/rule';
import type { Edit, Snapshot, Universe, World } from '../../../core/universe';
import type { TimeUp, Work } from '../../../core/work';
import type { Kernel } from '../../../runtime/wasm';

/**
 * The exports that the bit-per-cell and byte-per-cell kernels have in common. Both work on a
 * rectangle of cells that has a border around it. `stride` is the number of bytes from one row to
 * the next.
 */
export interface ArrayKernel extends Kernel {
  /** The first address that the kernel's own static data does not use. */
  heapStart(): number;
  /** Steps `rows` rows one generation. The first cell lies at (`left`, `top`) in the world. */
  stepRows(
    source: number,
    target: number,
    stride: number,
    width: number,
    rows: number,
    left: number,
    top: number,
  ): void;
  /** Copies a row or column of cells. Positions and steps are counted in cells from `base`. */
  copyCells(
    base: number,
    to: number,
    toStep: number,
    from: number,
    fromStep: number,
    count: number,
  ): void;
  countState(first: number, stride: number, width: number, rows: number, state: number): number;
  hashRows(first: number, stride: number, rowBits: number, rows: number): bigint;
}

/**
 * The base class of engines that write each generation from a main array into a temporary one and
 * then swap the two. The main array is untouched until the swap, so a half-finished generation can
 * be abandoned.
 */
export abstract class ArrayUniverse implements Universe {
  generation = 0n;
  /** The pass that is computing the next generations, if it has paused part of the way. */
  private unfinished: { readonly work: Work; readonly end: bigint } | null = null;
  private countsCache: bigint[] | null = null;

  constructor(public world: World) {}

  abstract bounds(): Rect | null;
  abstract fingerprint(): string;
  abstract paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void;
  abstract snapshot(): Snapshot;
  /**
   * Computes the next generations, which are at most `generationsInPass`. Swapping the
   * arrays must be the last thing that it does.
   */
  protected abstract nextGeneration(generations: number): Work;
  /** Counts the cells in this state. For state 0 it counts the cells that are not empty instead. */
  protected abstract count(state: number): number;
  protected abstract apply(edit: Edit): void;
  protected abstract replace(cells: Cells): void;
  /**
   * Called after each pass. Advances `generation` without computing, if the outcome is known.
   */
  protected abstract skipTowards(target: bigint): void;

  advanceTo(target: bigint, timeUp: TimeUp): void {
    while (this.generation < target) {
      // A paused pass is abandoned if it would overshoot a target that has since come nearer.
      const { unfinished } = this;
      const pass = unfinished && unfinished.end <= target ? unfinished : this.startPass(target);
      this.unfinished = null;
      if (pass.work.next().done) {
        this.generation = pass.end;
        this.countsCache = null;
        this.skipTowards(target);
      } else this.unfinished = pass;
      if (timeUp()) return;
    }
  }

  population(): bigint {
    const counts = this.cachedCounts();
    return counts.length === 1 ? counts[0] : counts.reduce((sum, count) => sum + count);
  }

  counts(): bigint[] {
    return hasSpecies(this.world.rule) ? this.cachedCounts() : [];
  }

  edit(edit: Edit): void {
    this.unfinished = this.countsCache = null;
    this.apply(edit);
  }

  restore({ generation, cells }: Snapshot): void {
    this.unfinished = this.countsCache = null;
    this.replace(cells);
    this.generation = generation;
  }

  /** The most generations that `nextGeneration` can compute in one pass over the arrays. */
  protected get generationsInPass(): number {
    return 1;
  }

  private startPass(target: bigint): { work: Work; end: bigint } {
    const generations = min(BigInt(this.generationsInPass), target - this.generation);
    return { work: this.nextGeneration(Number(generations)), end: this.generation + generations };
  }

  /** 1 in the odd generations of a rule that steps odd and even ones differently, otherwise 0. */
  protected get phase(): number {
    return this.world.rule.alternates ? Number(this.generation % 2n) : 0;
  }

  /**
   * Returns a count for each species (a state that is counted separately, such as a model's sheep),
   * or only the population if the rule has no species.
   */
  private cachedCounts(): bigint[] {
    if (!this.countsCache) {
      const species = speciesOf(this.world.rule).map((_, index) => index + 1);
      this.countsCache = (species.length > 0 ? species : [0]).map((state) =>
        BigInt(this.count(state)),
      );
    }
    return this.countsCache;
  }
}
