// The computations that the HashLife kernel can run: a step of the whole tree, a step of a mosaic,
// and a forecast of populations. Each class starts its computation in its constructor. The caller
// then runs the kernel until it is done, and reads the result.
import { powerOfTwo } from '../../../core/numbers';
import { assembleTree } from '../../../core/quadtree/build';
import type { PlacedNode } from '../../../core/quadtree/leaves';
import { Quadtree } from '../../../core/quadtree/quadtree';
import { childOf, type NodeStore, WORDS } from '../../../core/quadtree/store';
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

/**
 * Returns the non-empty children of some pieces. Both the input and the output are in reading
 * order.
 */
export function subdivide(store: NodeStore, pieces: readonly PlacedNode[]): PlacedNode[] {
  const children: PlacedNode[] = [];
  for (let first = 0, end = 0; first < pieces.length; first = end) {
    while (pieces[end]?.row === pieces[first].row) end++;
    for (let down = 0; down < 2; down++)
      for (let n = first; n < end; n++)
        for (let across = 0; across < 2; across++) {
          const { column, row } = pieces[n];
          const node = childOf(store, pieces[n].node, 2 * down + across);
          if (node !== 0) children.push({ column: 2 * column + across, row: 2 * row + down, node });
        }
  }
  return children;
}

function piecesOf({ store, root, level }: Quadtree, pieceLevel: number): PlacedNode[] {
  let pieces = [{ column: 0, row: 0, node: root }];
  for (let above = level; above > pieceLevel; above--) pieces = subdivide(store, pieces);
  return pieces;
}

/**
 * A step that leaves out the tree's upper levels. It cuts the tree into a mosaic, a flat list of
 * equal-sized nodes, for kernel/mosaic.ts to advance, and then rebuilds a tree from the new pieces.
 */
export class MosaicStep implements HashLifeStep {
  readonly levelsCounted: number;
  private readonly passes: number;

  /** `from` must cover every cell that the pattern can reach in 2^exponent generations. */
  constructor(
    private readonly kernel: HashLifeKernel,
    private readonly from: Quadtree,
    readonly exponent: number,
    private readonly pieceLevel: number,
  ) {
    this.levelsCounted = pieceLevel + 2;
    this.passes = 2 ** (exponent - pieceLevel + 1);
    const pieces = piecesOf(from, pieceLevel);
    const { nodes, places } = this.kernelArrays(pieces.length);
    pieces.forEach(({ column, row, node }, n) => {
      nodes[n] = node;
      places[2 * n] = column;
      places[2 * n + 1] = row;
    });
    kernel.beginMosaic(pieces.length, pieceLevel, this.passes);
  }

  /** The new tree covers the same square as the old one, so that its upper nodes can be reused. */
  result(): Quadtree {
    const { store, origin, level } = this.from;
    const { nodes, places } = this.kernelArrays(this.kernel.pieceCount());
    // Each pass has moved the grid half a piece to the north-west.
    const drift = this.passes / 2;
    const pieces: PlacedNode[] = [];
    nodes.forEach((node, n) => {
      if (node !== 0)
        pieces.push({ column: places[2 * n] - drift, row: places[2 * n + 1] - drift, node });
    });
    return assembleTree(store, pieces, this.pieceLevel, origin, level);
  }

  private kernelArrays(count: number): { nodes: Int32Array; places: Int32Array } {
    const { kernel } = this;
    return {
      nodes: new Int32Array(kernel.memory.buffer, kernel.piecesAddress(), count),
      places: new Int32Array(kernel.memory.buffer, kernel.placesAddress(), 2 * count),
    };
  }
}

/** A forecast is stored in one node record, with a word for each generation. */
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
