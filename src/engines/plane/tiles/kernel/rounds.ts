// Shares the stepping of tiles among threads. A round is one generation, or part of one in a very
// large pattern. It lasts about a tenth of a millisecond, so the workers stay inside this kernel
// for many rounds, instead of going back to the thread pool's queue after each.
//
// A round is cut into chunks of consecutive blocks. Each thread has the same share of the chunks in
// every round, so it finds its tiles in its cache. It then takes what is left of the other shares,
// so a round never waits for a worker that has not arrived.
import { CACHE_LINE, THREAD, THREADS } from '../../../../runtime/kernel/thread';
import { BLOCK_TILES, loadPhase, stepBlocks, storePhase } from './step';

const CHUNKS_PER_SHARE: u32 = 32;
/** Waking a thread takes about as long as a round, so it looks this many times before it sleeps. */
const SPINS = 200_000;
const TIMEOUT_NS: i64 = 100_000_000;

/** The description of the current round, which only the kernel's owner writes. */
const ROUND = memory.data(CACHE_LINE, CACHE_LINE);
/** The word at ROUND itself counts the rounds, and has this value when the workers must leave. */
const DISMISSED = 0;
const FIRST_TILE: usize = 4;
const BLOCKS: usize = 8;
const SHARES: usize = 12;
const PHASE: usize = 16;
/** The number of chunks that are not yet finished. */
const UNFINISHED = memory.data(CACHE_LINE, CACHE_LINE);
/** For each share, the number of its chunks that no thread has claimed. */
const UNCLAIMED = memory.data(THREADS * CACHE_LINE, CACHE_LINE);

function announce(round: i32): void {
  atomic.store<i32>(ROUND, round);
  atomic.notify(ROUND);
}

/** Waits until a word no longer has the value `from`. Returns false on a timeout. */
function waitForChange(word: usize, from: i32): bool {
  for (let spin = 0; spin < SPINS; spin++) if (atomic.load<i32>(word) != from) return true;
  return atomic.wait<i32>(word, from, TIMEOUT_NS) != AtomicWaitResult.TIMED_OUT;
}

function startOfChunk(chunk: u32): u32 {
  const chunks = load<u32>(ROUND, SHARES) * CHUNKS_PER_SHARE;
  return load<u32>(ROUND, FIRST_TILE) + ((load<u32>(ROUND, BLOCKS) * chunk) / chunks) * BLOCK_TILES;
}

function stepShare(share: u32): void {
  const unclaimed = UNCLAIMED + share * CACHE_LINE;
  let finished = 0;
  // Nothing about the round is read until a chunk is claimed, because the next round could begin.
  for (let left: i32; (left = atomic.sub<i32>(unclaimed, 1)) > 0; finished++) {
    const chunk = (share + 1) * CHUNKS_PER_SHARE - left;
    loadPhase(ROUND + PHASE);
    stepBlocks(startOfChunk(chunk), startOfChunk(chunk + 1));
  }
  if (finished > 0 && atomic.sub<i32>(UNFINISHED, finished) == finished) atomic.notify(UNFINISHED);
}

/** Steps `count` shares, starting with this thread's own. */
function stepShares(count: u32): void {
  for (let n: u32 = 0; n < count; n++) stepShare((THREAD + n) % load<u32>(ROUND, SHARES));
}

/** The owner calls this before the workers call `joinRounds`. */
export function openRounds(threads: u32): void {
  store<u32>(ROUND, threads, SHARES);
  announce(DISMISSED + 1);
}

/** A worker's task, which lasts until `closeRounds`. It works on `shares` shares of each round. */
export function joinRounds(shares: u32): void {
  for (let round: i32; (round = atomic.load<i32>(ROUND)) != DISMISSED;) {
    stepShares(shares);
    waitForChange(ROUND, round);
  }
}

/** Starts a round for the tiles from `first` up to `end`, and does the owner's part of it. */
export function leadRound(first: u32, end: u32, shares: u32): void {
  const threads = load<u32>(ROUND, SHARES);
  store<u32>(ROUND, first, FIRST_TILE);
  store<u32>(ROUND, (end - first + BLOCK_TILES - 1) / BLOCK_TILES, BLOCKS);
  storePhase(ROUND + PHASE);
  atomic.store<i32>(UNFINISHED, threads * CHUNKS_PER_SHARE);
  for (let share: u32 = 0; share < threads; share++)
    atomic.store<i32>(UNCLAIMED + share * CACHE_LINE, CHUNKS_PER_SHARE);
  announce(load<i32>(ROUND) + 1);
  stepShares(shares);
}

/** Waits for the workers to finish their chunks. Returns false on a timeout. */
export function waitForRound(): bool {
  for (let left: i32; (left = atomic.load<i32>(UNFINISHED)) > 0;)
    if (!waitForChange(UNFINISHED, left)) return false;
  return true;
}

export function closeRounds(): void {
  announce(DISMISSED);
}
