// Steps a patch, which is a rectangle of cells, under a Larger than Life rule, one row at a time.
// The source has a margin on every side that is as wide as the rule's range. Widths are multiples
// of sixteen.
import { THREAD } from '../../../runtime/kernel/thread';
import { nextGenerationsState } from '../../parts/arrays/kernel/bytes';
import { nextHistoryState } from '../../parts/arrays/kernel/history';
import { clearSums, moveCounts, sumRow } from './counts';

/**
 * A span is an interval of neighbour counts, stored as three 32-bit numbers: its minimum, its
 * maximum minus its minimum, and 1 for birth or 2 for survival.
 */
const SPAN_BYTES: usize = 12;
const BIRTH: i8 = 1;

export let range = 0;
export let stateCount = 0;
/** True for a History rule, whose extra states are called marks. */
export let hasMarks = false;
/** The size of one neighbour count: 1, 2 or 4 bytes. */
export let countBytes = 0;
export let spans: usize = 0;
export let spansEnd: usize = 0;

let source: usize = 0;
let sourceStride = 0;
let target: usize = 0;
let targetStride = 0;
let width = 0;
/**
 * The addresses of two arrays for the current row: which conditions each cell meets, and its count.
 */
let conditions: usize = 0;
let counts: usize = 0;

export function useRule(reach: i32, states: i32, marks: bool, bytesOfCount: i32): void {
  range = reach;
  stateCount = states;
  hasMarks = marks;
  countBytes = bytesOfCount;
}

export function useSpans(first: usize, count: usize): void {
  spans = first;
  spansEnd = first + count * SPAN_BYTES;
}

export function beginPatch(
  from: usize,
  fromStride: i32,
  to: usize,
  toStride: i32,
  cells: i32,
  workspace: usize,
): void {
  source = from;
  sourceStride = fromStride;
  target = to;
  targetStride = toStride;
  width = cells;
  conditions = workspace;
  counts = conditions + width;
  memory.fill(conditions, 0, width * (1 + countBytes));
  clearSums(counts + width * countBytes, sourceStride * countBytes);
}

/**
 * Processes these rows of the source. Each one completes the row of the target that lies one range
 * above it. The caller may skip empty rows only among the first 2 x range, which give no output.
 */
export function stepRows(first: i32, end: i32): void {
  for (let row = first; row < end; row++) {
    if (countBytes == 1) countRow<u8>(row);
    else if (countBytes == 2) countRow<u16>(row);
    else countRow<u32>(row);
    if (row < 2 * range) continue;
    if (hasMarks) writeRow(row - 2 * range, true);
    else writeRow(row - 2 * range, false);
  }
}

/**
 * Steps a band of rows as a separate patch, as a task of a thread pool. Each thread has a
 * workspace.
 */
export function stepBand(
  from: usize,
  fromStride: i32,
  to: usize,
  toStride: i32,
  cells: i32,
  rows: i32,
  workspaces: usize,
  workspaceBytes: usize,
): void {
  beginPatch(from, fromStride, to, toStride, cells, workspaces + THREAD * workspaceBytes);
  stepRows(0, rows + 2 * range);
}

function countRow<T>(row: i32): void {
  sumRow<T>(source + row * sourceStride);
  moveCounts<T>(counts, width * sizeof<T>());
  if (row < 2 * range) return;
  for (let span = spans; span < spansEnd; span += SPAN_BYTES) markSpan<T>(span);
}

/** Sets the span's birth or survival bit in `conditions` for each cell whose count is inside it. */
function markSpan<T>(span: usize): void {
  const minimum = v128.splat<T>(<T>load<i32>(span));
  const extra = v128.splat<T>(<T>load<i32>(span, 4));
  const condition = i8x16.splat(load<i8>(span, 8));
  let at = counts;
  let cell = conditions;
  const end = conditions + width;
  do {
    const inside = sixteenInside<T>(at, minimum, extra);
    v128.store(cell, v128.or(v128.load(cell), v128.and(inside, condition)));
    at += 16 * sizeof<T>();
  } while ((cell += 16) < end);
}

/** A count below the minimum wraps around to a large number, so one comparison is enough. */
function isInside<T>(at: usize, minimum: v128, extra: v128): v128 {
  return v128.le<T>(v128.sub<T>(v128.load(at), minimum), extra);
}

function eightInside<T>(at: usize, minimum: v128, extra: v128): v128 {
  if (sizeof<T>() == 2) return isInside<T>(at, minimum, extra);
  return i16x8.narrow_i32x4_s(
    isInside<T>(at, minimum, extra),
    isInside<T>(at + 16, minimum, extra),
  );
}

function sixteenInside<T>(at: usize, minimum: v128, extra: v128): v128 {
  if (sizeof<T>() == 1) return isInside<T>(at, minimum, extra);
  const second = at + 8 * sizeof<T>();
  return i8x16.narrow_i16x8_s(
    eightInside<T>(at, minimum, extra),
    eightInside<T>(second, minimum, extra),
  );
}

function writeRow(y: i32, isMarked: bool): void {
  let from = source + (y + range) * sourceStride + range;
  let to = target + y * targetStride;
  let cell = conditions;
  const end = conditions + width;
  const states = i8x16.splat(<i8>stateCount);
  do {
    const meets = v128.load(cell);
    const born = i8x16.eq(v128.and(meets, i8x16.splat(BIRTH)), i8x16.splat(BIRTH));
    // The survival bit is the one above the birth bit, so any greater value has it set.
    const survives = i8x16.gt_s(meets, i8x16.splat(BIRTH));
    const next = isMarked
      ? nextHistoryState(from, sourceStride, born, survives)
      : nextGenerationsState(v128.load(from), born, survives, states);
    v128.store(to, next);
    v128.store(cell, i8x16.splat(0));
    from += 16;
    to += 16;
  } while ((cell += 16) < end);
}
