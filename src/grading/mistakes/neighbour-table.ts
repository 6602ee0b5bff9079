// Models which cell a student's program reads for a position on the grid or just beyond it.
// Correct edges and mistakes at the edges are both expressed in this way.
import { cellOnBoard, DEAD, type Edges } from '../../core/board';
import type { Size } from '../../core/geometry';
import type { StateGrid } from '../grid';

/** Stands for a position that always reads as empty. */
export const OUTSIDE = -1;

/** Returns the index of the cell that is read for (x, y), or OUTSIDE. */
export type CellLookup = (x: number, y: number, size: Size) => number;

/** A lookup's precomputed answers for the grid and a ring of one cell around it, row by row. */
export type NeighbourTable = Int32Array;

const lookups = new WeakMap<Edges, CellLookup>();

/**
 * Returns the correct lookup for some edges. The plane acts as a large enough board with dead
 * edges.
 */
export function lookupFor(within: Edges | null): CellLookup {
  const edges = within ?? DEAD;
  const lookup: CellLookup =
    lookups.get(edges) ??
    ((x, y, { width, height }): number => {
      const place = cellOnBoard({ width, height, edges }, x, y);
      return place ? place[1] * width + place[0] : OUTSIDE;
    });
  lookups.set(edges, lookup);
  return lookup;
}

/**
 * Each lookup caches its latest table up to this size. There are about a hundred lookups, so of the
 * larger tables only the most recent one is cached.
 */
const LARGEST_CACHED = 2 ** 16;
const tableCache = new WeakMap<CellLookup, Size & { neighbourTable: NeighbourTable }>();
let lastLarge: (Size & { neighbourTable: NeighbourTable; lookup: CellLookup }) | undefined;

export function neighbourTableFor(lookup: CellLookup, size: Size): NeighbourTable {
  const { width, height } = size;
  const known = lastLarge?.lookup === lookup ? lastLarge : tableCache.get(lookup);
  if (known?.width === width && known.height === height) return known.neighbourTable;
  const neighbourTable = new Int32Array((width + 2) * (height + 2));
  for (let at = 0, y = -1; y <= height; y++)
    for (let x = -1; x <= width; x++) neighbourTable[at++] = lookup(x, y, size);
  if (neighbourTable.length <= LARGEST_CACHED)
    tableCache.set(lookup, { width, height, neighbourTable });
  else lastLarge = { width, height, neighbourTable, lookup };
  return neighbourTable;
}

/** Lists the indices that are read for a cell's 3x3 neighbourhood, in reading order. */
export function cellsAround(neighbourTable: NeighbourTable, width: number, cell: number): number[] {
  // The top-left neighbour's index in the table, whose rows are two longer than the grid's.
  const corner = cell + 2 * Math.floor(cell / width);
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].map(
    (place) => neighbourTable[corner + Math.floor(place / 3) * (width + 2) + (place % 3)],
  );
}

export const neighbourhoodOf = (
  { width, states }: StateGrid,
  neighbourTable: NeighbourTable,
  cell: number,
): number[] =>
  cellsAround(neighbourTable, width, cell).map((near) => (near === OUTSIDE ? 0 : states[near]));
