// Says where an object is and, for a spaceship, where it is going. A ship's lane and timing stay the
// same as it flies, so they tell whether two ships share a path, and how far apart they are on it.
import type { Point } from '../../core/geometry';
import { gcd } from '../../core/numbers';
import { boxOf, shapeKey } from './cell-list';
import { type Motion, type Orbit, travels } from './orbit';
import type { PlacedObject } from './recogniser';

const DIRECTION_NAMES = {
  N: 'north',
  NE: 'north-east',
  E: 'east',
  SE: 'south-east',
  S: 'south',
  SW: 'south-west',
  W: 'west',
  NW: 'north-west',
};

export type Direction = keyof typeof DIRECTION_NAMES;
/** How many ships fly each way. */
export type Directions = Partial<Record<Direction, number>>;

export interface Location {
  /** The top-left of the object's bounding box. */
  readonly x: number;
  readonly y: number;
  readonly direction?: Direction;
  /** Ships of one kind and direction fly along the same path if their lanes are equal. */
  readonly lane?: number;
  /** The generation at which the ship passes column 0, or row 0 if it flies north or south. */
  readonly timing?: number;
}

export const directionName = (direction: Direction): string => DIRECTION_NAMES[direction];

/** North is up. An oblique ship is given the diagonal of the quarter into which it flies. */
export function directionOf({ dx, dy }: Pick<Motion, 'dx' | 'dy'>): Direction {
  return `${['N', '', 'S'][Math.sign(dy) + 1]}${['W', '', 'E'][Math.sign(dx) + 1]}` as Direction;
}

/** Lists the directions clockwise from north, so that equal counts always read the same. */
export function directionEntries(directions: Directions = {}): [Direction, number][] {
  return (Object.keys(DIRECTION_NAMES) as Direction[])
    .map((direction): [Direction, number] => [direction, directions[direction] ?? 0])
    .filter(([, count]) => count > 0);
}

/** For example `south-east`, or `2 north, 1 west` if there are several directions. */
export function describeDirections(directions?: Directions): string {
  const entries = directionEntries(directions);
  return entries
    .map(([direction, count]) => (entries.length > 1 ? `${count} ` : '') + directionName(direction))
    .join(', ');
}

/** For example `at 3,-7, going south-east in lane 10 with timing -12`. */
export function describeLocation({ x, y, direction, lane, timing }: Location): string {
  const course = direction && `${directionName(direction)} in lane ${lane} with timing ${timing}`;
  return `at ${x},${y}${course ? `, going ${course}` : ''}`;
}

/** Locates an object whose coordinates are relative to `origin`, as it is at `generation`. */
export function locate({ orbit, x, y }: PlacedObject, origin: Point, generation: bigint): Location {
  const cornerOf = (phase: number): { x: number; y: number } => {
    const { left, top } = boxOf(orbit.phases[phase]);
    return { x: Number(origin.x) + x + left, y: Number(origin.y) + y + top };
  };
  if (!travels(orbit)) return cornerOf(0);
  const { dx, dy, period } = orbit;
  const phase = referencePhase(orbit);
  const corner = cornerOf(phase);
  const across = dx * dy === 0 ? (dx === 0 ? corner.x : corner.y) : diagonalLane(corner, orbit);
  const flightTime = dx === 0 ? (corner.y * period) / dy : (corner.x * period) / dx;
  const timing = Number(generation) + phase - Math.floor(flightTime);
  // Adding 0 turns -0 into 0.
  return { ...cornerOf(0), direction: directionOf(orbit), lane: across + 0, timing };
}

/** This is x - y for a ship that flies south-east or north-west, and x + y on the other diagonal. */
function diagonalLane({ x, y }: { x: number; y: number }, { dx, dy }: Motion): number {
  const unit = gcd(Math.abs(dx), Math.abs(dy)) * Math.sign(dy);
  return (x * dy - y * dx) / unit;
}

const referencePhases = new WeakMap<Orbit, number>();

/** A ship's box wobbles as it flies, so it is always measured in the same one of its phases. */
function referencePhase(orbit: Orbit): number {
  let phase = referencePhases.get(orbit);
  if (phase === undefined) {
    const keys = orbit.phases.map(shapeKey);
    phase = keys.indexOf(keys.reduce((a, b) => (b < a ? b : a)));
    referencePhases.set(orbit, phase);
  }
  return phase;
}
