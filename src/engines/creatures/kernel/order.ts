// Lists the wanderers or the creatures, and lets them act one at a time, in the order that
// parts/bytes/kernel/turns.ts decides. An entry in that list is 64 bits: the cell in the low word,
// and a random number in the high one.
// ../layout.ts defines the terms and the records of the compiled model.
import { addTurn, takeTurns, TURN_BYTES } from '../../parts/bytes/kernel/turns';
import { Header } from '../layout';
import { ARRIVED, takeTurn } from './actions';
import {
  ages,
  bitsBefore,
  neighbour,
  numbers,
  outside,
  seenStates,
  STATE_BITS,
  states,
} from './board';
import { lanesFor, setting } from './program';
import { drawOfCell, startSequence, TURN_DRAW } from './random';
import { neighboursIn, nthChoice } from './steering';

/** These match parts/bytes/kernel/wanderers.ts, so that wanderers move alike in both kernels. */
const WANDERER_DRAW: u32 = 0;
const CHOICE_BITS: u32 = 0xfffffc00;

/** Lists the cells whose states are among the wanted ones, both as they are seen and as they are now. */
function listTurns(wanted: i32, drawIndex: u32, first: i32, end: i32): void {
  const table = lanesFor(wanted);
  for (let block = first; block < end; block += 16) {
    const seen = i8x16.swizzle(table, v128.load(seenStates + block));
    const lanes = v128.and(seen, i8x16.swizzle(table, v128.load(states + block)));
    for (let bits = bitsBefore(end, block, lanes); bits; bits &= bits - 1) {
      const cell = block + ctz(bits);
      const draw = drawOfCell(cell, drawIndex);
      addTurn(draw, (<u64>cell) | ((<u64>draw) << 32));
    }
  }
}

export function listWanderers(first: i32, end: i32): void {
  listTurns(setting(Header.Wanderers), WANDERER_DRAW, first, end);
}

export function listCreatures(first: i32, end: i32): void {
  listTurns(setting(Header.Creatures), TURN_DRAW, first, end);
}

/** The different neighbours that are empty now, and were so in the last generation. */
function freeNeighbours(cell: i32): i32 {
  let free = 0;
  for (let rest = neighboursIn(cell, 1); rest; rest &= rest - 1) {
    const other = neighbour(ctz(rest));
    let isFree = load<u8>(seenStates + other) == 0;
    for (let n = 0; n < ctz(rest); n++) if (neighbour(n) == other) isFree = false;
    if (isFree) free |= 1 << ctz(rest);
  }
  return free;
}

function moveEach(start: usize, end: usize): void {
  for (let turn = start; turn < end; turn += TURN_BYTES) {
    const cell = load<i32>(turn);
    const free = freeNeighbours(cell);
    if (free == 0) continue;
    const target = nthChoice(
      free,
      <i32>((<u64>(load<u32>(turn, 4) & CHOICE_BITS) * popcnt(free)) >> 32),
    );
    store<u8>(states + target, load<u8>(states + cell));
    store<u8>(states + cell, 0);
    store<i16>(ages + target * 2, load<i16>(ages + cell * 2));
    store<i16>(ages + cell * 2, 0);
    if (!setting(Header.HasNumbers)) continue;
    store<u64>(numbers + target * 8, load<u64>(numbers + cell * 8));
    store<u64>(numbers + cell * 8, 0);
  }
}

function playEach(start: usize, end: usize): void {
  for (let turn = start; turn < end; turn += TURN_BYTES) {
    const cell = load<i32>(turn);
    // Something else has come here, so the creature whose turn this is has been eaten.
    if (load<u8>(states + cell) & ARRIVED) continue;
    startSequence(load<u32>(turn, 4));
    takeTurn(cell);
  }
}

/** Divides the listed wanderers into `parts` groups, and moves one group. */
export function moveWanderers(part: u32, parts: u32): void {
  takeTurns(part, parts, moveEach);
}

export function playCreatures(): void {
  takeTurns(0, 1, playEach);
}

export function clearArrivals(): void {
  for (let block = 0; block < outside; block += 16)
    v128.store(states + block, v128.and(v128.load(states + block), i8x16.splat(<i8>STATE_BITS)));
}
