// Lists the cells that creatures can move to with `anywhere`, so that such a move takes constant
// time however few of them there are. Each such state has a list, which starts a step in reading
// order. A cell that joins it goes to the end, and the last cell takes the place of one that leaves.
// ../layout.ts defines the terms and the records of the compiled model.
import { Header } from '../layout';
import { bitsBefore, capacity, outside, states } from './board';
import { includes, setting } from './program';
import { randomBelow } from './random';

const MAX_STATES = 16;
const LISTS = memory.data(MAX_STATES * 4, 4);
const LENGTHS = memory.data(MAX_STATES * 4, 4);

let listedStates = 0;
/** For each listed cell, its index in its list. */
let indexes: usize = 0;

function listOf(state: i32): usize {
  return load<usize>(LISTS + state * 4);
}

function lengthOf(state: i32): i32 {
  return load<i32>(LENGTHS + state * 4);
}

function put(state: i32, index: i32, cell: i32): void {
  store<i32>(listOf(state) + index * 4, cell);
  store<i32>(indexes + cell * 4, index);
}

function append(state: i32, cell: i32): void {
  put(state, lengthOf(state), cell);
  store<i32>(LENGTHS + state * 4, lengthOf(state) + 1);
}

/** Makes the lists. They take four bytes a cell from `address` on, and four more for each listed state. */
export function listDestinations(address: usize): void {
  listedStates = setting(Header.Destinations);
  indexes = address;
  let list = address;
  for (let rest = listedStates; rest; rest &= rest - 1) {
    const state = ctz(rest);
    list += capacity * 4;
    store<usize>(LISTS + state * 4, list);
    store<i32>(LENGTHS + state * 4, 0);
    for (let block = 0; block < outside; block += 16) {
      const lanes = i8x16.eq(v128.load(states + block), i8x16.splat(<i8>state));
      for (let bits = bitsBefore(outside, block, lanes); bits; bits &= bits - 1)
        append(state, block + ctz(bits));
    }
  }
}

export function updateDestinations(cell: i32, from: i32, to: i32): void {
  if (includes(listedStates, from)) {
    const last = lengthOf(from) - 1;
    put(from, load<i32>(indexes + cell * 4), load<i32>(listOf(from) + last * 4));
    store<i32>(LENGTHS + from * 4, last);
  }
  if (includes(listedStates, to)) append(to, cell);
}

/** A random cell in one of the wanted states, other than the creature's own, or -1 if there is none. */
export function randomDestination(wanted: i32, own: i32, ownState: i32): i32 {
  let total = 0;
  for (let rest = wanted; rest; rest &= rest - 1) total += lengthOf(ctz(rest));
  if (total == i32(includes(wanted, ownState))) return -1;
  let cell = own;
  while (cell == own) {
    let index = randomBelow(total);
    let rest = wanted;
    for (; index >= lengthOf(ctz(rest)); rest &= rest - 1) index -= lengthOf(ctz(rest));
    cell = load<i32>(listOf(ctz(rest)) + index * 4);
  }
  return cell;
}
