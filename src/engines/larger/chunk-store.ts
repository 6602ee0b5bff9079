// Stores a Larger than Life world as equal-sized chunks, at one byte per cell. A chunk exists only
// where there are cells, and a board is a single chunk. Each chunk has the bounding box of its
// cells, and work is confined to that box.
import type { Board } from '../../core/board';
import { MemoryLimitError } from '../../core/errors';
import type { Size } from '../../core/geometry';
import { reserve } from '../../runtime/wasm';
import { type Extent, extentAt, heightOf, roundUpToVector, widthOf } from './extent';
import type { LargerKernel } from './stepper';

export interface Chunk {
  readonly area: Extent;
  readonly address: number;
  box: Extent | null;
}

/** The chunks of one generation, keyed by their top-left corners. */
export type Layer = Map<string, Chunk>;

const SMALLEST_SIDE = 256;
/**
 * Stepping a chunk also reads a margin around it, as wide as the rule's range (the radius of its
 * neighbourhood). To keep that extra work small, a chunk is at least this many ranges wide.
 */
const RANGES_ACROSS = 8;

export function chunkSize(board: Board | null, range: number): Size {
  const side = Math.max(SMALLEST_SIDE, 2 * roundUpToVector((RANGES_ACROSS * range) / 2));
  return board ?? { width: side, height: side };
}

export class ChunkStore {
  readonly stride: number;
  private readonly freeAddresses: number[] = [];

  /**
   * Chunks are allocated from the address `unused` on. Their grid is aligned so that one chunk has
   * its top-left cell at (`corner`, `corner`).
   */
  constructor(
    private readonly kernel: LargerKernel,
    private readonly size: Size,
    private readonly corner: number,
    private unused: number,
    private readonly memoryBytes: number,
  ) {
    this.stride = roundUpToVector(size.width);
  }

  /** Returns the chunks that a box overlaps, creating any that are missing. */
  findOrCreate(layer: Layer, box: Extent): Chunk[] {
    const { width, height } = this.size;
    const start = (n: number, side: number): number =>
      Math.floor((n - this.corner) / side) * side + this.corner;
    const chunks: Chunk[] = [];
    for (let top = start(box.top, height); top < box.bottom; top += height) {
      for (let left = start(box.left, width); left < box.right; left += width) {
        const key = `${left},${top}`;
        if (!layer.has(key)) layer.set(key, this.createChunk(extentAt(left, top, width, height)));
        chunks.push(layer.get(key) as Chunk);
      }
    }
    return chunks;
  }

  addressIn({ area, address }: Chunk, x: number, y: number): number {
    return address + (y - area.top) * this.stride + x - area.left;
  }

  clear(chunk: Chunk, box: Extent): void {
    const first = this.addressIn(chunk, box.left, box.top);
    this.kernel.clearRect(first, this.stride, widthOf(box), heightOf(box));
  }

  /** Widens a box so that it starts and ends at a multiple of sixteen cells within the chunk. */
  alignToVectors({ area }: Chunk, box: Extent): Extent {
    const left = box.left - ((box.left - area.left) % 16);
    return extentAt(left, box.top, roundUpToVector(box.right - left), heightOf(box));
  }

  /** Shrinks a chunk's box to the bounding box of its cells, or to null if it has none. */
  measure(chunk: Chunk): void {
    if (!chunk.box) return;
    const { kernel } = this;
    const box = this.alignToVectors(chunk, chunk.box);
    const first = this.addressIn(chunk, box.left, box.top);
    chunk.box = null;
    if (!kernel.measure(first, this.stride, widthOf(box), heightOf(box))) return;
    const [left, top] = [kernel.left.value, kernel.top.value];
    const [width, height] = [kernel.right.value - left, kernel.bottom.value - top];
    chunk.box = extentAt(box.left + left, box.top + top, width, height);
  }

  release(layer: Layer, isDone: (chunk: Chunk) => boolean = () => true): void {
    for (const [key, chunk] of layer) {
      if (!isDone(chunk)) continue;
      if (chunk.box) this.clear(chunk, this.alignToVectors(chunk, chunk.box));
      this.freeAddresses.push(chunk.address);
      layer.delete(key);
    }
  }

  private createChunk(area: Extent): Chunk {
    return { area, address: this.freeAddresses.pop() ?? this.allocate(), box: null };
  }

  private allocate(): number {
    const address = this.unused;
    const end = address + this.stride * this.size.height;
    if (end > this.memoryBytes) throw new MemoryLimitError(this.memoryBytes);
    // Grow in large steps, because each growth costs a system call. A vector may overrun by 16
    // bytes.
    if (end + 16 > this.kernel.memory.buffer.byteLength)
      reserve(this.kernel, end + Math.min(end, 2 ** 25));
    this.unused = end;
    return address;
  }
}
