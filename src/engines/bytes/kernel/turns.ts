// The order in which cells act one at a time. It knows nothing of what they do with their turns.
//
// Each cell draws one of 256 rounds by lot. The rounds are played in order, the even ones in
// reading order and the odd ones in reverse, so that of any two cells each is as likely to go first.
//
// To use it, call `beginTurns`, then `addTurn` for each cell in reading order, then `endTurns`,
// and then `takeTurns`. The turns are put in order by a counting sort, in batches that fit the
// processor's cache, so time and memory are both linear in their number.
import { reserveUpTo } from './host';

const ROUNDS: usize = 256;
const BATCH_TURNS: usize = 8192;
/** A turn is 64 bits of the caller's choosing. */
export const TURN_BYTES: usize = 8;

/** A batch begins with the address of each round's first turn, and of the last round's end. */
const HEADER_BYTES: usize = (ROUNDS + 2) * 4;
const BATCH_BYTES: usize = HEADER_BYTES + BATCH_TURNS * TURN_BYTES;

// The turns that are not sorted yet, and their rounds.
const UNSORTED_TURNS = memory.data(<i32>(BATCH_TURNS * TURN_BYTES), 8);
const UNSORTED_ROUNDS = memory.data(<i32>BATCH_TURNS);
/** By round: how many unsorted turns it has and, during the sort, where its next one goes. */
const TALLY = memory.data(<i32>ROUNDS * 4, 4);

let unsorted: usize = 0;
let firstBatch: usize = 0;
let batches: usize = 0;

/** Starts an empty list of turns, which takes the memory from this address on. */
export function beginTurns(address: usize): void {
  firstBatch = (address + TURN_BYTES - 1) & ~(TURN_BYTES - 1);
  unsorted = batches = 0;
  memory.fill(TALLY, 0, ROUNDS * 4);
}

/** The lowest byte of `draw` is the round. */
export function addTurn(draw: u32, turn: u64): void {
  const round = draw % ROUNDS;
  store<u64>(UNSORTED_TURNS + unsorted * TURN_BYTES, turn);
  store<u8>(UNSORTED_ROUNDS + unsorted, round);
  store<u32>(TALLY + round * 4, load<u32>(TALLY + round * 4) + 1);
  if (++unsorted == BATCH_TURNS) sortBatch();
}

/** Sorts the last turns, and returns the number of batches as a measure of the work to come. */
export function endTurns(): usize {
  if (unsorted > 0) sortBatch();
  return batches;
}

function sortBatch(): void {
  const batch = firstBatch + batches++ * BATCH_BYTES;
  let start = batch + HEADER_BYTES;
  reserveUpTo(start + unsorted * TURN_BYTES);
  for (let round: usize = 0; round < ROUNDS; round++) {
    const end = start + load<u32>(TALLY + round * 4) * TURN_BYTES;
    store<usize>(batch + round * 4, start);
    // An odd round is filled from its end, which reverses it.
    store<usize>(TALLY + round * 4, select(end - TURN_BYTES, start, round & 1));
    start = end;
  }
  store<usize>(batch + ROUNDS * 4, start);
  for (let n: usize = 0, count = unsorted; n < count; n++) {
    const round = <usize>load<u8>(UNSORTED_ROUNDS + n);
    const place = load<usize>(TALLY + round * 4);
    store<u64>(place, load<u64>(UNSORTED_TURNS + n * TURN_BYTES));
    store<usize>(TALLY + round * 4, place + TURN_BYTES - (round & 1) * 2 * TURN_BYTES);
  }
  unsorted = 0;
  memory.fill(TALLY, 0, ROUNDS * 4);
}

function startOf(batch: usize, round: usize): usize {
  return load<usize>(firstBatch + batch * BATCH_BYTES + round * 4);
}

/**
 * Plays one of `parts` shares of the rounds, so that the caller can pause between them. `take`
 * gets the turns in order, as ranges of addresses.
 */
export function takeTurns(part: u32, parts: u32, take: (start: usize, end: usize) => void): void {
  const firstRound = (part * ROUNDS) / parts;
  const endRound = ((part + 1) * ROUNDS) / parts;
  // Within a batch the rounds lie one after another, so a small world needs only one call.
  if (batches == 1) return take(startOf(0, firstRound), startOf(0, endRound));
  for (let round = firstRound; round < endRound; round++) {
    for (let n: usize = 0; n < batches; n++) {
      const batch = round & 1 ? batches - 1 - n : n;
      take(startOf(batch, round), startOf(batch, round + 1));
    }
  }
}
