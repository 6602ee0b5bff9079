// Sampling cells for display. A dot is one sample, and covers a square of 2^scale cells each way
// (see `SampleGrid`). `dots` always holds a state for each dot of a grid, in reading order.
import { type Point, samePoint } from '../geometry';
import { clamp } from '../numbers';
import type { Cells, SampleGrid } from './cells';

export function sampleStates(source: Pick<Cells, 'paint'>, grid: SampleGrid): Uint8Array {
  const dots = new Uint8Array(grid.width * grid.height);
  if (dots.length > 0) source.paint(grid, dots);
  return dots;
}

export function sameSampleGrid(a: SampleGrid, b: SampleGrid): boolean {
  return samePoint(a, b) && a.scale === b.scale && a.width === b.width && a.height === b.height;
}

/** The index of the dot that holds a coordinate, or -1 or `count` if it lies outside the grid. */
function dotAlong(coordinate: bigint, start: bigint, scale: number, count: number): number {
  return Number(clamp((coordinate - start) >> BigInt(scale), -1n, BigInt(count)));
}

/** The state of the dot that covers a cell. A cell outside the grid counts as empty. */
export function sampledStateAt(dots: Uint8Array, grid: SampleGrid, { x, y }: Point): number {
  return resample(dots, grid, { x, y, scale: 0, width: 1, height: 1 })[0];
}

/**
 * Estimates the dots of one grid from those of another. The dashboard shows this after the view has
 * moved, until the world's thread sends a new frame.
 */
export function resample(dots: Uint8Array, from: SampleGrid, to: SampleGrid): Uint8Array {
  if (sameSampleGrid(from, to)) return dots;
  const sources = (axis: 'x' | 'y', side: 'width' | 'height'): number[] =>
    Array.from({ length: to[side] }, (_, dot) =>
      dotAlong(to[axis] + (BigInt(dot) << BigInt(to.scale)), from[axis], from.scale, from[side]),
    );
  const columns = sources('x', 'width');
  const first = columns.findIndex((column) => column >= 0);
  const end = columns.findLastIndex((column) => column < from.width) + 1;
  const seen = new Uint8Array(to.width * to.height);
  sources('y', 'height').forEach((row, y) => {
    if (row < 0 || row >= from.height || first < 0 || first >= end) return;
    const [line, start] = [dots.subarray(row * from.width), y * to.width];
    // With equal scales a row is only shifted. This is the common case when following a pattern.
    if (from.scale === to.scale)
      seen.set(line.subarray(columns[first], columns[end - 1] + 1), start + first);
    else for (let x = first; x < end; x++) seen[start + x] = line[columns[x]];
  });
  return seen;
}

/** Returns the middle cell of the occupied dot that is nearest to `cell`, or null if all are empty. */
export function nearestOccupied(dots: Uint8Array, grid: SampleGrid, cell: Point): Point | null {
  const scale = BigInt(grid.scale);
  const [fromX, fromY] = [cell.x - grid.x, cell.y - grid.y].map((cells) => Number(cells >> scale));
  let [nearest, leastDistance] = [-1, Infinity];
  dots.forEach((state, dot) => {
    if (!state) return;
    const distance =
      ((dot % grid.width) - fromX) ** 2 + (Math.floor(dot / grid.width) - fromY) ** 2;
    if (distance < leastDistance) [nearest, leastDistance] = [dot, distance];
  });
  if (nearest < 0) return null;
  const middleOf = (index: number): bigint => (BigInt(2 * index + 1) << scale) >> 1n;
  return {
    x: grid.x + middleOf(nearest % grid.width),
    y: grid.y + middleOf(Math.floor(nearest / grid.width)),
  };
}
