import type { Cells, SampleGrid } from '../../core/cells/cells';
import { Raster, type RasterShape } from '../../core/cells/raster';
import { RunListBuilder } from '../../core/cells/run-list';
import { LimitError, MemoryLimitError } from '../../core/errors';
import {
  boundingUnion,
  containsRect,
  intersection,
  point,
  type Rect,
  rectAt,
} from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { NEIGHBOUR_OFFSETS } from '../../core/neighbourhood';
import { formatThousands } from '../../core/numbers';
import { Quadtree } from '../../core/quadtree/quadtree';
import { stepKey } from '../../core/random';
import { hasWanderers } from '../../core/rule';
import type { Edit, Snapshot, World } from '../../core/universe';
import type { Work } from '../../core/work';
import type { Engine } from '../engine';
import { ArrayUniverse } from '../parts/arrays/array-universe';
import {
  type BytesKernel,
  loadBytesKernel,
  moveListedWanderers,
  runsAsBytes,
} from '../parts/bytes/bytes-kernel';
import {
  ARRAY_BYTES,
  type Chunk,
  CHUNK_SIZE as SIZE,
  CHUNK_STRIDE as STRIDE,
  Chunks,
} from './chunks';

const SHAPE: RasterShape = { width: SIZE, height: SIZE, depth: 8, stride: STRIDE };
const MAX_COORDINATE = LIMITS.listedSpan / 4;
const ALLOWED_AREA = rectAt(
  point(-MAX_COORDINATE, -MAX_COORDINATE),
  2 * MAX_COORDINATE,
  2 * MAX_COORDINATE,
);
const CHUNKS_BETWEEN_PAUSES = 64;

/**
 * For each of the eight directions: the offset of the chunk's own edge or corner on that side, the
 * offset of the border beyond it, and the length and step of both lines.
 */
const SIDES = NEIGHBOUR_OFFSETS.map(({ dx, dy }) => {
  const edge = (dy > 0 ? (SIZE - 1) * STRIDE : 0) + (dx > 0 ? SIZE - 1 : 0);
  return {
    edge,
    length: dx && dy ? 1 : SIZE,
    border: edge + dy * STRIDE + dx,
    step: dy ? 1 : STRIDE,
  };
});

const chunkOf = (coordinate: number): number => Math.floor(coordinate / SIZE);
const areaOf = ({ column, row }: Chunk): Rect =>
  rectAt(point(column * SIZE, row * SIZE), SIZE, SIZE);

/**
 * The infinite plane for rules that store one byte per cell. It is divided into 64x64 chunks, which
 * are created and freed as the pattern moves.
 */
export class ChunkUniverse extends ArrayUniverse {
  private readonly kernel: BytesKernel;
  private readonly chunks: Chunks;
  /** The offset of the main array in every chunk, which is 0 or ARRAY_BYTES. */
  private main = 0;

  constructor(
    world: World,
    private readonly memoryBytes: number,
  ) {
    super(world);
    this.kernel = loadBytesKernel(world.rule, {
      neighbourOf: (cell, dx, dy) => this.chunks.neighbourOf(cell, dx, dy),
      memoryBytes,
    });
    this.chunks = new Chunks(this.kernel, memoryBytes);
  }

  bounds(): Rect | null {
    let box: Rect | null = null;
    for (const chunk of this.chunks.all()) {
      const own: Rect | null =
        box && containsRect(box, areaOf(chunk)) ? null : this.view(chunk).bounds;
      if (own) box = boundingUnion(own, box);
    }
    return box;
  }

  fingerprint(): string {
    let sum = 0n;
    for (const chunk of this.chunks.all()) {
      if (this.occupiedSides(chunk) === 0) continue;
      const place =
        BigInt(chunk.column) * 0x9e3779b97f4a7c15n + BigInt(chunk.row) * 0xc2b2ae3d27d4eb4fn;
      sum +=
        this.kernel.hashRows(chunk.address + this.main, STRIDE, SIZE * 8, SIZE) * (2n * place + 1n);
    }
    return BigInt.asUintN(64, sum).toString(32) + this.phase;
  }

  paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void {
    const left = Number(grid.x);
    const top = Number(grid.y);
    const dot = 2 ** grid.scale;
    for (const chunk of this.chunks.all()) {
      const [x, y] = [chunk.column * SIZE - left, chunk.row * SIZE - top];
      if (x <= -SIZE || y <= -SIZE || x >= grid.width * dot || y >= grid.height * dot) continue;
      this.view(chunk).paint(grid, dots, density);
    }
  }

  snapshot(): Snapshot {
    const memory = new Uint8Array(this.kernel.memory.buffer);
    const builder = new RunListBuilder();
    for (const chunks of this.chunks.rows()) {
      for (let y = 0; y < SIZE; y++) {
        for (const { address, column, row } of chunks) {
          for (let x = 0; x < SIZE; x++) {
            const state = memory[address + this.main + y * STRIDE + x];
            if (state) builder.add(column * SIZE + x, row * SIZE + y, 1, state);
          }
        }
      }
    }
    return { generation: this.generation, cells: builder.build() };
  }

  protected *nextGeneration(): Work {
    yield* this.fitChunksToCells();
    const { kernel, main } = this;
    const temporary = ARRAY_BYTES - main;
    kernel.setPhase(this.phase);
    kernel.setStepKey(stepKey(this.world.seed, this.generation));
    for (const [index, chunk] of this.chunks.all().entries()) {
      if ((index + 1) % CHUNKS_BETWEEN_PAUSES === 0) yield;
      const { address, column, row } = chunk;
      this.fillBorder(chunk);
      kernel.stepRows(
        address + main,
        address + temporary,
        STRIDE,
        SIZE,
        SIZE,
        column * SIZE,
        row * SIZE,
      );
    }
    if (hasWanderers(this.world.rule)) yield* this.moveWanderers(main, temporary);
    this.main = temporary;
  }

  /** Moves the cells that wander, each in its turn (see parts/bytes/kernel/wanderers.ts). */
  private *moveWanderers(main: number, temporary: number): Work {
    const { kernel } = this;
    kernel.beginTurns(this.chunks.end);
    // Turns must be listed in the reading order of the whole plane, so each row crosses all its
    // chunks.
    for (const chunks of this.chunks.rows()) {
      kernel.moveWanderersEarly(STRIDE);
      for (let y = 0; y < SIZE; y++) {
        if (chunks.length > 8 || y === 0) yield;
        for (const { address, column, row } of chunks) {
          const at = address + y * STRIDE;
          const margin = Math.min(y, SIZE - 1 - y);
          kernel.listWanderers(
            at + main,
            at + temporary,
            STRIDE,
            SIZE,
            column * SIZE,
            row * SIZE + y,
            margin,
          );
        }
      }
    }
    yield* moveListedWanderers(kernel, STRIDE);
  }

  protected count(state: number): number {
    return this.chunks.all().reduce((sum, { address }) => {
      const found = this.kernel.countState(address + this.main, STRIDE, SIZE, SIZE, state);
      return sum + (state === 0 ? SIZE * SIZE - found : found);
    }, 0);
  }

  protected apply({ erase = [], add }: Edit): void {
    // Allocate the chunks first, so that running out of memory leaves the cells unchanged.
    if (add) this.forEachPiece(add, (column, row) => this.chunks.findOrCreate(column, row));
    for (const area of erase) {
      for (const chunk of this.chunks.all()) {
        const part = intersection(area, areaOf(chunk));
        if (!part) continue;
        const raster = this.view(chunk);
        const left = Number(part.x & 63n);
        const top = Number(part.y & 63n);
        for (let y = 0; y < part.height; y++) raster.fill(left, top + y, Number(part.width), 0);
      }
    }
    if (!add) return;
    const memory = new Uint8Array(this.kernel.memory.buffer);
    this.forEachPiece(add, (column, row, offset, length, state) => {
      const start = this.chunks.findOrCreate(column, row).address + this.main + offset;
      for (let at = start; at < start + length; at++) memory[at] = state;
    });
  }

  protected replace(cells: Cells): void {
    const needed = new Set<string>();
    let lastColumn = NaN;
    let lastRow = NaN;
    this.forEachPiece(cells, (column, row) => {
      if (column === lastColumn && row === lastRow) return;
      [lastColumn, lastRow] = [column, row];
      if (needed.add(`${column},${row}`).size > this.chunks.capacity)
        throw new MemoryLimitError(this.memoryBytes);
    });
    for (const chunk of this.chunks.all()) this.chunks.release(chunk);
    this.apply({ add: cells });
  }

  protected skipTowards(target: bigint): void {
    if (this.chunks.rows().length === 0) this.generation = target;
  }

  /** Splits the cells' runs at the edges of the chunks, and visits each piece. */
  private forEachPiece(
    cells: Cells,
    visit: (column: number, row: number, offset: number, length: number, state: number) => void,
  ): void {
    if (!cells.bounds) return;
    if (!containsRect(ALLOWED_AREA, cells.bounds)) {
      throw new LimitError(`under ${this.world.rule.name}, the limit for coordinates is 2^48`);
    }
    // A small macrocell file can hold more cells than could ever be listed.
    if (cells instanceof Quadtree && cells.population > LIMITS.manyStateBoardCells) {
      const limit = formatThousands(LIMITS.manyStateBoardCells);
      throw new LimitError(
        `under ${this.world.rule.name}, a macrocell file has a limit of ${limit} cells`,
      );
    }
    const [left, top] = [Number(cells.bounds.x), Number(cells.bounds.y)];
    for (const run of cells.runs()) {
      const y = top + run.y;
      const row = chunkOf(y);
      const end = left + run.x + run.length;
      for (let x = left + run.x; x < end; x = (chunkOf(x) + 1) * SIZE) {
        const column = chunkOf(x);
        const offset = (y - row * SIZE) * STRIDE + x - column * SIZE;
        visit(column, row, offset, Math.min(end, (column + 1) * SIZE) - x, run.state);
      }
    }
  }

  /** Creates and frees chunks, so that exactly those remain that hold a cell or are next to one. */
  private *fitChunksToCells(): Work {
    const needed = new Set<Chunk>();
    for (const [index, chunk] of this.chunks.all().entries()) {
      if ((index + 1) % CHUNKS_BETWEEN_PAUSES === 0) yield;
      const occupied = this.occupiedSides(chunk);
      if (occupied === 0) continue;
      needed.add(chunk);
      NEIGHBOUR_OFFSETS.forEach(({ dx, dy, bit }, side) => {
        if (!(occupied & bit)) return;
        needed.add(
          chunk.neighbours[side] ?? this.chunks.findOrCreate(chunk.column + dx, chunk.row + dy),
        );
      });
    }
    for (const chunk of this.chunks.all()) if (!needed.has(chunk)) this.chunks.release(chunk);
  }

  private fillBorder({ address, neighbours }: Chunk): void {
    SIDES.forEach(({ border, step, length }, side) => {
      const facing =
        (neighbours[side]?.address ?? this.chunks.blank) + SIDES[SIDES.length - 1 - side].edge;
      this.kernel.copyCells(this.main, address + border, step, facing, step, length);
    });
  }

  /** Returns a bit for each edge and corner that has a cell. Only an empty chunk gives 0. */
  private occupiedSides({ address }: Chunk): number {
    return this.kernel.occupiedSides(address + this.main, STRIDE, SIZE);
  }

  private view(chunk: Chunk): Raster {
    const data = new Uint8Array(
      this.kernel.memory.buffer,
      chunk.address + this.main,
      SIZE * STRIDE,
    );
    return new Raster(SHAPE, data, areaOf(chunk));
  }
}

export const chunkEngine: Engine = (world, memoryBytes) =>
  !world.board && runsAsBytes(world.rule) ? new ChunkUniverse(world, memoryBytes) : null;
