// HashLife's stack. A frame holds a batch of nodes of one level, and the parts of them all.
//
// A part starts as a node and ends as that node's result. While the frame above works on it, it
// is WAITING plus its place in that frame's batch.

export const LARGEST_BATCH: u32 = 128;
export const WAITING: u32 = 1 << 31;

export const BATCH_SIZE: usize = 0;
/** Addresses: of the first part that may be waiting, the first not yet looked at, and the end. */
export const FIRST_WAITING: usize = 4;
export const NEXT_PART: usize = 8;
export const PARTS_END: usize = 12;
export const BATCH: usize = 16;
export const PARTS: usize = BATCH + LARGEST_BATCH * 4;
export const FRAME_BYTES: usize = PARTS + LARGEST_BATCH * 9 * 4;

/** Above the static data, with a frame for each level that LIMITS.treeLevels allows. */
export const FRAMES: usize = 1 << 17;
export const FRAMES_LIMIT: usize = FRAMES + 2048 * FRAME_BYTES;

export function batchSize(frame: usize): usize {
  return load<usize>(frame, BATCH_SIZE);
}

export function nodeAt(frame: usize, place: usize): u32 {
  return load<u32>(frame + place * 4, BATCH);
}

export function partCount(frame: usize): usize {
  return (load<usize>(frame, PARTS_END) - frame - PARTS) / 4;
}

export function expectParts(frame: usize, count: usize): void {
  store<usize>(frame, frame + PARTS, NEXT_PART);
  store<usize>(frame, frame + PARTS + count * 4, PARTS_END);
}

/** By a node's low bits, where it was last put in a batch. A wrong hint only repeats some work. */
const HINTS = memory.data(4096);

/** Adds a node to the frame's batch unless it is there already, and gives its place. */
export function enrol(frame: usize, node: u32): usize {
  const size = batchSize(frame);
  const hint = <usize>load<u8>(HINTS + (node & 4095));
  const isThere = (<u32>(hint < size)) & (<u32>(nodeAt(frame, hint) == node));
  const place = select<usize>(hint, size, isThere);
  store<u8>(HINTS + (node & 4095), place);
  store<u32>(frame + place * 4, node, BATCH);
  store<usize>(frame, size + 1 - isThere, BATCH_SIZE);
  return place;
}
