// Advances a two-state board by several generations in one pass over its memory. It cuts the board
// into bands of rows that fit in the processor's cache, and kernel/bands.ts advances each of them.
// A band's halo is the extra rows that it needs above and below it, one for each generation.
import type { Board } from '../../core/board';
import type { Work } from '../../core/work';
import { type Kernel, reserve } from '../../runtime/wasm';
import type { ThreadPool } from '../parts/threads/thread-pool';

export interface BandKernel extends Kernel {
  describeBoard(stride: number, width: number, height: number, isTorus: number): void;
  describeBuffers(address: number, bytes: number, stride: number): void;
  advanceBand(source: number, target: number, top: number, rows: number, generations: number): void;
}

/** A band has two buffers of at most this size, which fit in a typical level 2 cache together. */
const BUFFER_BYTES = 2 ** 17;
/** More generations in a pass would save little more, and each adds to the halo that is recomputed. */
const MAX_GENERATIONS = 16;
/** A band is at least this many times as high as its halo is deep, to bound that extra work. */
const MIN_ROWS_PER_GENERATION = 8;
/** Each thread takes this many bands between two pauses, which is a millisecond or two. */
const BANDS_BETWEEN_PAUSES = 4;
const VECTOR_BYTES = 16;

/** A row is whole vectors, so that most loads are aligned, and one more for the border cells. */
const bufferStrideFor = (width: number): number => VECTOR_BYTES * (Math.ceil(width / 128) + 1);
const rowsInBuffer = (width: number): number => Math.floor(BUFFER_BYTES / bufferStrideFor(width));

/**
 * The most generations that a board can take in one pass. Twisted and shifted edges allow only one,
 * because they join rows that lie in different bands.
 */
export function maxGenerationsPerPass({ width, edges }: Board): number {
  if (edges.shift || (edges.kind !== 'wrap' && edges.kind !== 'dead')) return 1;
  const generations = Math.floor(rowsInBuffer(width) / (MIN_ROWS_PER_GENERATION + 2));
  return Math.max(1, Math.min(generations, MAX_GENERATIONS));
}

export class BandStepper {
  readonly maxGenerations: number;
  private readonly bandRows: number;
  private readonly threads: number;

  /** The kernel's memory from the address `free` on is used for the buffers. */
  constructor(
    private readonly kernel: BandKernel,
    private readonly board: Board,
    { stride, free }: { stride: number; free: number },
    private readonly pool?: ThreadPool,
  ) {
    const { width, height, edges } = board;
    this.maxGenerations = maxGenerationsPerPass(board);
    this.threads = pool?.threads.count ?? 1;
    const haloRows = 2 * this.maxGenerations;
    // Every thread gets the same number of bands, of the same height.
    const bandsPerThread = Math.ceil(height / this.threads / (rowsInBuffer(width) - haloRows));
    this.bandRows = Math.ceil(height / this.threads / bandsPerThread);

    const buffers = VECTOR_BYTES * Math.ceil(free / VECTOR_BYTES);
    // Each buffer has a spare row at its start, for the border of the row after it.
    const bufferBytes = (1 + this.bandRows + haloRows) * bufferStrideFor(width);
    reserve(kernel, buffers + 2 * this.threads * bufferBytes);
    kernel.describeBoard(stride, width, height, Number(edges.kind === 'wrap'));
    kernel.describeBuffers(buffers, bufferBytes, bufferStrideFor(width));
  }

  /** `source` and `target` are the addresses of cell (0, 0) in the board's two arrays. */
  *advance(source: number, target: number, generations: number): Work {
    const { kernel, pool, bandRows } = this;
    const { height } = this.board;
    const rowsAtOnce = bandRows * (pool ? BANDS_BETWEEN_PAUSES * this.threads : 1);
    for (let top = 0; top < height; top += rowsAtOnce) {
      if (top > 0) yield;
      const end = Math.min(top + rowsAtOnce, height);
      if (!pool) kernel.advanceBand(source, target, top, end - top, generations);
      else {
        const bands = Array.from(
          { length: Math.ceil((end - top) / bandRows) },
          (_, n) => top + n * bandRows,
        );
        pool.runTasks(
          'advanceBand',
          bands.map((y) => [source, target, y, Math.min(bandRows, end - y), generations]),
        );
      }
    }
  }
}
