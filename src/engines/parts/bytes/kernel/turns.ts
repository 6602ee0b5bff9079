// Decides the order in which cells act one at a time. What a cell does in its turn is up to the
// caller.
//
// Each cell is assigned at random to one of 256 rounds. The rounds are played in order, the even
// ones in reading order and the odd ones in reverse, so that of any two cells each is equally
// likely to go first. A counting sort puts the turns in that order, in linear time and memory.
//
// Call `beginTurns`, then `addTurn` for each cell in reading order, then `endTurns`, and then
// `takeTurns`. On a large world that order jumps all over the memory, which is slow, so
// `takeEarlyTurns` is an optional way to play most turns while their cells are still in the cache.
import { reserveUpTo } from './host';

const ROUNDS: usize = 256;
/**
 * A turn is 64 bits of the caller's data. Until it is sorted, it is followed by its round number.
 */
export const TURN_BYTES: usize = 8;
const UNSORTED_BYTES: usize = TURN_BYTES + 4;
/** Fewer turns than this are not worth a batch of their own. */
const SMALLEST_BATCH: usize = 4096;

// The turns are kept in a doubly linked list of batches. A batch's header holds the address of each
// round's first turn, the end of the last round, and the links.
const PREVIOUS: usize = (ROUNDS + 1) * 4;
const NEXT: usize = PREVIOUS + 4;
const HEADER_BYTES: usize = NEXT + 4;

/**
 * For each round, the number of its unsorted turns or, during the sort, where its next turn goes.
 */
const COUNTERS = memory.data(<i32>ROUNDS * 4, 4);

let firstBatch: usize = 0;
let lastBatch: usize = 0;
/** The end of the last batch's unsorted turns, and the end of the memory that has been reserved. */
let unsortedEnd: usize = 0;
let reservedEnd: usize = 0;
/** The number of turns in all the batches before the last. */
let waiting: usize = 0;

function openBatch(batch: usize, previous: usize): void {
  unsortedEnd = batch + HEADER_BYTES;
  reservedEnd = reserveUpTo(unsortedEnd);
  store<usize>(batch + PREVIOUS, previous);
  store<usize>(batch + NEXT, 0);
  if (previous != 0) store<usize>(previous + NEXT, batch);
  lastBatch = batch;
}

/** Starts an empty list of turns, which uses the memory from this address on. */
export function beginTurns(address: usize): void {
  firstBatch = (address + 3) & ~3;
  waiting = 0;
  openBatch(firstBatch, 0);
}

/** Adds a turn to the list. The lowest byte of the random number `draw` chooses its round. */
export function addTurn(draw: u32, turn: u64): void {
  const at = unsortedEnd;
  unsortedEnd = at + UNSORTED_BYTES;
  if (unsortedEnd > reservedEnd) reservedEnd = reserveUpTo(unsortedEnd);
  store<u64>(at, turn);
  store<u32>(at + TURN_BYTES, draw % ROUNDS);
}

function unsortedCount(): usize {
  return (unsortedEnd - lastBatch - HEADER_BYTES) / UNSORTED_BYTES;
}

function startOf(batch: usize, round: usize): usize {
  return load<usize>(batch + round * 4);
}

/** Sorts the last batch's turns into the memory that follows them. */
function sortBatch(): void {
  memory.fill(COUNTERS, 0, ROUNDS * 4);
  for (let at = lastBatch + HEADER_BYTES, end = unsortedEnd; at < end; at += UNSORTED_BYTES) {
    const counter = COUNTERS + load<usize>(at + TURN_BYTES) * 4;
    store<u32>(counter, load<u32>(counter) + 1);
  }
  let start = unsortedEnd;
  reserveUpTo(start + unsortedCount() * TURN_BYTES);
  for (let round: usize = 0; round < ROUNDS; round++) {
    const end = start + load<u32>(COUNTERS + round * 4) * TURN_BYTES;
    store<usize>(lastBatch + round * 4, start);
    // An odd round is filled from its end, which reverses it.
    store<usize>(COUNTERS + round * 4, select(end - TURN_BYTES, start, round & 1));
    start = end;
  }
  store<usize>(lastBatch + ROUNDS * 4, start);
  for (let at = lastBatch + HEADER_BYTES, end = unsortedEnd; at < end; at += UNSORTED_BYTES) {
    const round = load<usize>(at + TURN_BYTES);
    const place = load<usize>(COUNTERS + round * 4);
    store<u64>(place, load<u64>(at));
    store<usize>(COUNTERS + round * 4, place + TURN_BYTES - (round & 1) * 2 * TURN_BYTES);
  }
}

/**
 * Passes the turns that were added since the last such call to `take`, in order, as ranges of
 * addresses. `take` plays the turns whose outcome cannot depend on any unplayed turn. It copies the
 * others to `kept`, where they wait for `takeTurns`, and returns the end of those copies.
 */
export function takeEarlyTurns(take: (start: usize, end: usize, kept: usize) => usize): void {
  if (unsortedCount() < SMALLEST_BATCH) return;
  sortBatch();
  const batch = lastBatch;
  let kept = batch + HEADER_BYTES;
  for (let round: usize = 0; round < ROUNDS; round++) {
    const start = startOf(batch, round);
    store<usize>(batch + round * 4, kept);
    kept = take(start, startOf(batch, round + 1), kept);
  }
  store<usize>(batch + ROUNDS * 4, kept);
  waiting += (kept - startOf(batch, 0)) / TURN_BYTES;
  openBatch(kept, batch);
}

/** Sorts the last turns, and returns how many are waiting to be played. */
export function endTurns(): usize {
  sortBatch();
  return waiting + unsortedCount();
}

/**
 * Divides the rounds into `parts` groups and plays one of them, so that the caller can pause in
 * between. `take` receives the turns in order, as ranges of addresses.
 */
export function takeTurns(part: u32, parts: u32, take: (start: usize, end: usize) => void): void {
  const firstRound = (part * ROUNDS) / parts;
  const endRound = ((part + 1) * ROUNDS) / parts;
  // Within a batch the rounds lie one after another, so a small world needs only one call.
  if (firstBatch == lastBatch)
    return take(startOf(firstBatch, firstRound), startOf(firstBatch, endRound));
  for (let round = firstRound; round < endRound; round++) {
    const link = round & 1 ? PREVIOUS : NEXT;
    for (let batch = round & 1 ? lastBatch : firstBatch; batch; batch = load<usize>(batch + link))
      take(startOf(batch, round), startOf(batch, round + 1));
  }
}
