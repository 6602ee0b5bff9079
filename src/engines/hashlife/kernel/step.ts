// HashLife's recursion, on a stack of its own so that it can stop and go on at any point.
//
// The result of a node of level L is its central half, 2^min(exponent, L-2) generations on.
// Nine overlapping quarters of the node each give their result. At full speed, those are put
// together in four groups that each give a result again; below it, the groups' middles will do.
//
// Results are kept in the record, plus one so that 0 means unknown. The full-speed one holds for
// every step size that is large enough; the slow one is kept with its exponent.
import { evolveLeaves, middleLeaf } from './base-case';
import {
  branch,
  childrenOf,
  FAST_RESULT,
  freeCount,
  recordOf,
  SLOW_EXPONENT,
  SLOW_RESULT,
} from './nodes';

// A frame. Its parts start as nodes, and each is replaced by its result in turn.
export const FRAME_NODE: usize = 0;
export const FRAME_PARTS: usize = 4;
export const FRAME_END: usize = 40;
const FRAME_NEXT: usize = 44;
export const FRAME_BYTES: usize = 48;
/** One for each level that LIMITS.treeLevels allows. */
export const FRAMES = memory.data(2048 * <i32>FRAME_BYTES, 16);

const BASE_LEVEL = 5;
/** No turn of the loop in `run` makes more nodes than this. */
const MOST_NEW_NODES: u32 = 24;

const DONE = 0;
const PAUSED = 1;
const FULL = 2;

/** One past the top frame. */
export let framesEnd: usize = FRAMES;
let topLevel = 0;
let exponent = 0;
let outcome: u32 = 0;

export function begin(root: u32, level: i32, stepExponent: i32): void {
  exponent = stepExponent;
  topLevel = level;
  open(FRAMES, root);
  framesEnd = FRAMES + FRAME_BYTES;
}

export function abandon(): void {
  framesEnd = FRAMES;
}

export function result(): u32 {
  return outcome;
}

function part(frame: usize, index: usize): u32 {
  return load<u32>(frame + index * 4, FRAME_PARTS);
}

function setPart(frame: usize, index: usize, node: u32): void {
  store<u32>(frame + index * 4, node, FRAME_PARTS);
}

function expectParts(frame: usize, count: usize): void {
  store<usize>(frame, frame + FRAME_PARTS, FRAME_NEXT);
  store<usize>(frame, frame + FRAME_PARTS + count * 4, FRAME_END);
}

function four(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  return branch(i32x4(nw, ne, sw, se));
}

function between(west: v128, east: v128): v128 {
  return v128.shuffle<u32>(west, east, 1, 4, 3, 6);
}

function beneath(north: v128, south: v128): v128 {
  return v128.shuffle<u32>(north, south, 2, 3, 4, 5);
}

/** Starts a frame with the node's nine overlapping quarters. */
function open(frame: usize, node: u32): void {
  const record = recordOf(node);
  const nw = childrenOf(load<u32>(record, 0));
  const ne = childrenOf(load<u32>(record, 4));
  const sw = childrenOf(load<u32>(record, 8));
  const se = childrenOf(load<u32>(record, 12));
  store<u32>(frame, node, FRAME_NODE);
  setPart(frame, 0, load<u32>(record, 0));
  setPart(frame, 1, branch(between(nw, ne)));
  setPart(frame, 2, load<u32>(record, 4));
  setPart(frame, 3, branch(beneath(nw, sw)));
  setPart(frame, 4, branch(beneath(between(nw, ne), between(sw, se))));
  setPart(frame, 5, branch(beneath(ne, se)));
  setPart(frame, 6, load<u32>(record, 8));
  setPart(frame, 7, branch(between(sw, se)));
  setPart(frame, 8, load<u32>(record, 12));
  expectParts(frame, 9);
}

/** Replaces nine results by their four groups: whole at full speed, or else just their middles. */
function regroup(frame: usize, level: i32): void {
  for (let group: usize = 0; group < 4; group++) {
    const corner = group + (group >> 1);
    const nw = part(frame, corner);
    const ne = part(frame, corner + 1);
    const sw = part(frame, corner + 3);
    const se = part(frame, corner + 4);
    let node: u32;
    if (isFullSpeed(level)) node = four(nw, ne, sw, se);
    else if (level == BASE_LEVEL + 1) node = middleLeaf(nw, ne, sw, se);
    else
      node = branch(
        beneath(between(childrenOf(nw), childrenOf(ne)), between(childrenOf(sw), childrenOf(se))),
      );
    setPart(frame, group, node);
  }
  expectParts(frame, 4);
}

function isFullSpeed(level: i32): bool {
  return exponent >= level - 2;
}

/** The node's result plus one, or 0. */
function recall(node: u32, level: i32): u32 {
  const record = recordOf(node);
  if (node == 0) return 1;
  if (isFullSpeed(level)) return load<u32>(record, FAST_RESULT);
  return load<i32>(record, SLOW_EXPONENT) == exponent ? load<u32>(record, SLOW_RESULT) : 0;
}

function remember(node: u32, level: i32, result: u32): void {
  const record = recordOf(node);
  if (isFullSpeed(level)) {
    store<u32>(record, result + 1, FAST_RESULT);
  } else {
    store<u32>(record, result + 1, SLOW_RESULT);
    store<i32>(record, exponent, SLOW_EXPONENT);
  }
}

function evolveBase(node: u32): u32 {
  const at = recordOf(node);
  const generations = 1 << min(exponent, BASE_LEVEL - 2);
  const result = evolveLeaves(
    load<u32>(at, 0),
    load<u32>(at, 4),
    load<u32>(at, 8),
    load<u32>(at, 12),
    generations,
  );
  remember(node, BASE_LEVEL, result);
  return result;
}

/** Replaces the frame's parts by their results, up to the first that needs a frame of its own. */
function resolveParts(frame: usize, partLevel: i32): u32 {
  const end = load<usize>(frame, FRAME_END);
  for (let at = load<usize>(frame, FRAME_NEXT); at < end; at += 4) {
    const node = load<u32>(at);
    const known = recall(node, partLevel);
    if (known == 0 && partLevel > BASE_LEVEL) {
      store<usize>(frame, at, FRAME_NEXT);
      return node;
    }
    store<u32>(at, known != 0 ? known - 1 : evolveBase(node));
  }
  return 0;
}

/** Works until the step is done, `turns` have been taken, or the store is full. */
export function run(turns: i32): i32 {
  let frame = framesEnd - FRAME_BYTES;
  let level = topLevel;
  for (; turns > 0 && freeCount >= MOST_NEW_NODES; turns--) {
    const unknown = resolveParts(frame, level - 1);
    if (unknown != 0) {
      frame += FRAME_BYTES;
      level--;
      open(frame, unknown);
      continue;
    }
    if (load<usize>(frame, FRAME_END) == frame + FRAME_PARTS + 9 * 4) {
      regroup(frame, level);
      if (isFullSpeed(level)) continue;
    }
    const result = four(part(frame, 0), part(frame, 1), part(frame, 2), part(frame, 3));
    remember(load<u32>(frame, FRAME_NODE), level, result);
    if (frame == FRAMES) {
      outcome = result;
      abandon();
      return DONE;
    }
    frame -= FRAME_BYTES;
    level++;
    const waiting = load<usize>(frame, FRAME_NEXT);
    store<u32>(waiting, result);
    store<usize>(frame, waiting + 4, FRAME_NEXT);
  }
  framesEnd = frame + FRAME_BYTES;
  topLevel = level;
  return turns > 0 ? FULL : PAUSED;
}
