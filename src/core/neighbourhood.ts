import { type Board, cellOnBoard, type Position } from './board';

// A set of neighbours is a mask of nine bits, one for each cell of a 3x3 square in reading order:
//
//     1    2    4
//     8   16   32
//    64  128  256
export const CENTRE_BIT = 16;
export const MOORE = 511 - CENTRE_BIT;
export const VON_NEUMANN = 2 + 8 + 32 + 128;
/** A hexagonal grid, sheared onto a square one, leaves out north-east and south-west. */
export const HEXAGONAL = MOORE - 4 - 64;

export function neighboursText(neighbours: number): string {
  if (neighbours === MOORE) return 'Its neighbours are the 8 cells around it.';
  if (neighbours === VON_NEUMANN)
    return 'Its neighbours are the 4 cells that share a side with it.';
  return 'Its neighbours are 6 of the cells around it: all but north-east and south-west.';
}

/** The eight steps to a neighbour, in reading order, each with its bit. */
export const NEIGHBOUR_OFFSETS = [0, 1, 2, 3, 5, 6, 7, 8].map((place) => ({
  dx: (place % 3) - 1,
  dy: Math.floor(place / 3) - 1,
  bit: 1 << place,
}));

/** A cell's state and those of the eight around it, in reading order. */
export type Neighbourhood = readonly number[];

/** The index of the cell itself in its `Neighbourhood`. */
export const CENTRE_INDEX = 4;

/** A mask of the cells that are in state 1. */
export function aliveBits(cells: Neighbourhood): number {
  return cells.reduce((bits, state, place) => (state === 1 ? bits | (1 << place) : bits), 0);
}

/** Counts the cells in the wanted state among those that the `neighbours` mask selects. */
export function countNeighbours(cells: Neighbourhood, wanted: number, neighbours = MOORE): number {
  let count = 0;
  for (let place = 0; place < 9; place++)
    if (cells[place] === wanted) count += (neighbours >> place) & 1;
  return count;
}

/** Like `cellOnBoard`, but also accepts the plane, where every position stands for itself. */
export function resolvePosition(board: Board | null, x: number, y: number): Position | null {
  return board ? cellOnBoard(board, x, y) : [x, y];
}

export function neighbourhoodPositions(
  board: Board | null,
  x: number,
  y: number,
): (Position | null)[] {
  const places: (Position | null)[] = [];
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) places.push(resolvePosition(board, x + dx, y + dy));
  }
  return places;
}
