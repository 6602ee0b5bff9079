// Carries out one creature's turn, line by line. docs/creatures.md defines the actions.
// ../layout.ts defines the terms and the records of the compiled model.
import { Breed, Change, Header, Line, NONE, State } from '../layout';
import { ages, ground, groundAges, numbers, STATE_BITS, states } from './board';
import { thresholdOf, triesFor } from './conditions';
import { randomDestination, updateDestinations } from './destinations';
import { address, setting, stateRecord, word } from './program';
import { nextDraw } from './random';
import { giveStartingNumbers } from './rules';
import { chooseNeighbour, neighboursIn, randomChoice } from './steering';

const EMPTY = 0;
const MAX_VALUE = 32767;
/**
 * Flags a cell whose creature has come there in this step, and so takes no turn from there.
 * `i8x16.swizzle` gives 0 for an index above 15, so the search in order.ts passes over such a cell.
 */
export const ARRIVED = 32;

function stateOf(cell: i32): i32 {
  return load<u8>(states + cell) & STATE_BITS;
}

function put(cell: i32, state: i32, age: i32, values: u64): void {
  updateDestinations(cell, stateOf(cell), state);
  store<u8>(states + cell, state | ARRIVED);
  store<i16>(ages + cell * 2, age);
  if (setting(Header.HasNumbers)) store<u64>(numbers + cell * 8, values);
}

function numbersOf(cell: i32): u64 {
  return setting(Header.HasNumbers) ? load<u64>(numbers + cell * 8) : 0;
}

function changeGround(cell: i32, state: i32): void {
  if (<i32>load<u8>(ground + cell) == state) return;
  store<u8>(ground + cell, state);
  store<i16>(groundAges + cell * 2, 0);
}

function changeNumbers(line: usize, cell: i32): void {
  const end = address(line, Line.ChangesEnd);
  for (let change = address(line, Line.Changes); change < end; change += Change.Size * 4) {
    const number = numbers + cell * 8 + word(change, Change.Number) * 2;
    const value =
      <i32>load<i16>(number) * word(change, Change.Factor) + word(change, Change.Amount);
    store<i16>(number, max(-MAX_VALUE, min(MAX_VALUE, value)));
  }
}

/** `behind` is the cell that the parent last left in this turn, or -1. */
function breed(line: usize, parent: i32, behind: i32): void {
  const isNearby = word(line, Line.Breed) == Breed.Nearby;
  const child = isNearby ? randomChoice(neighboursIn(parent, 1 << EMPTY)) : behind;
  if (child < 0 || stateOf(child) != EMPTY) return;
  put(child, stateOf(parent), 0, numbersOf(parent));
  const split = word(line, Line.Split);
  if (split == NONE) return;
  const whole = <i32>load<i16>(numbers + parent * 8 + split * 2);
  store<i16>(numbers + child * 8 + split * 2, whole >> 1);
  store<i16>(numbers + parent * 8 + split * 2, whole - (whole >> 1));
}

function become(cell: i32, state: i32): void {
  if (state != stateOf(cell)) put(cell, state, 0, 0);
  giveStartingNumbers(cell, state);
}

export function takeTurn(start: i32): void {
  const state = stateOf(start);
  const end = address(stateRecord(state), State.TurnEnd);
  let cell = start;
  let behind = -1;
  let eaten = 0;
  for (let line = address(stateRecord(state), State.Turn); line < end; line += Line.Size * 4) {
    const tries = triesFor(line, cell, ages, eaten);
    if (tries == 0) continue;
    const threshold = thresholdOf(line, tries);
    if (threshold != 0 && nextDraw() < threshold) continue;

    const onto = word(line, Line.Onto);
    if (onto != 0) {
      const isAnywhere = word(line, Line.Anywhere) != 0;
      const target = isAnywhere
        ? randomDestination(onto, cell, state)
        : chooseNeighbour(line, cell);
      if (target >= 0) {
        eaten |= 1 << stateOf(target);
        put(target, state, load<i16>(ages + cell * 2), numbersOf(cell));
        put(cell, EMPTY, 0, 0);
        behind = cell;
        cell = target;
      }
    }
    if (word(line, Line.Ground) != NONE) changeGround(cell, word(line, Line.Ground));
    changeNumbers(line, cell);
    if (word(line, Line.Breed) != Breed.Never) breed(line, cell, behind);
    if (word(line, Line.To) != NONE) return become(cell, word(line, Line.To));
  }
}
