// Chooses, for each step of a jump, between the whole tree and a mosaic: a flat list of equal-sized
// nodes, called pieces (see kernel/mosaic.ts). A quad is a 2x2 square of nodes, and all costs are
// measured in quads computed.
import type { PlacedNode } from '../../../core/quadtree/leaves';
import type { Quadtree } from '../../../core/quadtree/quadtree';
import { PASS_COST, PIECE_COST } from './kernel/costs';
import { subdivide } from './steps';

/** Plans one jump. Tests supply their own planner to force a mosaic. */
export interface Planner {
  /**
   * Returns the level of the pieces, from the leaves' level to `exponent`, or null to use the tree.
   * The next step is 2^`exponent` generations, and the jump has `remaining` generations to go.
   */
  pieceLevel(tree: Quadtree, exponent: number, remaining: number): number | null;
  /**
   * Reports a finished step, with the number of quads that it computed at each level that it used.
   */
  record(exponent: number, quads: readonly number[]): void;
}

/**
 * The cost of cutting a piece out of the tree and putting it back, which is paid once in a jump.
 */
const HANDLING_COST = 10;
/** A mosaic is chosen only if it is expected to save this many times its cost. */
const MARGIN = 1.25;
/** A jump that has computed fewer quads than this has taken only milliseconds, and stays a tree. */
const MIN_QUADS = 20_000;
/**
 * Only the tree can detect a cycle and skip it, so it is kept until the rest of the jump is at most
 * this many steps of the current size. Waiting costs little: steps double in size, so only a small
 * share of the generations has been run by then.
 */
const MAX_STEPS_LEFT = 16;
/** This limit leaves room in the kernel's lists for the pattern to grow. */
const MAX_QUADS_PER_PASS = 2 ** 13;
/** This limit keeps the numbers of passes, columns and rows within 31 bits. */
const MAX_LEVELS_BELOW_ROOT = 26;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/**
 * When the parts of a pattern repeat with different periods, the small quads are soon all cached
 * but the large ones never are. A mosaic then saves computing the upper levels, at the price of
 * looking up every piece in every pass. This planner estimates both from the jump's earlier steps.
 */
export class CostPlanner implements Planner {
  /** For each level, the quads computed per generation in the last step that used that level. */
  private readonly rates: number[] = [];
  /** The same for the step before that one. */
  private readonly earlierRates: number[] = [];
  private readonly exponents: number[] = [];
  private quadsSeen = 0;

  record(exponent: number, quads: readonly number[]): void {
    this.exponents.push(exponent);
    this.quadsSeen += sum(quads);
    quads.forEach((count, level) => {
      this.earlierRates[level] = this.rates[level] ?? 0;
      this.rates[level] = count / 2 ** exponent;
    });
  }

  pieceLevel(tree: Quadtree, exponent: number, remaining: number): number | null {
    const stepsLeft = remaining / 2 ** exponent;
    if (stepsLeft > MAX_STEPS_LEFT || !this.canEstimate(exponent)) return null;
    const rate = sum(this.rates);
    // If the tree is getting faster, assume that it keeps doing so at every step. Steps double in
    // size, so the number still to come is the logarithm of `stepsLeft`.
    const trend = Math.min(1, rate / sum(this.earlierRates));
    const discountedGenerations = remaining * trend ** Math.log2(1 + stepsLeft);
    const top = Math.max(tree.level, exponent + 1);
    let best: { level: number | null; gain: number } = { level: null, gain: 0 };
    let nodes: PlacedNode[] = [{ column: 0, row: 0, node: tree.root }];
    // Try ever smaller quads, whose pieces are one level below `level`. A mosaic saves the quads
    // of all higher levels, and each of its passes advances 2^(level - 2) generations.
    for (
      let level = top;
      level > Math.max(tree.store.leaves.level, top - MAX_LEVELS_BELOW_ROOT);
      level--
    ) {
      if (level < tree.level) nodes = subdivide(tree.store, nodes);
      // Only one quad in four is aligned with the tree and so is a node.
      const quads = 4 * nodes.length;
      const passes = remaining / 2 ** (level - 2);
      const cost = MARGIN * (passes * (quads * PIECE_COST + PASS_COST) + quads * HANDLING_COST);
      if (quads > MAX_QUADS_PER_PASS || cost > discountedGenerations * rate) break;
      const gain = discountedGenerations * sum(this.rates.slice(level + 1)) - cost;
      if (level <= exponent + 1 && gain > best.gain) best = { level: level - 1, gain };
    }
    return best.level;
  }

  /**
   * An estimate needs two earlier steps of nearly this size, because much smaller steps cost far
   * more per generation.
   */
  private canEstimate(exponent: number): boolean {
    const beforeLast = this.exponents.at(-2) ?? -Infinity;
    return this.quadsSeen >= MIN_QUADS && beforeLast >= exponent - 3;
  }
}
