// A mosaic is a pattern as a list of nodes of one level, its pieces, with no tree above them.
// In a turn, every quad of neighbouring pieces gives its result, and those are the next pieces.
//
// The pieces are the parts of the bottom frame, in reading order. PLACES holds the row of each,
// above its column, in 64 bits. A result takes the place of its quad's south-east piece.
import {
  BATCH,
  expectParts,
  FRAMES,
  FRAMES_LIMIT,
  LARGEST_BATCH,
  PART,
  PART_COUNT,
  QUESTION_BYTES,
} from './frames';
import { ASKED, sift } from './questions';

const MAX_PIECES: usize = 1 << 14;
const NEXT_ROW: u64 = 1 << 32;
const NOWHERE: u64 = 1 << 63;
/** Few enough for their buckets to stay in the nearest cache. */
const ASKED_END = ASKED + 2 * LARGEST_BATCH * QUESTION_BYTES;

export const PIECES: usize = FRAMES + BATCH;
export const PLACES: usize = FRAMES_LIMIT;
/** The pieces that are not empty: a place, and then a node in the high half of 64 bits. */
const LIST: usize = PLACES + 4 * MAX_PIECES * 8;
const NODE: usize = 8;
const ITEM_BYTES: usize = 16;

export function pieceCount(): usize {
  return load<usize>(FRAMES, PART_COUNT);
}

function listPieces(): usize {
  let at = LIST;
  for (let n: usize = 0, count = pieceCount(); n < count; n++) {
    const node = load<u32>(n * 4, PIECES);
    store<u64>(at, load<u64>(n * 8, PLACES));
    store<u64>(at, (<u64>node) << 32, NODE);
    at += select<usize>(ITEM_BYTES, 0, node);
  }
  store<u64>(at, NOWHERE);
  return (at - LIST) / ITEM_BYTES;
}

/** Slides a window of two rows over the list, and asks about each quad that it sees. */
function askAboutQuads(): usize {
  let upper = LIST;
  let lower = LIST;
  let north: u64 = 0;
  let south: u64 = 0;
  let place: u64 = 0;
  let at = ASKED;
  let count: usize = 0;
  for (; ; count++) {
    north >>= 32;
    south >>= 32;
    const belowUpper = load<u64>(upper) + NEXT_ROW;
    place = (north | south) != 0 ? place + 1 : min(belowUpper, load<u64>(lower));
    if (place == NOWHERE) break;
    if (place == belowUpper) {
      north |= load<u64>(upper, NODE);
      upper += ITEM_BYTES;
    }
    if (place == load<u64>(lower)) {
      south |= load<u64>(lower, NODE);
      lower += ITEM_BYTES;
    }
    store<u64>(count * 8, place, PLACES);
    store<u64>(at, north);
    store<u64>(at, south, 8);
    store<usize>(at, PIECES + count * 4, PART);
    at += QUESTION_BYTES;
    if (at < ASKED_END) continue;
    sift(FRAMES, at);
    at = ASKED;
  }
  sift(FRAMES, at);
  return count;
}

/** Leaves the turn's open questions in the bottom frame. Gives false if the pieces are too many. */
export function beginTurn(): bool {
  const pieces = listPieces();
  if (pieces > MAX_PIECES) return false;
  expectParts(FRAMES, pieces * 4);
  store<usize>(FRAMES, askAboutQuads(), PART_COUNT);
  return true;
}
