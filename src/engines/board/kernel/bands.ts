// Advances a band of the board's rows by several generations while it is in the processor's cache.
//
// The band is copied to a buffer together with a halo: as many rows above and below it as there are
// generations to take. Each generation makes one more row of the halo stale on both sides, so
// exactly the band is left at the end. Bands therefore need nothing from each other, and threads
// meet only once for all those generations.
import { THREAD } from '../../../runtime/kernel/thread';
import { GROUP_ROWS, stepRows } from './step';

// These variables are exported so that the thread pool copies them to its workers.
export let boardStride: usize = 0;
export let boardWidth: usize = 0;
export let boardHeight: i32 = 0;
/** True on a torus, and false within dead edges. */
export let wraps: bool = false;
/** Each thread has two buffers of `bufferBytes`, one after the other, from this address on. */
export let buffers: usize = 0;
export let bufferBytes: usize = 0;
export let bufferStride: usize = 0;

export function describeBoard(stride: usize, width: usize, height: i32, isTorus: bool): void {
  boardStride = stride;
  boardWidth = width;
  boardHeight = height;
  wraps = isTorus;
}

export function describeBuffers(address: usize, bytes: usize, stride: usize): void {
  buffers = address;
  bufferBytes = bytes;
  bufferStride = stride;
}

/** Fills the border cell at each end of some rows of a buffer. */
function fillSides(first: usize, rows: i32): void {
  const stride = bufferStride;
  const end = first + rows * stride;
  const eastByte = boardWidth >> 3;
  const eastBit = <u32>(boardWidth & 7);
  const mask: u32 = wraps ? 1 : 0;
  if (eastBit == 0) {
    // The rows are whole bytes, so the borders can be whole bytes too.
    for (let row = first; row < end; row += stride) {
      store<u8>(row - 1, load<u8>(row + eastByte - 1) & (mask << 7));
      store<u8>(row + eastByte, load<u8>(row) & mask);
    }
    return;
  }
  const belowEastBit = (1 << eastBit) - 1;
  for (let row = first; row < end; row += stride) {
    const lastCells = (<u32>load<u8>(row + eastByte)) & belowEastBit;
    store<u8>(row - 1, ((lastCells >> (eastBit - 1)) & mask) << 7);
    store<u8>(row + eastByte, lastCells | (((<u32>load<u8>(row)) & mask) << eastBit));
  }
}

/** `memory.copy` calls out of WebAssembly, which takes longer than copying a short row does. */
function copyRow(to: usize, from: usize, bytes: usize): void {
  if (bytes < 16) return memory.copy(to, from, bytes);
  for (let at: usize = 0; at < bytes - 16; at += 16) v128.store(to + at, v128.load(from + at));
  v128.store(to + bytes - 16, v128.load(from + bytes - 16));
}

/**
 * Advances `rows` rows from row `top` on. `source` and `target` are the addresses of cell (0, 0) in
 * the board's two arrays.
 */
export function advanceBand(
  source: usize,
  target: usize,
  top: i32,
  rows: i32,
  generations: i32,
): void {
  const rowBytes = (boardWidth + 7) >> 3;
  const haloTop = top - generations;
  const haloRows = rows + 2 * generations;
  // A buffer's first row is left spare, to hold the west border of the row after it.
  let current = buffers + 2 * THREAD * bufferBytes + bufferStride;
  let next = current + bufferBytes;

  let wrappedY = ((haloTop % boardHeight) + boardHeight) % boardHeight;
  for (let n = 0; n < haloRows; n++) {
    const at = n * bufferStride;
    if (wraps || wrappedY == haloTop + n)
      copyRow(current + at, source + wrappedY * boardStride, rowBytes);
    else {
      memory.fill(current + at, 0, bufferStride);
      memory.fill(next + at, 0, bufferStride);
    }
    if (++wrappedY == boardHeight) wrappedY = 0;
  }
  fillSides(current, haloRows);

  for (let stale = 1; stale <= generations; stale++) {
    // The rows beyond a dead edge are not stepped, so that they stay empty.
    const first = wraps ? stale : max(stale, -haloTop);
    const end = wraps ? haloRows - stale : min(haloRows - stale, boardHeight - haloTop);
    // Each group's borders are filled straight after it is stepped, while it is in the nearest cache.
    for (let row = first; row < end; row += <i32>GROUP_ROWS) {
      const count = min(<i32>GROUP_ROWS, end - row);
      const at = row * bufferStride;
      stepRows(current + at, next + at, bufferStride, boardWidth, count);
      fillSides(next + at, count);
    }
    const previous = current;
    current = next;
    next = previous;
  }

  for (let n = 0; n < rows; n++)
    copyRow(target + (top + n) * boardStride, current + (generations + n) * bufferStride, rowBytes);
}
