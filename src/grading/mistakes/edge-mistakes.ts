// The ways in which programs go wrong at the edges, each as the cells that they read there.
import type { Edges } from '../../core/board';
import { clamp, modulo } from '../../core/numbers';
import type { Mistake } from './mistakes';
import { type Lookup, lookupFor, OUTSIDE } from './wiring';

/** The index that is read for `i` on an axis of length `n`. One that is not on it reads as empty. */
type Axis = (i: number, n: number, other: number) => number;

const stops: Axis = (i) => i;
const wraps: Axis = (i, n) => modulo(i, n);
const wrapsBelowZero: Axis = (i, n) => (i < 0 ? i + n : i);
const holds: Axis = (i, n) => clamp(i, 0, n - 1);

const HALF_WRAPS: Record<string, Axis> = {
  'index -1 wraps, but an index past the end does not': wrapsBelowZero,
  'an index past the end wraps, but index -1 does not': (i, n) => (i < 0 ? i : i % n),
  'an index beyond an edge is held at that edge': holds,
  'an index beyond an edge is mirrored back': (i, n) => (i < 0 ? 1 : i < n ? i : n - 2),
};

const BOUNDS: Record<string, Axis> = {
  'a bound leaves out index 0': (i) => (i > 0 ? i : OUTSIDE),
  'a bound leaves out the last index': (i, n) => (i < n - 1 ? i : OUTSIDE),
  'the bounds leave out the first and last index': (i, n) => (i > 0 && i < n - 1 ? i : OUTSIDE),
  'a bound belongs to the other axis': (i, _, other) => (i < other ? i : OUTSIDE),
};

const MODULI: Record<string, Axis> = {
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
  (across: Axis, down: Axis): Lookup =>
  (x, y, { width, height }) => {
    const [column, row] = [across(x, width, height), down(y, height, width)];
    const isOnGrid = column >= 0 && column < width && row >= 0 && row < height;
    return isOnGrid ? row * width + column : OUTSIDE;
  };

type Entry = readonly [how: string, lookup: Lookup];

/** Each fault on both axes, and on one while the other is one of `others`. */
function onEachAxis(faults: Record<string, Axis>, others: readonly Axis[]): Entry[] {
  const entries = Object.entries(faults);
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

/** The grid is one long array, and `beyond` gives the index for one that is past either end. */
const flat = (beyond: Axis): Entry => [
  'the end of a row runs into the start of the next',
  (x, y, { width, height }): number => {
    const index = beyond(y * width + x, width * height, 0);
    return index >= 0 && index < width * height ? index : OUTSIDE;
  },
];

const isCorner: (...place: Parameters<Lookup>) => boolean = (x, y, { width, height }) =>
  (x < 0 || x === width) && (y < 0 || y === height);

export function edgeMistakes(edges: Edges): Mistake[] {
  const right = lookupFor(edges);
  const atCorners =
    (lookup: Lookup): Lookup =>
    (...place) =>
      (isCorner(...place) ? lookup : right)(...place);
  const unwrapped: Entry[] = [
    ['everything beyond the edges is taken to be empty', byAxes(stops, stops)],
    ['left and right are joined, but not top and bottom', byAxes(wraps, stops)],
    ['top and bottom are joined, but not left and right', byAxes(stops, wraps)],
    ['the edges are joined, but not the corners', atCorners(() => OUTSIDE)],
    ...onEachAxis(HALF_WRAPS, [wraps, stops]),
  ];
  const rowsRunOn = [stops, wraps, wrapsBelowZero].map(flat);
  const whereWrapping: Entry[] = [
    ...onEachAxis(MODULI, [wraps]),
    ...onEachAxis(BOUNDS, [stops, wraps]),
    ['each corner of the border copies the nearest cell', atCorners(byAxes(holds, holds))],
  ];
  const whereDead: Entry[] = [
    ['index -1 reaches round to the far side', byAxes(wrapsBelowZero, wrapsBelowZero)],
    ...onEachAxis({ ...BOUNDS, 'an index beyond an edge is held at that edge': holds }, [stops]),
  ];
  const isDead = edges.kind === 'dead';
  return [
    ...(isDead ? [] : unwrapped).map(([how, lookup]): Mistake => ({
      kind: 'no-wrap',
      description: `not wrapping: ${how}`,
      flaw: { lookup },
    })),
    ...[...rowsRunOn, ...(isDead ? whereDead : whereWrapping)].map(([how, lookup]): Mistake => ({
      kind: 'edge-index',
      description: `a wrong index at the edges: ${how}`,
      flaw: { lookup },
    })),
  ];
}
