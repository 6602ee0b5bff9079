// The neighbourhoods that a @TABLE may use, and the symmetries (rotations, reflections and
// permutations of the neighbours) under which its transitions also apply.
import { modulo } from '../../core/numbers';

export const [NW, N, NE, W, C, E, SW, S, SE] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const PLACE_NAMES = ['NW', 'N', 'NE', 'W', 'C', 'E', 'SW', 'S', 'SE'];

export interface Shape {
  readonly name: string;
  /** The cell itself, and then its neighbours, clockwise. */
  readonly inputs: readonly number[];
  readonly symmetries: readonly string[];
}

const SQUARE_SYMMETRIES = ['none', 'rotate4', 'rotate4reflect', 'reflect_horizontal', 'permute'];

export const SHAPES: readonly Shape[] = [
  { name: 'vonNeumann', inputs: [C, N, E, S, W], symmetries: SQUARE_SYMMETRIES },
  {
    name: 'Moore',
    inputs: [C, N, NE, E, SE, S, SW, W, NW],
    symmetries: [...SQUARE_SYMMETRIES, 'rotate8', 'rotate8reflect'],
  },
  {
    name: 'hexagonal',
    inputs: [C, N, E, SE, S, W, NW],
    symmetries: ['none', 'rotate2', 'rotate3', 'rotate6', 'rotate6reflect', 'permute'],
  },
  { name: 'oneDimensional', inputs: [C, W, E], symmetries: ['none', 'reflect', 'permute'] },
];

/**
 * Whether a pattern evolves the same way when rotated or reflected. A one-dimensional rule never
 * does, since a quarter turn takes the pattern out of its row.
 */
export const hasEverySymmetry = (symmetry: string, inputs: readonly number[]): boolean =>
  inputs.length > 3 && /^(permute|rotate\dreflect)$/.test(symmetry);

/** Calls `visit` with each symmetric arrangement of the neighbours. The array may be reused. */
export type Arranger = (around: readonly number[], visit: (arranged: number[]) => void) => void;

export function arrangerFor(symmetry: string, neighbours: number): Arranger {
  if (symmetry === 'permute') return permute;
  // In one dimension, swapping the two neighbours is the same as a half turn.
  const turns = symmetry === 'reflect' ? 2 : Number(/\d/.exec(symmetry) ?? 1);
  const directions = symmetry !== 'reflect' && symmetry.includes('reflect') ? [1, -1] : [1];
  const orders = directions.flatMap((direction) =>
    Array.from({ length: turns }, (_, turn) =>
      Array.from({ length: neighbours }, (_, place) =>
        modulo(direction * place + (turn * neighbours) / turns, neighbours),
      ),
    ),
  );
  return (around, visit) => {
    for (const order of orders) visit(order.map((place) => around[place]));
  };
}

/** Visits each distinct permutation once, in lexicographic order. */
function permute(around: readonly number[], visit: (arranged: number[]) => void): void {
  const items = around.toSorted((a, b) => a - b);
  const swap = (a: number, b: number): void => {
    const item = items[a];
    items[a] = items[b];
    items[b] = item;
  };
  for (;;) {
    visit(items);
    let pivot = items.length - 2;
    while (pivot >= 0 && items[pivot] >= items[pivot + 1]) pivot--;
    if (pivot < 0) return;
    let larger = items.length - 1;
    while (items[larger] <= items[pivot]) larger--;
    swap(pivot, larger);
    for (let a = pivot + 1, b = items.length - 1; a < b; a++, b--) swap(a, b);
  }
}
