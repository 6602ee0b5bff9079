// HashLife's recursion, on a stack of its own so that it can stop and go on at any point.
//
// The result of a node of level L is its central half, 2^min(exponent, L-2) generations on.
// Nine overlapping quarters of the node each give their result. At full speed, those are put
// together in four groups that each give a result again; below it, the groups' middles will do.
// Each stage is taken for a whole batch of nodes, so that their look-ups can overlap.
import { requestEvolved, requestMiddle } from './base-case';
import {
  BATCH_SIZE,
  batchSize,
  enrol,
  expectParts,
  FIRST_WAITING,
  FRAME_BYTES,
  FRAMES,
  LARGEST_BATCH,
  NEXT_PART,
  nodeAt,
  partCount,
  PARTS,
  PARTS_END,
  WAITING,
} from './frames';
import { capacity, childrenOf, freeCount, recordOf } from './nodes';
import { answerBranches, answerLeaves, requestBranch } from './requests';
import { exponent, isFullSpeed, recall, remember, setExponent } from './results';

const BASE_LEVEL = 5;
/** No turn of the loop in `run` makes more nodes than this for each node of a batch. */
const MOST_NEW_NODES: u32 = 5;

const DONE = 0;
const PAUSED = 1;
const FULL = 2;

/** One past the top frame. */
export let framesEnd: usize = FRAMES;
let topLevel = 0;
let evolved: u64 = 0;

/** The bottom frame has no batch, and the root as its only part. */
export function begin(root: u32, level: i32, stepExponent: i32): void {
  setExponent(stepExponent);
  topLevel = level + 1;
  store<u32>(FRAMES, root, PARTS);
  expectParts(FRAMES, 1);
  framesEnd = FRAMES + FRAME_BYTES;
}

export function abandon(): void {
  framesEnd = FRAMES;
}

export function result(): u32 {
  return load<u32>(FRAMES, PARTS);
}

export function nodesEvolved(): f64 {
  return <f64>evolved;
}

function between(west: v128, east: v128): v128 {
  return v128.shuffle<u32>(west, east, 1, 4, 3, 6);
}

function beneath(north: v128, south: v128): v128 {
  return v128.shuffle<u32>(north, south, 2, 3, 4, 5);
}

function middle(nw: v128, ne: v128, sw: v128, se: v128): v128 {
  return beneath(between(nw, ne), between(sw, se));
}

/** Gives each node of the batch its nine overlapping quarters as parts, in reading order. */
function split(frame: usize): void {
  for (let place: usize = 0; place < batchSize(frame); place++) {
    const record = recordOf(nodeAt(frame, place));
    const parts = frame + PARTS + place * 36;
    const nw = childrenOf(load<u32>(record, 0));
    const ne = childrenOf(load<u32>(record, 4));
    const sw = childrenOf(load<u32>(record, 8));
    const se = childrenOf(load<u32>(record, 12));
    store<u32>(parts, load<u32>(record, 0));
    requestBranch(between(nw, ne), parts + 4);
    store<u32>(parts + 8, load<u32>(record, 4));
    requestBranch(beneath(nw, sw), parts + 12);
    requestBranch(middle(nw, ne, sw, se), parts + 16);
    requestBranch(beneath(ne, se), parts + 20);
    store<u32>(parts + 24, load<u32>(record, 8));
    requestBranch(between(sw, se), parts + 28);
    store<u32>(parts + 32, load<u32>(record, 12));
  }
  answerBranches();
  expectParts(frame, 9 * batchSize(frame));
}

/** Of nine results, the four whose north-west one is at `corner`: whole, or just their middle. */
function group(corner: usize, level: i32, destination: usize): void {
  const nw = load<u32>(corner, 0);
  const ne = load<u32>(corner, 4);
  const sw = load<u32>(corner, 12);
  const se = load<u32>(corner, 16);
  if (isFullSpeed(level)) requestBranch(i32x4(nw, ne, sw, se), destination);
  else if (level == BASE_LEVEL + 1) requestMiddle(nw, ne, sw, se, destination);
  else
    requestBranch(
      middle(childrenOf(nw), childrenOf(ne), childrenOf(sw), childrenOf(se)),
      destination,
    );
}

/** Replaces each node's nine results by their four groups. */
function regroup(frame: usize, level: i32): void {
  const count = batchSize(frame) * 4;
  for (let part: usize = 0; part < count; part++) {
    const corner = (part >> 2) * 9 + (part & 3) + ((part & 3) >> 1);
    group(frame + PARTS + corner * 4, level, frame + PARTS + part * 4);
  }
  if (level == BASE_LEVEL + 1 && !isFullSpeed(level)) answerLeaves();
  else answerBranches();
  expectParts(frame, count);
}

/** Replaces each node's four results by its own. */
function join(frame: usize): void {
  for (let place: usize = 0; place < batchSize(frame); place++)
    requestBranch(v128.load(frame + PARTS + place * 16), frame + PARTS + place * 4);
  answerBranches();
}

/** Gives each node of the lowest level its result at once. */
function evolve(frame: usize): void {
  const generations = 1 << min(exponent, BASE_LEVEL - 2);
  for (let place: usize = 0; place < batchSize(frame); place++)
    requestEvolved(nodeAt(frame, place), generations, frame + PARTS + place * 4);
  answerLeaves();
}

/** Keeps the batch's results, and hands them to the parts that wait in the frame below. */
function handDown(frame: usize, level: i32): void {
  const results = frame + PARTS;
  for (let place: usize = 0; place < batchSize(frame); place++)
    remember(nodeAt(frame, place), level, load<u32>(results + place * 4));
  evolved += batchSize(frame);

  const below = frame - FRAME_BYTES;
  const end = load<usize>(below, NEXT_PART);
  for (let at = load<usize>(below, FIRST_WAITING); at < end; at += 4) {
    const part = load<u32>(at);
    store<u32>(at, load<u32>(select<usize>(results + (part - WAITING) * 4, at, part >= WAITING)));
  }
}

/** Replaces parts by their results. Those that need working out make up the next frame's batch. */
function resolveParts(frame: usize, partLevel: i32, largestBatch: usize): void {
  const above = frame + FRAME_BYTES;
  const end = load<usize>(frame, PARTS_END);
  let at = load<usize>(frame, NEXT_PART);
  store<usize>(frame, at, FIRST_WAITING);
  store<usize>(above, 0, BATCH_SIZE);
  for (; at < end; at += 4) {
    const node = load<u32>(at);
    const known = recall(node, partLevel);
    if (known != 0) store<u32>(at, known - 1);
    else if (batchSize(above) < largestBatch) store<u32>(at, WAITING | enrol(above, node));
    else break;
  }
  store<usize>(frame, at, NEXT_PART);
}

/** Works until the step is done, about `work` nodes have their results, or the store is full. */
export function run(work: i32): i32 {
  // In a small store, the nodes in flight must leave room for the rest.
  const largestBatch = min(LARGEST_BATCH, 1 + (capacity >> 10));
  let frame = framesEnd - FRAME_BYTES;
  let level = topLevel;
  const limit = evolved + work;
  while (evolved < limit && freeCount >= MOST_NEW_NODES * largestBatch) {
    resolveParts(frame, level - 1, largestBatch);
    const above = frame + FRAME_BYTES;
    if (batchSize(above) > 0 && level - 1 == BASE_LEVEL) {
      evolve(above);
      handDown(above, BASE_LEVEL);
    } else if (batchSize(above) > 0) {
      split(above);
      frame = above;
      level--;
    } else if (frame == FRAMES) {
      abandon();
      return DONE;
    } else {
      if (partCount(frame) == 9 * batchSize(frame)) {
        regroup(frame, level);
        if (isFullSpeed(level)) continue;
      }
      join(frame);
      handDown(frame, level);
      frame -= FRAME_BYTES;
      level++;
    }
  }
  framesEnd = frame + FRAME_BYTES;
  topLevel = level;
  return evolved < limit ? FULL : PAUSED;
}
