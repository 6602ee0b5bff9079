// Sends a bitmap or runs to a kernel as they are, a piece at a time, with no tree built on the way.
import type { Cells } from '../../../core/cells/cells';
import { isBitmap } from '../../../core/cells/raster';
import { RunList } from '../../../core/cells/run-list';
import { type Rect, rectAt } from '../../../core/geometry';
import type { Work } from '../../../core/work';
import type { Kernel } from '../../../runtime/wasm';

export interface StreamingKernel extends Kernel {
  pieceAddress(): number;
  expectBitmap(stride: number, width: number): void;
  expectRuns(left: number): void;
  /** Gives 0 if there is no room. */
  addPiece(bytes: number): number;
}

export interface CellStream {
  /** The kernel counts places from its top-left cell. */
  readonly box: Rect;
  /** Gives false if the kernel runs out of room. */
  readonly work: Work<boolean>;
}

/** About a millisecond of work, where every run starts a tile. */
const PIECE_BYTES = 2 ** 13;
/** The kernels hold places in 31 bits. */
const WIDEST = 2n ** 30n;

/** Null for cells that must go as a tree. */
export function cellStreamOf(kernel: StreamingKernel, cells: Cells): CellStream | null {
  if (isBitmap(cells)) {
    const { width, height, stride } = cells.shape;
    kernel.expectBitmap(stride, width);
    const rows = cells.data.subarray(0, stride * height);
    return { box: rectAt(cells.origin, width, height), work: sending(kernel, rows) };
  }
  if (!(cells instanceof RunList)) return null;
  const box = cells.bounds;
  if (!box || box.width >= WIDEST || box.height >= WIDEST) return null;
  kernel.expectRuns(cells.left);
  return { box, work: sending(kernel, cells.stream) };
}

function* sending(kernel: StreamingKernel, bytes: Uint8Array): Work<boolean> {
  for (let first = 0; first < bytes.length; first += PIECE_BYTES) {
    const piece = bytes.subarray(first, first + PIECE_BYTES);
    new Uint8Array(kernel.memory.buffer).set(piece, kernel.pieceAddress());
    if (!kernel.addPiece(piece.length)) return false;
    yield;
  }
  return true;
}
