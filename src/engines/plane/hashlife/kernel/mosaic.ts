// A mosaic is a pattern stored as a flat list of nodes of one level, its pieces, with no tree above
// them. It saves time when the upper levels of the tree would never repeat. In one pass, every 2x2
// quad of neighbouring pieces is replaced by its result, and those results are the next pieces.
//
// The pieces are stored in reading order as the parts of the bottom frame (frames.ts describes
// frames, parts and queries). PLACES holds a 64-bit position for each, with the row in the high
// half and the column in the low half. A result takes the position of its quad's south-east piece.
import {
  BATCH,
  expectParts,
  FRAMES,
  FRAMES_LIMIT,
  LARGEST_BATCH,
  PART,
  PART_COUNT,
  QUERY_BYTES,
} from './frames';
import { QUERIES, lookUpQueries } from './queries';

const MAX_PIECES: usize = 1 << 14;
const NEXT_ROW: u64 = 1 << 32;
const END_OF_LIST: u64 = 1 << 63;
/** Queries are looked up in groups small enough for their buckets to stay in the L1 cache. */
const QUERIES_END = QUERIES + 2 * LARGEST_BATCH * QUERY_BYTES;

export const PIECES: usize = FRAMES + BATCH;
export const PLACES: usize = FRAMES_LIMIT;
/** The non-empty pieces. Each item is a position, then 64 bits with the node in the high half. */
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
  store<u64>(at, END_OF_LIST);
  return (at - LIST) / ITEM_BYTES;
}

/**
 * Slides a 2x2 window over the list, queries each non-empty quad, and returns their number.
 *
 * `place` is the position of the window's south-east piece. `north` and `south` are its two rows,
 * each with the west node in the low half and the east node in the high half. `upper` and `lower`
 * point to the next item that will enter each row.
 */
function queryQuads(): usize {
  let upper = LIST;
  let lower = LIST;
  let north: u64 = 0;
  let south: u64 = 0;
  let place: u64 = 0;
  let at = QUERIES;
  let count: usize = 0;
  for (; ; count++) {
    north >>= 32;
    south >>= 32;
    const belowUpper = load<u64>(upper) + NEXT_ROW;
    // Move one column east while the window still holds a piece, or else skip to the next piece.
    place = (north | south) != 0 ? place + 1 : min(belowUpper, load<u64>(lower));
    if (place == END_OF_LIST) break;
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
    at += QUERY_BYTES;
    if (at < QUERIES_END) continue;
    lookUpQueries(FRAMES, at);
    at = QUERIES;
  }
  lookUpQueries(FRAMES, at);
  return count;
}

/**
 * Starts a pass, leaving its open queries in the bottom frame. Returns false for too many pieces.
 */
export function beginPass(): bool {
  const pieces = listPieces();
  if (pieces > MAX_PIECES) return false;
  expectParts(FRAMES, pieces * 4);
  store<usize>(FRAMES, queryQuads(), PART_COUNT);
  return true;
}
