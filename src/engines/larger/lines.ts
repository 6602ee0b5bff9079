// Breaks a Larger than Life neighbourhood into straight lines, so that it can be counted quickly.
//
// A cell's count differs from that of the cell above it only by the cells along the top and bottom
// of the neighbourhood. Those lie in straight lines, and a line's sum is the difference of two
// running sums. So a square takes two lines and a diamond four, whatever the range, and a circle
// takes about one line for each cell of its range.
import type { Weights } from '../../rules/larger/shapes';

/** In the order of the kernel's running sums: across, down, down to the right and to the left. */
export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
] as const;

/**
 * A line whose sum is the running sum at `added` minus the one at `subtracted`. Each of those is a
 * column of the neighbourhood's square and a number of rows up from its bottom.
 */
export interface WeightLine {
  readonly direction: number;
  /** Always positive. A line with a negative weight has its two ends swapped instead. */
  readonly weight: number;
  readonly added: readonly [column: number, up: number];
  readonly subtracted: readonly [column: number, up: number];
}

/**
 * Covers the changes in weight greedily, taking the longest line from each cell not yet covered.
 */
export function linesOf(weights: Weights, range: number): WeightLine[] {
  const [width, height] = [2 * range + 1, 2 * range + 2];
  const changes = changesOf(weights, range);
  const at = (x: number, y: number): number =>
    x >= 0 && x < width && y < height ? changes[y * width + x] : 0;
  const lines: WeightLine[] = [];
  for (let place = 0; place < changes.length; place++) {
    const weight = changes[place];
    if (weight === 0) continue;
    const [x, y] = [place % width, Math.floor(place / width)];
    const lengths = DIRECTIONS.map(([dx, dy]) => {
      let length = 1;
      while (at(x + length * dx, y + length * dy) === weight) length++;
      return length;
    });
    const length = Math.max(...lengths);
    const direction = lengths.indexOf(length);
    const [dx, dy] = DIRECTIONS[direction];
    const along = (n: number): WeightLine['added'] => [x + n * dx, height - 1 - (y + n * dy)];
    for (let n = 0; n < length; n++) changes[place + n * (dy * width + dx)] = 0;
    const ends = [along(length - 1), along(-1)];
    const [added, subtracted] = weight > 0 ? ends : ends.reverse();
    lines.push({ direction, weight: Math.abs(weight), added, subtracted });
  }
  return lines;
}

/**
 * Groups the lines into pairs of equal weight, as the kernel needs. An odd one gets an empty
 * partner.
 */
export function inPairs(lines: readonly WeightLine[]): WeightLine[] {
  return [...new Set(lines.map(({ weight }) => weight))].flatMap((weight) => {
    const sameWeight = lines.filter((line) => line.weight === weight);
    return sameWeight.length % 2
      ? [...sameWeight, { ...sameWeight[0], subtracted: sameWeight[0].added }]
      : sameWeight;
  });
}

/**
 * Returns each cell's weight in a count minus its weight in the count of the cell above. The grid
 * is one row taller than the neighbourhood.
 */
function changesOf(weights: Weights, range: number): Int16Array {
  const side = 2 * range + 1;
  const changes = new Int16Array(side * (side + 1));
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const weight = weights(x - range, y - range);
      changes[y * side + x] -= weight;
      changes[(y + 1) * side + x] = weight;
    }
  }
  return changes;
}
