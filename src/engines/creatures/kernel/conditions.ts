// Decides whether the conditions of a rule, or of a line of a turn, hold for a cell.
// ../layout.ts defines the terms and the records of the compiled model.
import { Header, Line, NONE, Order, Test, TestKind } from '../layout';
import {
  cellAt,
  findNeighbours,
  hasGround,
  neighbourCount,
  neighbourStates,
  numbers,
  seenGround,
  seenStates,
  STATE_BITS,
  statesAt,
  width,
} from './board';
import { address, setting, word } from './program';

function countIn(neighbours: v128, state: i32): i32 {
  const bits = i8x16.bitmask(i8x16.eq(neighbours, i8x16.splat(<i8>state)));
  return popcnt(bits & ((1 << neighbourCount) - 1));
}

function countNeighbours(cell: i32, state: i32): i32 {
  findNeighbours(cell);
  const isGround = hasGround && state >= setting(Header.Bare);
  return countIn(neighbourStates(isGround ? seenGround : seenStates), state);
}

function isAlikeEnough(cell: i32, table: usize): bool {
  findNeighbours(cell);
  const neighbours = neighbourStates(seenStates);
  const occupied = neighbourCount - countIn(neighbours, 0);
  const alike = countIn(neighbours, load<u8>(seenStates + cell) & STATE_BITS);
  return ((word(table, occupied) >> alike) & 1) != 0;
}

function compares(test: usize, found: i32): bool {
  const value = word(test, Test.Value);
  const order = select(
    Order.Less,
    select(Order.Greater, Order.Equal, found > value),
    found < value,
  );
  return (word(test, Test.Accepts) & order) != 0;
}

function passes(test: usize, cell: i32, ages: usize, eaten: i32): bool {
  const subject = word(test, Test.Subject);
  const value = word(test, Test.Value);
  switch (word(test, Test.Kind)) {
    case TestKind.Count:
      return compares(test, countNeighbours(cell, subject));
    case TestKind.Age:
      return compares(test, load<i16>(ages + cell * 2));
    case TestKind.Number:
      return compares(test, load<i16>(numbers + cell * 8 + subject * 2));
    case TestKind.Alike:
      return isAlikeEnough(cell, value);
    case TestKind.Neighbour: {
      const other = cellAt((cell % width) + (subject % 3) - 1, cell / width + subject / 3 - 1);
      return (statesAt(other) & value) != 0;
    }
    case TestKind.On:
      return (statesAt(cell) & value) != 0;
    default:
      return (eaten & value) != 0;
  }
}

/**
 * Returns how many tries the line's chance gets, which is 0 if a condition fails. `ages` is the array
 * of the line's own layer, and `eaten` the set of states that the creature has moved onto in this turn.
 */
export function triesFor(line: usize, cell: i32, ages: usize, eaten: i32): i32 {
  const end = address(line, Line.TestsEnd);
  for (let test = address(line, Line.Tests); test < end; test += Test.Size * 4)
    if (!passes(test, cell, ages, eaten)) return 0;
  const per = word(line, Line.Per);
  return per == NONE ? 1 : countNeighbours(cell, per);
}

/** The least draw with which at least one of the tries succeeds. It is 0 if that is certain. */
export function thresholdOf(line: usize, tries: i32): u32 {
  return word(address(line, Line.Thresholds), tries - 1);
}
