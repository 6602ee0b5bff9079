// Streams a bitmap or a run list into a kernel, a piece at a time, without first building a
// quadtree. kernel/cell-stream.ts is the receiving end.
import type { Cells } from '../../../core/cells/cells';
import { isBitmap } from '../../../core/cells/raster';
import { RunList } from '../../../core/cells/run-list';
import { type Rect, rectAt } from '../../../core/geometry';
import type { Work } from '../../../core/work';
import type { Kernel } from '../../../runtime/wasm';

export interface StreamingKernel extends Kernel {
  pieceAddress(): number;
  expectBitmap(stride: number, width: number): void;
  expectRuns(leftColumn: number): void;
  /**
   * Decodes the bytes that were copied to `pieceAddress`. Returns 0 if the kernel is out of room.
   */
  addPiece(bytes: number): number;
}

export interface CellStream {
  /** The area of the cells. The kernel's coordinates are relative to its top-left corner. */
  readonly box: Rect;
  /** Sends the cells, and returns false if the kernel runs out of room. */
  readonly work: Work<boolean>;
}

/**
 * A piece takes about a millisecond to decode in the worst case, when every run starts a new tile.
 */
const PIECE_BYTES = 2 ** 13;
/** The kernels hold coordinates as signed 32-bit integers, and a pattern needs room to grow. */
const MAX_SIDE = 2n ** 30n;

/** Prepares to stream the cells. Returns null if they can only be loaded as a quadtree. */
export function cellStreamOf(kernel: StreamingKernel, cells: Cells): CellStream | null {
  if (isBitmap(cells)) {
    const { width, height, stride } = cells.shape;
    kernel.expectBitmap(stride, width);
    const rows = cells.data.subarray(0, stride * height);
    return { box: rectAt(cells.origin, width, height), work: sendPieces(kernel, rows) };
  }
  if (!(cells instanceof RunList)) return null;
  const box = cells.bounds;
  if (!box || box.width >= MAX_SIDE || box.height >= MAX_SIDE) return null;
  kernel.expectRuns(cells.left);
  return { box, work: sendPieces(kernel, cells.stream) };
}

function* sendPieces(kernel: StreamingKernel, bytes: Uint8Array): Work<boolean> {
  for (let first = 0; first < bytes.length; first += PIECE_BYTES) {
    const piece = bytes.subarray(first, first + PIECE_BYTES);
    new Uint8Array(kernel.memory.buffer).set(piece, kernel.pieceAddress());
    if (!kernel.addPiece(piece.length)) return false;
    yield;
  }
  return true;
}
