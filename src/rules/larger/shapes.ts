// The neighbourhoods of Larger than Life, by the character that follows N in the notation.

/** How much a live cell at this offset adds to the count. */
export type Weights = (dx: number, dy: number) => number;

interface Shape {
  readonly description: string;
  readonly contains: (dx: number, dy: number, range: number) => boolean;
}

const { abs } = Math;
const isStraight = (dx: number, dy: number): boolean => dx === 0 || dy === 0;

/** H, A and 3 are shapes of a hexagonal grid, sheared onto the square one. */
export const SHAPES: Readonly<Record<string, Shape>> = {
  M: { description: 'a square', contains: () => true },
  N: { description: 'a diamond', contains: (dx, dy, r) => abs(dx) + abs(dy) <= r },
  C: { description: 'a circle', contains: (dx, dy, r) => dx * dx + dy * dy <= r * r + r },
  2: { description: 'a tight circle', contains: (dx, dy, r) => dx * dx + dy * dy <= r * r },
  '+': { description: 'a cross', contains: isStraight },
  X: { description: 'a diagonal cross', contains: (dx, dy) => abs(dx) === abs(dy) },
  '*': { description: 'a star', contains: (dx, dy) => isStraight(dx, dy) || abs(dx) === abs(dy) },
  '#': { description: 'a hash sign', contains: (dx, dy) => abs(dx) === 1 || abs(dy) === 1 },
  B: { description: "a chessboard's other colour", contains: (dx, dy) => (dx + dy) % 2 !== 0 },
  D: { description: "a chessboard's own colour", contains: (dx, dy) => (dx + dy) % 2 === 0 },
  H: { description: 'a hexagon', contains: (dx, dy, r) => abs(dx - dy) <= r },
  A: { description: 'an asterisk', contains: (dx, dy) => isStraight(dx, dy) || dx === dy },
  3: {
    description: 'a tripod',
    contains: (dx, dy) => (dx + dy > 0 ? dx === dy : isStraight(dx, dy)),
  },
};

/**
 * The shape letters that are followed by hexadecimal digits. A custom shape has a bit for each
 * neighbour, and a weighted shape has a weight for each cell.
 */
export const CUSTOM = '@';
export const WEIGHTED = 'W';

export const cellCountInSquare = (range: number): number => (2 * range + 1) ** 2;

export const describeShape = (shape: string): string =>
  SHAPES[shape]?.description ?? 'the shape that the rule spells out';

export function weightsOf(shape: string, range: number): Weights {
  if (shape in SHAPES) {
    const { contains } = SHAPES[shape];
    return (dx, dy) => Number(contains(dx, dy, range));
  }
  // A final H only tells Golly to draw the grid as hexagons, and does not affect the weights.
  const digits = shape.slice(1).replace(/H$/, '');
  const listed = shape[0] === CUSTOM ? customWeights(digits) : signedWeights(digits, range);
  return (dx, dy) => listed[(dy + range) * (2 * range + 1) + dx + range];
}

/** Decodes a custom shape's bits, and inserts a 0 for the centre cell, which they leave out. */
function customWeights(digits: string): number[] {
  const bits = [...digits].flatMap((digit) =>
    [3, 2, 1, 0].map((bit) => (parseInt(digit, 16) >> bit) & 1),
  );
  return bits.toSpliced(bits.length / 2, 0, 0);
}

/** Decodes weights of one or two hexadecimal digits each, whose highest bit is a minus sign. */
function signedWeights(digits: string, range: number): number[] {
  const digitsPerWeight = digits.length / cellCountInSquare(range);
  const signBit = 16 ** digitsPerWeight / 2;
  return Array.from({ length: cellCountInSquare(range) }, (_, place) => {
    const value = parseInt(
      digits.slice(place * digitsPerWeight, (place + 1) * digitsPerWeight),
      16,
    );
    return value >= signBit ? signBit - value : value;
  });
}

/** The smallest and largest possible sums of the cells around the centre. */
export function sumBounds(weights: Weights, range: number): [min: number, max: number] {
  let [min, max] = [0, 0];
  for (let dy = -range; dy <= range; dy++) {
    for (let dx = -range; dx <= range; dx++) {
      const weight = dx || dy ? weights(dx, dy) : 0;
      if (weight < 0) min += weight;
      else max += weight;
    }
  }
  return [min, max];
}
