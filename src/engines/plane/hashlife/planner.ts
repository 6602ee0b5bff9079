import type { PlacedNode } from '../../../core/quadtree/leaves';
import type { Quadtree } from '../../../core/quadtree/quadtree';
import { PIECE_COST, TURN_COST } from './kernel/costs';
import { divided } from './mosaic';

/** Chooses, for each step of one jump, between the tree and a mosaic. Tests put in their own. */
export interface Planner {
  /** The level of the pieces, from the leaves' to `exponent`; or null for the tree. */
  pieceLevel(tree: Quadtree, exponent: number, remaining: number): number | null;
  /** A finished step, and the quads that it worked out at each level that it used. */
  record(exponent: number, quads: readonly number[]): void;
}

// Costs are in quads worked out.
/** To cut a piece from the tree and put it back, at each of the steps left. */
const HANDLING_COST = 10;
/** A mosaic must promise to save this many times its cost. */
const MARGIN = 1.25;
/** A smaller jump is over in a few milliseconds anyway. */
const MIN_QUADS = 20_000;
/**
 * Only the tree can find a cycle and skip it, so it keeps a jump until what remains is this many
 * steps. As steps double, that is still nearly all the work.
 */
const LAST_STEPS = 16;
/** Leaves room in the kernel for the pattern to grow. */
const MAX_QUADS_PER_TURN = 2 ** 13;
/** Keeps turns, columns and rows within 31 bits. */
const MAX_LEVELS_BELOW = 26;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/**
 * Where the parts of a pattern each repeat in their own time, the small quads are all known and the
 * large ones never are. A mosaic then spares the upper levels, at the price of looking up every piece.
 */
export class CostPlanner implements Planner {
  /** Quads a generation at each level, when it was last used, and the time before. */
  private readonly rates: number[] = [];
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
    if (stepsLeft > LAST_STEPS || !this.canJudge(exponent)) return null;
    const rate = sum(this.rates);
    // If the tree is getting faster, it is taken to go on doing so at every step.
    const trend = Math.min(1, rate / sum(this.earlierRates));
    const outlook = remaining * trend ** Math.log2(1 + stepsLeft);
    const top = Math.max(tree.level, exponent + 1);
    let best: { level: number | null; gain: number } = { level: null, gain: 0 };
    let nodes: PlacedNode[] = [{ column: 0, row: 0, node: tree.root }];
    for (
      let level = top;
      level > Math.max(tree.store.leaves.level, top - MAX_LEVELS_BELOW);
      level--
    ) {
      if (level < tree.level) nodes = divided(tree.store, nodes);
      // One quad in four lies on the tree's grid, and is a node.
      const quads = 4 * nodes.length;
      const turns = remaining / 2 ** (level - 2);
      const cost = MARGIN * (turns * (quads * PIECE_COST + TURN_COST) + quads * HANDLING_COST);
      if (quads > MAX_QUADS_PER_TURN || cost > outlook * rate) break;
      const gain = outlook * sum(this.rates.slice(level + 1)) - cost;
      if (level <= exponent + 1 && gain > best.gain) best = { level: level - 1, gain };
    }
    return best.level;
  }

  /** It takes two steps of nearly this size. Far smaller ones cost much more for each generation. */
  private canJudge(exponent: number): boolean {
    const beforeLast = this.exponents.at(-2) ?? -Infinity;
    return this.quadsSeen >= MIN_QUADS && beforeLast >= exponent - 3;
  }
}
