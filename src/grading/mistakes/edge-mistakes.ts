// Mistakes in handling the edges. Each is modelled by the cell that a program reads when it looks
// beyond an edge. The keys of the tables below are the descriptions that the user sees.
import type { Edges } from '../../core/board';
import { clamp, modulo } from '../../core/numbers';
import type { Mistake } from './mistakes';
import { type CellLookup, lookupFor, OUTSIDE } from './neighbour-table';

/**
 * Maps index `i` on an axis of length `n` to the index that is really read. `other` is the length
 * of the other axis. A result that is off the grid reads as an empty cell.
 */
type IndexMapping = (i: number, n: number, other: number) => number;

const unchanged: IndexMapping = (i) => i;
const wraps: IndexMapping = (i, n) => modulo(i, n);
const wrapsBelowZero: IndexMapping = (i, n) => (i < 0 ? i + n : i);
const clamps: IndexMapping = (i, n) => clamp(i, 0, n - 1);

const HALF_WRAPS: Record<string, IndexMapping> = {
  'index -1 wraps, but an index past the end does not': wrapsBelowZero,
  'an index past the end wraps, but index -1 does not': (i, n) => (i < 0 ? i : i % n),
  'an index beyond an edge is held at that edge': clamps,
  'an index beyond an edge is mirrored back': (i, n) => (i < 0 ? 1 : i < n ? i : n - 2),
};

const BOUNDS: Record<string, IndexMapping> = {
  'a bound leaves out index 0': (i) => (i > 0 ? i : OUTSIDE),
  'a bound leaves out the last index': (i, n) => (i < n - 1 ? i : OUTSIDE),
  'the bounds leave out the first and last index': (i, n) => (i > 0 && i < n - 1 ? i : OUTSIDE),
  'an index is held at the last but one': (i, n) => clamp(i, 0, n - 2),
  'an index may be at most the last but one': (i, n) => Math.min(i, n - 2),
  'a bound belongs to the other axis': (i, _, other) => (i < other ? i : OUTSIDE),
};

const MODULI: Record<string, IndexMapping> = {
  'the modulus is one too small': (i, n) => modulo(i, n - 1 || 1),
  'the modulus is one too small, after the length is added': (i, n) => (i + n) % (n - 1 || 1),
  'the modulus is one too large, after the length is added': (i, n) => (i + n) % (n + 1),
  'the modulus belongs to the other axis': (i, _, other) => modulo(i, other),
  "the modulus is the other axis's, after this one's length is added": (i, n, other) =>
    (i + n) % other,
  "the other axis's length is added before the modulus": (i, n, other) => (i + other) % n,
  'index -1 wraps to the end of the other axis': (i, n, other) => (i < 0 ? other - 1 : i % n),
  'index -1 wraps to the last index but one': (i, n) => (i < 0 ? n - 2 : i % n),
  'an index past the end wraps to 1': (i, n) => (i < n ? modulo(i, n) : 1),
  'both ends wrap one cell too far': (i, n) => (i < 0 ? n - 2 : i < n ? i : 1),
  'the last index wraps to 0 already': (i, n) => (i < n - 1 ? modulo(i, n) : 0),
  'index 0 wraps to the end already': (i, n) => (i > 0 ? i % n : n - 1),
};

const byAxes =
  (across: IndexMapping, down: IndexMapping): CellLookup =>
  (x, y, { width, height }) => {
    const [column, row] = [across(x, width, height), down(y, height, width)];
    const isOnGrid = column >= 0 && column < width && row >= 0 && row < height;
    return isOnGrid ? row * width + column : OUTSIDE;
  };

type Entry = readonly [how: string, lookup: CellLookup];

/** Applies each fault to both axes, and to one axis while the other behaves as one of `others`. */
function onEachAxis(
  errors: Record<string, IndexMapping>,
  others: readonly IndexMapping[],
): Entry[] {
  const entries = Object.entries(errors);
  return [
    ...entries.map(([how, axis]): Entry => [how, byAxes(axis, axis)]),
    ...entries.flatMap(([how, axis]) =>
      others.flatMap((other): Entry[] => [
        [`for columns, ${how}`, byAxes(axis, other)],
        [`for rows, ${how}`, byAxes(other, axis)],
      ]),
    ),
  ];
}

/**
 * Models a grid stored as one flat array. `beyond` handles an index past either end of the array.
 */
const flatArrayMistake = (beyond: IndexMapping): Entry => [
  'the end of a row runs into the start of the next',
  (x, y, { width, height }): number => {
    const index = beyond(y * width + x, width * height, 0);
    return index >= 0 && index < width * height ? index : OUTSIDE;
  },
];

const isCorner: (...place: Parameters<CellLookup>) => boolean = (x, y, { width, height }) =>
  (x < 0 || x === width) && (y < 0 || y === height);

export function edgeMistakes(edges: Edges): Mistake[] {
  const correct = lookupFor(edges);
  const atCorners =
    (lookup: CellLookup): CellLookup =>
    (...place) =>
      (isCorner(...place) ? lookup : correct)(...place);
  const unwrapped: Entry[] = [
    ['everything beyond the edges is taken to be empty', byAxes(unchanged, unchanged)],
    ['left and right are joined, but not top and bottom', byAxes(wraps, unchanged)],
    ['top and bottom are joined, but not left and right', byAxes(unchanged, wraps)],
    ['the edges are joined, but not the corners', atCorners(() => OUTSIDE)],
    ...onEachAxis(HALF_WRAPS, [wraps, unchanged]),
  ];
  const flatArrayMistakes = [unchanged, wraps, wrapsBelowZero].map(flatArrayMistake);
  const onJoinedEdges: Entry[] = [
    ...onEachAxis(MODULI, [wraps]),
    ...onEachAxis(BOUNDS, [unchanged, wraps]),
    ['each corner of the border copies the nearest cell', atCorners(byAxes(clamps, clamps))],
  ];
  const onDeadEdges: Entry[] = [
    ['index -1 reaches round to the far side', byAxes(wrapsBelowZero, wrapsBelowZero)],
    ...onEachAxis({ ...BOUNDS, 'an index beyond an edge is held at that edge': clamps }, [
      unchanged,
    ]),
  ];
  const isDead = edges.kind === 'dead';
  return [
    ...(isDead ? [] : unwrapped).map(([how, lookup]): Mistake => ({
      kind: 'no-wrap',
      description: `not wrapping: ${how}`,
      flaw: { lookup },
    })),
    ...[...flatArrayMistakes, ...(isDead ? onDeadEdges : onJoinedEdges)].map(
      ([how, lookup]): Mistake => ({
        kind: 'edge-index',
        description: `a wrong index at the edges: ${how}`,
        flaw: { lookup },
      }),
    ),
  ];
}
