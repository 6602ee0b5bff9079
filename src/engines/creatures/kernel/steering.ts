// Chooses the neighbour that a creature moves to or breeds on. A set of neighbours, here called
// choices, has a bit for each, in the order of `neighbour`.
// ../layout.ts defines the terms and the records of the compiled model.
import { Line, Offset } from '../layout';
import {
  cellAt,
  findNeighbours,
  neighbour,
  neighbourCount,
  neighbourStates,
  offsetOf,
  outside,
  realNeighbours,
  states,
  statesAt,
  width,
} from './board';
import { lanesFor, word } from './program';
import { randomBelow } from './random';

const FAR = 127;
/** For each neighbour, its distance from the nearest of the cells that the creature has seen. */
const DISTANCES = memory.data(8);

/** The number of steps that it takes to go this far through the model's neighbourhood. */
function stepsFor(dx: i32, dy: i32): i32 {
  if (neighbourCount == 4) return abs(dx) + abs(dy);
  const longer = max(abs(dx), abs(dy));
  // A hexagonal grid has no step to the north-east or the south-west.
  return neighbourCount == 6 ? max(longer, abs(dx - dy)) : longer;
}

/** Fills DISTANCES from the nearest cells in sight that are wanted, and returns whether any are. */
function lookAround(cell: i32, wanted: i32, sight: i32): bool {
  const y = <i32>(<u32>cell / <u32>width);
  const x = cell - y * width;
  let reach = sight;
  let hasSeen = false;
  store<u64>(DISTANCES, 0x0101010101010101 * FAR);
  for (let n = 0; offsetOf(n, Offset.Distance) <= reach; n++) {
    const dx = offsetOf(n, Offset.X);
    const dy = offsetOf(n, Offset.Y);
    const other = cellAt(x + dx, y + dy);
    if ((statesAt(other) & wanted) == 0 || other == outside || other == cell) continue;
    reach = offsetOf(n, Offset.Distance);
    hasSeen = true;
    for (let k = 0; k < neighbourCount; k++) {
      const steps = stepsFor(dx - offsetOf(k, Offset.X), dy - offsetOf(k, Offset.Y));
      store<u8>(DISTANCES + k, min<i32>(steps, load<u8>(DISTANCES + k)));
    }
  }
  return hasSeen;
}

/** Keeps the choices that are nearest to what is wanted if `sign` is 1, or furthest if it is -1. */
function steer(choices: i32, cell: i32, wanted: i32, sight: i32, sign: i32): i32 {
  if (wanted == 0 || popcnt(choices) < 2 || !lookAround(cell, wanted, sight)) return choices;
  let best = FAR;
  let kept = 0;
  for (let rest = choices; rest; rest &= rest - 1) {
    const cost = sign * <i32>load<u8>(DISTANCES + ctz(rest));
    if (cost < best) kept = 0;
    best = min(best, cost);
    if (cost == best) kept |= 1 << ctz(rest);
  }
  return kept;
}

/** The neighbours of a cell that are in one of these states. */
export function neighboursIn(cell: i32, wanted: i32): i32 {
  findNeighbours(cell);
  return i8x16.bitmask(i8x16.swizzle(lanesFor(wanted), neighbourStates(states))) & realNeighbours;
}

/** The cell of one of the choices, counting from 0. */
export function nthChoice(choices: i32, index: i32): i32 {
  // This clears the lowest `index` bits that are set. The loop has a fixed length, since the processor
  // could not predict a random one.
  let rest = choices;
  for (let n = 0; n < 7; n++) rest &= rest - i32(n < index);
  return neighbour(ctz(rest));
}

/** One of the choices at random, or -1 if there are none. */
export function randomChoice(choices: i32): i32 {
  return choices == 0 ? -1 : nthChoice(choices, randomBelow(popcnt(choices)));
}

/** The neighbour that a line's `move` leads to, or -1 if there is none. */
export function chooseNeighbour(line: usize, cell: i32): i32 {
  const sight = word(line, Line.Sight);
  const choices = neighboursIn(cell, word(line, Line.Onto));
  const nearest = steer(choices, cell, word(line, Line.Toward), sight, 1);
  return randomChoice(steer(nearest, cell, word(line, Line.Away), sight, -1));
}
