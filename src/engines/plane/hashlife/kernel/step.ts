// HashLife's recursion. It uses an explicit stack (frames.ts), so that it can pause and resume at
// any point.
//
// A quad is a 2x2 square of nodes. The result of a quad of level L is its central square, half as
// wide, 2^min(exponent, L-2) generations later. To compute it, first find the results of nine
// overlapping quads of half the width, and group those into four quads. At full speed (see
// results.ts) these four are stepped again; otherwise their middles are taken as they are. The four
// outcomes are the children of the result.
//
// Each stage runs for a whole batch of quads, so that their cache misses can overlap.
import { addForecasts, splitForecasts } from './forecast';
import {
  BATCH,
  batchSize,
  expectParts,
  FRAME_BELOW,
  frameAbove,
  FRAMES,
  SINGLE_QUAD_FRAMES,
  LARGEST_BATCH,
  PART_COUNT,
  partsOf,
} from './frames';
import { entryCount } from './memo';
import { beginPass, pieceCount } from './mosaic';
import { capacity, childrenOf, freeCount } from './nodes';
import { straddleVertically, straddleHorizontally, middle } from './quads';
import {
  resolveWaiting,
  addQuery,
  QUERIES,
  addNodeQuery,
  fillBatch,
  addBatchToMemo,
  lookUpQueries,
} from './queries';
import { resolveBranches, resolveLeaves, prefetchRecords, requestBranch } from './requests';
import { exponent, FORECAST, isFullSpeed, cacheResult, setExponent, speedAt } from './results';
import { resetQuadCounts, countQuads, countPass, totalWork } from './counters';

const BASE_LEVEL = 5;
/** One iteration of the loop in `run` creates at most this many nodes for each quad of a batch. */
const MAX_NEW_NODES: u32 = 5;

const DONE = 0;
const PAUSED = 1;
const FULL = 2;
const TOO_MANY_PIECES = 3;

/** Requests the result of each of `count` quads of leaves. */
type RequestResults = (quads: usize, count: usize, results: usize) => void;
/** Requests the leaf that lies in the middle of four leaves, without stepping it. */
type RequestMiddle = (nw: u32, ne: u32, sw: u32, se: u32, destination: usize) => void;

let requestResults: RequestResults = () => {};
let requestMiddle: RequestMiddle = () => {};

/**
 * Only these two functions know what a leaf holds, so the recursion serves any number of states.
 */
export function useBaseCase(results: RequestResults, middles: RequestMiddle): void {
  requestResults = results;
  requestMiddle = middles;
}

/** The address of the top frame, or 0 when no step is in progress. */
export let topFrame: usize = 0;
let topLevel = 0;
let passesLeft: u32 = 0;

/**
 * Sets up the bottom frame. It has no batch, and its parts receive results of quads of `quadLevel`.
 */
function beginAt(quadLevel: i32, stepExponent: i32, parts: usize, passes: u32): void {
  setExponent(stepExponent);
  resetQuadCounts();
  topFrame = FRAMES;
  topLevel = quadLevel + 1;
  passesLeft = passes;
  expectParts(FRAMES, parts);
}

export function begin(root: u32, level: i32, stepExponent: i32): void {
  beginAt(level, stepExponent, 1, 0);
  lookUpQueries(FRAMES, addQuery(QUERIES, childrenOf(root), speedAt(level), partsOf(FRAMES)));
}

/** Starts a forecast. The tree's live cells must be at least sixteen cells from its edges. */
export function beginForecast(root: u32, level: i32): void {
  beginAt(level + 1, FORECAST, 1, 0);
  lookUpQueries(
    FRAMES,
    addQuery(QUERIES, i32x4(root, 0, 0, 0), speedAt(level + 1), partsOf(FRAMES)),
  );
}

/** Starts stepping a mosaic. The host must first store its pieces as mosaic.ts describes. */
export function beginMosaic(pieces: usize, level: i32, passes: u32): void {
  beginAt(level + 1, level - 1, pieces, passes);
}

export function abandon(): void {
  topFrame = 0;
}

export function result(): u32 {
  return load<u32>(partsOf(FRAMES));
}

/** Queries the results of the nine overlapping smaller quads of each quad, in reading order. */
function split(frame: usize, level: i32): void {
  const isFast = isFullSpeed(level - 1);
  const speed = speedAt(level - 1);
  const end = partsOf(frame);
  let at = QUERIES;
  prefetchRecords(frame + BATCH, end);
  for (let quad = frame + BATCH, parts = end; quad < end; quad += 16, parts += 36) {
    const nw = childrenOf(load<u32>(quad, 0));
    const ne = childrenOf(load<u32>(quad, 4));
    const sw = childrenOf(load<u32>(quad, 8));
    const se = childrenOf(load<u32>(quad, 12));
    at = addNodeQuery(at, load<u32>(quad, 0), isFast, speed, parts);
    at = addQuery(at, straddleHorizontally(nw, ne), speed, parts + 4);
    at = addNodeQuery(at, load<u32>(quad, 4), isFast, speed, parts + 8);
    at = addQuery(at, straddleVertically(nw, sw), speed, parts + 12);
    at = addQuery(at, middle(nw, ne, sw, se), speed, parts + 16);
    at = addQuery(at, straddleVertically(ne, se), speed, parts + 20);
    at = addNodeQuery(at, load<u32>(quad, 8), isFast, speed, parts + 24);
    at = addQuery(at, straddleHorizontally(sw, se), speed, parts + 28);
    at = addNodeQuery(at, load<u32>(quad, 12), isFast, speed, parts + 32);
  }
  expectParts(frame, 9 * batchSize(frame));
  lookUpQueries(frame, at);
}

/**
 * The four smaller quads in the corners are nodes, so their results are cached in their records.
 */
function cacheCornerResults(frame: usize, level: i32): void {
  const isFast = isFullSpeed(level - 1);
  const end = partsOf(frame);
  for (let quad = frame + BATCH, parts = end; quad < end; quad += 16, parts += 36) {
    cacheResult(load<u32>(quad, 0), isFast, load<u32>(parts, 0));
    cacheResult(load<u32>(quad, 4), isFast, load<u32>(parts, 8));
    cacheResult(load<u32>(quad, 8), isFast, load<u32>(parts, 24));
    cacheResult(load<u32>(quad, 12), isFast, load<u32>(parts, 32));
  }
}

/** Reads the 2x2 square whose north-west element is at `corner` from a 3x3 array of results. */
function quadAt(corner: usize): v128 {
  return v128.load64_lane(corner + 12, v128.load64_zero(corner), 1);
}

/** At full speed, queries the results of the four quads that each set of nine results forms. */
function stepAgain(frame: usize): void {
  const speed = i32x4.splat(0);
  const parts = partsOf(frame);
  const end = parts + batchSize(frame) * 16;
  let at = QUERIES;
  for (let nine = parts, four = parts; four < end; nine += 36, four += 16) {
    at = addQuery(at, quadAt(nine), speed, four);
    at = addQuery(at, quadAt(nine + 4), speed, four + 4);
    at = addQuery(at, quadAt(nine + 12), speed, four + 8);
    at = addQuery(at, quadAt(nine + 16), speed, four + 12);
  }
  expectParts(frame, 4 * batchSize(frame));
  lookUpQueries(frame, at);
}

/** Below full speed, replaces each set of nine results with the middles of its four quads. */
function takeMiddles(frame: usize, level: i32): void {
  const parts = partsOf(frame);
  const areLeaves = level == BASE_LEVEL + 1;
  for (let part: usize = 0, count = batchSize(frame) * 4; part < count; part++) {
    // The four quads start at elements 0, 1, 3 and 4 of their set of nine.
    const corner = parts + ((part >> 2) * 9 + (part & 3) + ((part & 3) >> 1)) * 4;
    const nw = load<u32>(corner, 0);
    const ne = load<u32>(corner, 4);
    const sw = load<u32>(corner, 12);
    const se = load<u32>(corner, 16);
    if (areLeaves) requestMiddle(nw, ne, sw, se, parts + part * 4);
    else
      requestBranch(
        middle(childrenOf(nw), childrenOf(ne), childrenOf(sw), childrenOf(se)),
        parts + part * 4,
      );
  }
  if (areLeaves) resolveLeaves();
  else resolveBranches();
}

/** Joins each quad's four partial results into the branch that is its result. */
function join(frame: usize): void {
  const parts = partsOf(frame);
  for (let place: usize = 0; place < batchSize(frame); place++)
    requestBranch(v128.load(parts + place * 16), parts + place * 4);
  resolveBranches();
}

/** Computes the results of a batch of quads of leaves directly. */
function evolve(frame: usize): void {
  const parts = partsOf(frame);
  prefetchRecords(frame + BATCH, parts);
  requestResults(frame + BATCH, batchSize(frame), parts);
  resolveLeaves();
}

/** Stores the batch's results in the memo, and returns them to the frame below. */
function returnResults(frame: usize, level: i32): void {
  const results = partsOf(frame);
  addBatchToMemo(frame + BATCH, results, speedAt(level));
  countQuads(level, batchSize(frame));
  resolveWaiting(load<usize>(frame, FRAME_BELOW), results);
}

/**
 * Runs until the step is done, about `work` quads have been computed, or the store or memo is full.
 */
export function run(work: i32, maxEntries: u32): i32 {
  // A small store gets small batches, so that the nodes on the stack do not fill it.
  const largestBatch = min(LARGEST_BATCH, 1 + (capacity >> 8));
  let frame = topFrame;
  let level = topLevel;
  const limit = totalWork + <f64>work;
  while (
    totalWork < limit &&
    freeCount >= MAX_NEW_NODES * largestBatch &&
    entryCount < maxEntries
  ) {
    const above = frameAbove(frame);
    fillBatch(frame, above, above < SINGLE_QUAD_FRAMES ? largestBatch : 1);
    if (batchSize(above) > 0 && level - 1 == BASE_LEVEL) {
      evolve(above);
      returnResults(above, BASE_LEVEL);
    } else if (batchSize(above) > 0) {
      frame = above;
      level--;
      if (exponent == FORECAST) splitForecasts(frame, speedAt(level - 1));
      else split(frame, level);
    } else if (frame == FRAMES) {
      // The bottom frame has all its results. Only a mosaic has further passes to make.
      if (passesLeft-- == 0) return DONE;
      if (!beginPass()) return TOO_MANY_PIECES;
      countPass(pieceCount());
    } else {
      // The frame has all its parts: nine for each quad after the first stage, and otherwise four.
      if (load<usize>(frame, PART_COUNT) == 9 * batchSize(frame)) {
        cacheCornerResults(frame, level);
        if (isFullSpeed(level)) {
          stepAgain(frame);
          continue;
        }
        takeMiddles(frame, level);
      }
      if (exponent == FORECAST) addForecasts(frame);
      else join(frame);
      returnResults(frame, level++);
      frame = load<usize>(frame, FRAME_BELOW);
    }
  }
  topFrame = frame;
  topLevel = level;
  return totalWork < limit ? FULL : PAUSED;
}
