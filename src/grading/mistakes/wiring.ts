// Which cell a program reads when it looks at a place, on the grid or just beyond it.
import { cellOnBoard, DEAD, type Edges } from '../../core/board';
import type { Size } from '../../core/geometry';
import type { StateGrid } from '../grid';

/** A place that is always empty. */
export const OUTSIDE = -1;

/** The number of the cell that is read for (x, y), or OUTSIDE. */
export type Lookup = (x: number, y: number, size: Size) => number;

/** A lookup's answers for the grid and a ring around it, in reading order. */
export type Wiring = Int32Array;

const lookups = new WeakMap<Edges, Lookup>();

/** The plane is a board with dead edges that is always large enough. */
export function lookupFor(within: Edges | null): Lookup {
  const edges = within ?? DEAD;
  const lookup: Lookup =
    lookups.get(edges) ??
    ((x, y, { width, height }): number => {
      const place = cellOnBoard({ width, height, edges }, x, y);
      return place ? place[1] * width + place[0] : OUTSIDE;
    });
  lookups.set(edges, lookup);
  return lookup;
}

/** Each of a hundred lookups keeps its wiring, so a large one would take too much memory. */
const LARGEST_KEPT = 2 ** 16;
const kept = new WeakMap<Lookup, Size & { wiring: Wiring }>();
let lastLarge: (Size & { wiring: Wiring; lookup: Lookup }) | undefined;

export function wiringOf(lookup: Lookup, size: Size): Wiring {
  const { width, height } = size;
  const known = lastLarge?.lookup === lookup ? lastLarge : kept.get(lookup);
  if (known?.width === width && known.height === height) return known.wiring;
  const wiring = new Int32Array((width + 2) * (height + 2));
  for (let at = 0, y = -1; y <= height; y++)
    for (let x = -1; x <= width; x++) wiring[at++] = lookup(x, y, size);
  if (wiring.length <= LARGEST_KEPT) kept.set(lookup, { width, height, wiring });
  else lastLarge = { width, height, wiring, lookup };
  return wiring;
}

/** The cells that are read for the nine places around one, in reading order. */
export function cellsAround(wiring: Wiring, width: number, cell: number): number[] {
  const corner = cell + 2 * Math.floor(cell / width);
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].map(
    (place) => wiring[corner + Math.floor(place / 3) * (width + 2) + (place % 3)],
  );
}

export const neighbourhoodOf = (
  { width, states }: StateGrid,
  wiring: Wiring,
  cell: number,
): number[] =>
  cellsAround(wiring, width, cell).map((near) => (near === OUTSIDE ? 0 : states[near]));
