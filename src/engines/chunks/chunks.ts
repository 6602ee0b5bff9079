import { MemoryLimitError } from '../../core/errors';
import { CENTRE_INDEX, NEIGHBOUR_OFFSETS } from '../../core/neighbourhood';
import { reserve } from '../../runtime/wasm';
import type { ArrayKernel } from '../parts/arrays/array-universe';

export const CHUNK_SIZE = 64;
export const CHUNK_STRIDE = CHUNK_SIZE + 2;
/** The size of one array of cells with its border. A chunk has two, one after the other. */
export const ARRAY_BYTES = CHUNK_STRIDE * CHUNK_STRIDE;
const FIRST_CELL = CHUNK_STRIDE + 1;
/** The memory charged for a chunk: its two arrays, and an estimate for its JavaScript objects. */
const BYTES_PER_CHUNK = 2 * ARRAY_BYTES + 400;

export interface Chunk {
  readonly column: number;
  readonly row: number;
  /** The address of cell (0, 0) in the chunk's first array. */
  readonly address: number;
  /** The adjacent chunks, in the order of NEIGHBOUR_OFFSETS. */
  readonly neighbours: (Chunk | undefined)[];
}

const keyOf = (column: number, row: number): string => `${column},${row}`;

/** Returns -1 or 1 for a coordinate before or after a chunk, and 0 for one inside it. */
const chunksAway = (coordinate: number): number =>
  Number(coordinate >= CHUNK_SIZE) - Number(coordinate < 0);

/**
 * Returns the chunk at an offset of -1, 0 or 1 each way. An offset of (0, 0) is the chunk itself.
 */
function adjacentChunk(chunk: Chunk, dx: number, dy: number): Chunk | undefined {
  const place = dy * 3 + dx + CENTRE_INDEX;
  return place === CENTRE_INDEX
    ? chunk
    : chunk.neighbours[place < CENTRE_INDEX ? place : place - 1];
}

/** The chunks of the plane that are in use, and the allocator of their memory. */
export class Chunks {
  /** The address of a chunk that is always empty, and is read in place of a missing neighbour. */
  readonly blank: number;
  private readonly byPlace = new Map<string, Chunk>();
  /** The chunks in order of address. A released chunk stays here until its memory is reused. */
  private readonly bySlot: Chunk[] = [];
  private readonly freeAddresses: number[] = [];
  /** The chunk last found. Most lookups are for it or a neighbour, and then need no string key. */
  private lastFound?: Chunk;
  /** The first address that no chunk has used yet. */
  private unused: number;
  private sortedRows: Chunk[][] | null = null;

  constructor(
    private readonly kernel: ArrayKernel,
    private readonly memoryBytes: number,
  ) {
    this.blank = kernel.heapStart() + FIRST_CELL;
    this.unused = this.blank + 2 * ARRAY_BYTES;
    reserve(kernel, this.unused);
  }

  get capacity(): number {
    return Math.floor(this.memoryBytes / BYTES_PER_CHUNK);
  }

  /** The memory from this address on is free until the next chunk is created. */
  get end(): number {
    return this.unused;
  }

  all(): Chunk[] {
    return [...this.byPlace.values()];
  }

  /** Returns the chunks grouped into rows, from top to bottom, and each row from left to right. */
  rows(): Chunk[][] {
    if (this.sortedRows) return this.sortedRows;
    const rows: Chunk[][] = [];
    for (const chunk of this.all().sort((a, b) => a.row - b.row || a.column - b.column)) {
      if (rows.at(-1)?.[0].row === chunk.row) rows[rows.length - 1].push(chunk);
      else rows.push([chunk]);
    }
    return (this.sortedRows = rows);
  }

  find(column: number, row: number): Chunk | undefined {
    const { lastFound } = this;
    const dx = column - (lastFound?.column ?? Infinity);
    const dy = row - (lastFound?.row ?? Infinity);
    const isBeside = lastFound && Math.abs(dx) <= 1 && Math.abs(dy) <= 1;
    const found = isBeside
      ? adjacentChunk(lastFound, dx, dy)
      : this.byPlace.get(keyOf(column, row));
    this.lastFound = found ?? lastFound;
    return found;
  }

  /** Returns the address of a cell's neighbour in the same array, or 0 if no chunk holds it. */
  neighbourOf(cell: number, dx: number, dy: number): number {
    const chunk = this.bySlot[this.slotOf(cell)];
    const offset = (cell - chunk.address) % ARRAY_BYTES;
    const x = offset % CHUNK_STRIDE;
    const across = chunksAway(x + dx);
    const down = chunksAway((offset - x) / CHUNK_STRIDE + dy);
    const holder = adjacentChunk(chunk, across, down);
    if (!holder) return 0;
    const step = (dy - down * CHUNK_SIZE) * CHUNK_STRIDE + dx - across * CHUNK_SIZE;
    return holder.address + (cell - chunk.address) + step;
  }

  findOrCreate(column: number, row: number): Chunk {
    const known = this.find(column, row);
    if (known) return known;
    if (this.byPlace.size >= this.capacity) throw new MemoryLimitError(this.memoryBytes);
    const neighbours = NEIGHBOUR_OFFSETS.map(({ dx, dy }) => this.find(column + dx, row + dy));
    const chunk = { column, row, address: this.allocate(), neighbours };
    this.relinkNeighbours(chunk, chunk);
    this.byPlace.set(keyOf(column, row), chunk);
    this.bySlot[this.slotOf(chunk.address)] = chunk;
    return chunk;
  }

  release(chunk: Chunk): void {
    this.relinkNeighbours(chunk, undefined);
    this.byPlace.delete(keyOf(chunk.column, chunk.row));
    this.lastFound = undefined;
    this.freeAddresses.push(chunk.address);
  }

  /** Updates the links from a chunk's neighbours to its position. */
  private relinkNeighbours({ neighbours }: Chunk, occupant: Chunk | undefined): void {
    this.sortedRows = null;
    neighbours.forEach((neighbour, side) => {
      if (neighbour) neighbour.neighbours[NEIGHBOUR_OFFSETS.length - 1 - side] = occupant;
    });
  }

  private slotOf(address: number): number {
    return Math.floor((address - this.blank) / (2 * ARRAY_BYTES)) - 1;
  }

  /**
   * Returns the address of an empty chunk. Even memory that no chunk has used must be cleared,
   * because the kernel uses it as scratch space (see parts/bytes/kernel/turns.ts).
   */
  private allocate(): number {
    const address = this.freeAddresses.pop() ?? this.extend();
    new Uint8Array(this.kernel.memory.buffer, address - FIRST_CELL, 2 * ARRAY_BYTES).fill(0);
    return address;
  }

  private extend(): number {
    const address = this.unused;
    this.unused += 2 * ARRAY_BYTES;
    // Grow in large steps, because each growth costs a system call and may trigger garbage
    // collection.
    if (this.unused > this.kernel.memory.buffer.byteLength) {
      reserve(this.kernel, this.unused + Math.min(this.unused, 2 ** 25));
    }
    return address;
  }
}
