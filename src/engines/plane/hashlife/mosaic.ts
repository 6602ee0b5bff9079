import { assembleTree } from '../../../core/quadtree/build';
import type { PlacedNode } from '../../../core/quadtree/leaves';
import type { Quadtree } from '../../../core/quadtree/quadtree';
import { childOf, type NodeStore } from '../../../core/quadtree/store';
import type { HashLifeKernel } from './kernel-store';
import type { HashLifeStep } from './step';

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
