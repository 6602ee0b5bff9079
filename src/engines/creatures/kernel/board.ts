// The board's arrays and its geometry. A cell is its index in reading order. One further cell,
// `outside`, stands for everything beyond a dead edge: it is empty and bare, and nothing moves there.
// ../layout.ts defines the terms and the records of the compiled model.
import { Header, NONE, Offset, Plane, Topology } from '../layout';
import { cellBeyondEdge } from './host';
import { setting, word } from './program';

export let width: i32 = 0;
export let height: i32 = 0;
export let outside: i32 = 0;
/** The position of the top-left cell in the world, on which random draws depend. */
export let left: i32 = 0;
export let top: i32 = 0;
/** The length of each array, which is more than the number of cells, and a multiple of 16. */
export let capacity: usize = 0;
let topology = Topology.Dead;

// The arrays of the generation that is being made.
export let states: usize = 0;
export let ages: usize = 0;
export let ground: usize = 0;
export let groundAges: usize = 0;
export let numbers: usize = 0;
// The arrays that conditions read. For the rules, these are still those of the last generation.
export let seenStates: usize = 0;
export let seenGround: usize = 0;
export let hasGround = false;

export let neighbourCount: i32 = 0;
/** What to add to a cell away from the edges to get each of its neighbours. */
const STEPS = memory.data(8 * 4, 16);
/** The neighbours that `findNeighbours` found last, if their cell lies at an edge. */
const NEIGHBOURS = memory.data(8 * 4, 16);
/** For each neighbour, its lane in a vector that holds the 3x3 square as three rows of four cells. */
const LANES = memory.data(16, 16);
/** A bit for each neighbour that `findNeighbours` found last, if it is another cell of the board. */
export let realNeighbours: i32 = 0;
/** The cell whose neighbours those are, or -1 if it lies at an edge. */
let innerCell: i32 = -1;

export function useBoard(
  columns: i32,
  rows: i32,
  x: i32,
  y: i32,
  edges: Topology,
  length: usize,
): void {
  width = columns;
  height = rows;
  outside = columns * rows;
  left = x;
  top = y;
  topology = edges;
  capacity = length;
  hasGround = setting(Header.Bare) != NONE;
  neighbourCount = setting(Header.NeighbourCount);
  for (let n = 0; n < neighbourCount; n++) {
    store<i32>(STEPS + n * 4, offsetOf(n, Offset.Y) * width + offsetOf(n, Offset.X));
    store<u8>(LANES + n, (offsetOf(n, Offset.Y) + 1) * 4 + offsetOf(n, Offset.X) + 1);
  }
}

/** Selects the generation that is being made, by the address of its arrays. */
export function writeTo(generation: usize): void {
  states = generation + Plane.States * capacity;
  ages = generation + Plane.Ages * capacity;
  ground = generation + Plane.Ground * capacity;
  groundAges = generation + Plane.GroundAges * capacity;
  numbers = generation + Plane.Numbers * capacity;
}

/** Selects the generation that conditions read, by the address of its arrays. */
export function lookAt(generation: usize): void {
  seenStates = generation + Plane.States * capacity;
  seenGround = generation + Plane.Ground * capacity;
}

/** A field of the nth nearest offset. The first `neighbourCount` of them lead to the neighbours. */
export function offsetOf(n: i32, field: Offset): i32 {
  return word(<usize>setting(Header.Offsets) + n * Offset.Size * 4, field);
}

function wrapped(coordinate: i32, side: i32): i32 {
  let result = coordinate;
  while (result < 0) result += side;
  while (result >= side) result -= side;
  return result;
}

/** The cell at a position, which may lie beyond an edge. */
export function cellAt(x: i32, y: i32): i32 {
  if (<u32>x < <u32>width && <u32>y < <u32>height) return y * width + x;
  if (topology == Topology.Wrap) return wrapped(y, height) * width + wrapped(x, width);
  const cell = topology == Topology.Dead ? -1 : cellBeyondEdge(x, y);
  return cell < 0 ? outside : cell;
}

function findNeighboursAtEdge(cell: i32, x: i32, y: i32): void {
  innerCell = -1;
  for (let n = 0; n < neighbourCount; n++) {
    const other = cellAt(x + offsetOf(n, Offset.X), y + offsetOf(n, Offset.Y));
    store<i32>(NEIGHBOURS + n * 4, other);
    if (other == outside || other == cell) realNeighbours &= ~(1 << n);
  }
}

/** Finds a cell's neighbours, which `neighbour` and `neighbourStates` then give in reading order. */
export function findNeighbours(cell: i32): void {
  const y = <i32>(<u32>cell / <u32>width);
  const x = cell - y * width;
  realNeighbours = (1 << neighbourCount) - 1;
  if (x == 0 || y == 0 || x == width - 1 || y == height - 1)
    return findNeighboursAtEdge(cell, x, y);
  innerCell = cell;
}

/** The low five bits of a byte of the states array are the state. The turns keep a flag above them. */
export const STATE_BITS = 31;

/** The neighbours' states in one layer, a lane for each. The lanes after theirs mean nothing. */
export function neighbourStates(layer: usize): v128 {
  const stateBits = i8x16.splat(<i8>STATE_BITS);
  if (innerCell < 0) {
    let bytes: u64 = 0;
    for (let n = 0; n < neighbourCount; n++)
      bytes |= (<u64>load<u8>(layer + neighbour(n))) << (8 * n);
    return v128.and(i64x2.splat(bytes), stateBits);
  }
  const west = layer + innerCell - 1;
  const above = v128.load32_zero(west - width);
  const rows = v128.load32_lane(west + width, v128.load32_lane(west, above, 1), 2);
  return v128.and(i8x16.swizzle(rows, v128.load(LANES)), stateBits);
}

export function neighbour(n: i32): i32 {
  return innerCell < 0 ? load<i32>(NEIGHBOURS + n * 4) : innerCell + load<i32>(STEPS + n * 4);
}

/** The set of the states that a cell is seen to have: one in each layer. */
export function statesAt(cell: i32): i32 {
  const upper = 1 << load<u8>(seenStates + cell);
  return hasGround ? upper | (1 << load<u8>(seenGround + cell)) : upper;
}

/** A bit for each of the sixteen cells from `first` on that is set in `lanes` and comes before `end`. */
export function bitsBefore(end: i32, first: i32, lanes: v128): i32 {
  return i8x16.bitmask(lanes) & ((1 << min(16, end - first)) - 1);
}
