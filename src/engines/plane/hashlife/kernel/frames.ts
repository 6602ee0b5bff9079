// The explicit stack for HashLife's recursion. Each frame works on a batch of quads (see quads.ts)
// of one level, and the frame above it works on the next smaller level. A frame holds, in order:
//
//   header    the fields whose offsets are listed below
//   batch     the quads whose results are being computed
//   parts     up to nine results of smaller quads for each of those; UNKNOWN until found
//   queries   the open queries: lookups of parts that missed the memo, for the frame above

export const LARGEST_BATCH: u32 = 128;
export const UNKNOWN: u32 = 0xffffffff;

export const BATCH_SIZE: usize = 0;
export const PART_COUNT: usize = 4;
export const FRAME_BELOW: usize = 8;
/** These two bound the open queries that the frame above is now computing. */
export const FIRST_WAITING: usize = 12;
export const WAITING_END: usize = 16;
/** These two bound the open queries that have not yet been handed to the frame above. */
export const NEXT_OPEN: usize = 20;
export const OPEN_END: usize = 24;
export const BATCH: usize = 32;

/**
 * A query is a memo key, the address of the part that receives its result, and its quad's index in
 * the batch above.
 */
export const PART: usize = 16;
export const INDEX_ABOVE: usize = 20;
export const QUERY_BYTES: usize = 24;

export const FRAMES: usize = 1 << 17;
/** Past this address a batch holds one quad, so that LIMITS.treeLevels frames always fit. */
export const SINGLE_QUAD_FRAMES: usize = FRAMES + (2 << 20);
export const FRAMES_LIMIT: usize = SINGLE_QUAD_FRAMES + (1 << 20);
/** The lists of mosaic.ts lie between FRAMES_LIMIT and this address. */
export const MOSAIC_LIMIT: usize = FRAMES_LIMIT + (2 << 20);

export function batchSize(frame: usize): usize {
  return load<usize>(frame, BATCH_SIZE);
}

export function partsOf(frame: usize): usize {
  return frame + BATCH + batchSize(frame) * 16;
}

export function frameAbove(frame: usize): usize {
  return (load<usize>(frame, OPEN_END) + 15) & ~15;
}

export function expectParts(frame: usize, count: usize): void {
  const open = partsOf(frame) + count * 4;
  store<usize>(frame, count, PART_COUNT);
  store<usize>(frame, open, NEXT_OPEN);
  store<usize>(frame, open, OPEN_END);
}

/**
 * For each hash of a quad, the index at which it was last added to a batch. A stale hint only
 * causes some work to be repeated.
 */
const HINTS = memory.data(4096);

/** Adds a quad to the frame's batch unless it is found there already, and returns its index. */
export function addToBatch(frame: usize, quad: v128, hash: u32): usize {
  const size = batchSize(frame);
  const hint = <usize>load<u8>(HINTS + (hash & 4095));
  const isSame = !v128.any_true(v128.xor(v128.load(frame + hint * 16, BATCH), quad));
  const isThere = (<u32>(hint < size)) & (<u32>isSame);
  const place = select<usize>(hint, size, isThere);
  store<u8>(HINTS + (hash & 4095), place);
  v128.store(frame + place * 16, quad, BATCH);
  store<usize>(frame, size + 1 - isThere, BATCH_SIZE);
  return place;
}
