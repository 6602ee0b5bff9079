// HashLife's stack. A quad is four nodes in a square, held in one vector. A frame holds
//
//   a header
//   the batch   quads of one level, whose results are being worked out
//   the parts   up to nine smaller results for each quad; UNKNOWN until they are found
//   the open    questions that the memo could not answer, and the frame above will

export const LARGEST_BATCH: u32 = 128;
export const UNKNOWN: u32 = 0xffffffff;

export const BATCH_SIZE: usize = 0;
export const PART_COUNT: usize = 4;
export const FRAME_BELOW: usize = 8;
/** The open questions that wait for the batch above, and those that are in no batch yet. */
export const FIRST_WAITING: usize = 12;
export const WAITING_END: usize = 16;
export const NEXT_OPEN: usize = 20;
export const OPEN_END: usize = 24;
export const BATCH: usize = 32;

/** A question starts with its quad. */
export const PART: usize = 16;
export const PLACE_ABOVE: usize = 20;
export const QUESTION_BYTES: usize = 24;

export const FRAMES: usize = 1 << 17;
/** Past this, batches are of one quad, so that there is a frame for each of LIMITS.treeLevels. */
export const FRAMES_CROWDED: usize = FRAMES + (2 << 20);
export const FRAMES_LIMIT: usize = FRAMES_CROWDED + (1 << 20);
/** The lists of mosaic.ts follow. */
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

/** By a quad's hash, where it was last put in a batch. A wrong hint only repeats some work. */
const HINTS = memory.data(4096);

/** Adds a quad to the frame's batch unless it is there already, and gives its place. */
export function enrol(frame: usize, quad: v128, hash: u32): usize {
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
