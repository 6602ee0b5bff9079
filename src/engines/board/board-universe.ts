import { type Board, cellOnBoard } from '../../core/board';
import type { Cells, SampleGrid } from '../../core/cells/cells';
import { Raster, rasterShape, type RasterShape } from '../../core/cells/raster';
import { MemoryLimitError } from '../../core/errors';
import { ORIGIN, type Rect, samePoint } from '../../core/geometry';
import { stepKey } from '../../core/random';
import { fitsInBits, hasWanderers } from '../../core/rule';
import type { Edit, Snapshot, World } from '../../core/universe';
import type { Work } from '../../core/work';
import { isLifeLike } from '../../rules/life-like/rule';
import { needsCreatureEngine } from '../../rules/model/features';
import { isModel } from '../../rules/model/model';
import { isTable } from '../../rules/table/rule';
import { reserve } from '../../runtime/wasm';
import type { Engine } from '../engine';
import { type ArrayKernel, ArrayUniverse } from '../parts/arrays/array-universe';
import {
  type BytesKernel,
  loadBytesKernel,
  moveListedWanderers,
  runsAsBytes,
} from '../parts/bytes/bytes-kernel';
import { compileModel } from '../parts/bytes/compile-model';
import { circuitFor, type CircuitKernel, loadKernelFor } from '../parts/circuit/compile';
import { sharedMemoryFor, ThreadPool, type Threads } from '../parts/threads/thread-pool';
import { type BandKernel, BandStepper, maxGenerationsPerPass } from './band-stepper';
import { type BorderLine, borderLines } from './border';
import { CycleSkipper } from './cycle-skipper';

/** Spare bytes before and after each array, because a SIMD load may reach past either end. */
const PADDING = 64;
const BYTES_BETWEEN_PAUSES = 2 ** 20;
/** A smaller board finishes a generation before other threads could help, so it uses one thread. */
const MIN_BYTES_FOR_THREADS = 2 ** 18;
/** A pass of several generations lasts longer, so threads can help with it on a smaller board. */
const MIN_BYTES_FOR_THREADS_IN_BANDS = 2 ** 16;
/** The bit kernel steps rows eight at a time. */
const STRIP_ROWS = 8;
/**
 * Wanderers are cells that move (see parts/bytes/kernel/wanderers.ts). They are listed and moved in
 * bands of this many rows, which fit in the processor's cache.
 */
const WANDERER_BAND_ROWS = 64;

/**
 * A bounded board. Two-state Life-like rules store one bit per cell and run in ./kernel. Other
 * rules store one byte per cell and run in parts/bytes/kernel.
 */
export class BoardUniverse extends ArrayUniverse {
  private readonly kernel: ArrayKernel;
  /** The same object as `kernel` when the board stores a byte per cell, and otherwise undefined. */
  private readonly bytesKernel?: BytesKernel;
  /** The pool for single generations. A board may be large enough for threads only in `bands`. */
  private readonly pool?: ThreadPool;
  private readonly bands?: BandStepper;
  private readonly shape: RasterShape;
  private readonly border: readonly BorderLine[];
  /** The offset in bytes from the start of an array to its cell (0, 0). */
  private readonly firstCell: number;
  /** The memory from this address on is not part of either array. */
  private readonly arraysEnd: number;
  /** The addresses of the arrays for this generation and the next. Each step swaps them. */
  private main: number;
  private temporary: number;
  private skipper = new CycleSkipper(this);

  constructor(
    world: World,
    private readonly board: Board,
    memoryBytes: number,
    threads: Threads,
  ) {
    super(world);
    const { rule } = world;
    const usesBits = isLifeLike(rule) && fitsInBits(rule);
    this.shape = rasterShape(board, usesBits ? 2 : 256);
    const { stride, depth, height } = this.shape;
    this.firstCell = PADDING + stride;
    const arrayBytes = 2 * PADDING + (height + 2) * stride;
    if (2 * arrayBytes > memoryBytes) throw new MemoryLimitError(memoryBytes);

    const usesBands = usesBits && maxGenerationsPerPass(board) > 1;
    const minBytes = usesBands ? MIN_BYTES_FOR_THREADS_IN_BANDS : MIN_BYTES_FOR_THREADS;
    const memory = sharedMemoryFor(threads, arrayBytes >= minBytes);
    if (usesBits) {
      const kernel = loadKernelFor<ArrayKernel & CircuitKernel & BandKernel>('board', rule, memory);
      const pool =
        memory &&
        new ThreadPool(kernel, { name: 'board', circuit: circuitFor(rule, memory) }, threads);
      this.kernel = kernel;
      if (arrayBytes >= MIN_BYTES_FOR_THREADS || threads.areForced) this.pool = pool;
      const free = kernel.heapStart() + 2 * arrayBytes;
      if (usesBands) this.bands = new BandStepper(kernel, board, { stride, free }, pool);
    } else {
      const host = { neighbourOf: this.neighbourOf.bind(this), memoryBytes };
      this.kernel = this.bytesKernel = loadBytesKernel(rule, host, memory);
      const table = isTable(rule) ? rule : undefined;
      this.pool = memory && new ThreadPool(this.kernel, { name: 'bytes', table }, threads);
    }
    this.main = this.kernel.heapStart();
    this.temporary = this.main + arrayBytes;
    this.arraysEnd = this.temporary + arrayBytes;
    reserve(this.kernel, this.arraysEnd);
    this.border = borderLines(board, (x, y) => ((this.firstCell + y * stride) * 8) / depth + x);
  }

  bounds(): Rect | null {
    return this.view().bounds;
  }

  fingerprint(): string {
    const { stride, width, height, depth } = this.shape;
    const hash = this.kernel.hashRows(this.main + this.firstCell, stride, width * depth, height);
    return hash.toString(32) + this.phase;
  }

  paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void {
    this.view().paint(grid, dots, density);
  }

  snapshot(): Snapshot {
    const cells = new Raster(this.shape, this.view().data.slice(), ORIGIN, this.population());
    return { generation: this.generation, cells };
  }

  switchTo(world: World): boolean {
    const { bytesKernel, board } = this;
    if (!bytesKernel || world.board !== board || needsCreatureEngine(world.rule)) return false;
    if (!isModel(world.rule) || !isModel(this.world.rule)) return false;
    compileModel(world.rule, bytesKernel);
    this.world = world;
    return true;
  }

  protected override get generationsInPass(): number {
    return this.bands?.maxGenerations ?? 1;
  }

  protected *nextGeneration(generations: number): Work {
    const { bands, main, temporary, firstCell } = this;
    if (bands && generations > 1)
      yield* bands.advance(main + firstCell, temporary + firstCell, generations);
    else yield* this.stepOnce();
    [this.main, this.temporary] = [temporary, main];
  }

  private *stepOnce(): Work {
    const { kernel, bytesKernel, pool } = this;
    const { stride, width, height } = this.shape;
    const source = this.main + this.firstCell;
    const target = this.temporary + this.firstCell;
    const band = STRIP_ROWS * Math.ceil(BYTES_BETWEEN_PAUSES / (STRIP_ROWS * stride));
    const rowsAtOnce = band * (pool?.threads.count ?? 1);
    const argumentsFor = (y: number, rows: number): Parameters<ArrayKernel['stepRows']> => [
      source + y * stride,
      target + y * stride,
      stride,
      width,
      rows,
      0,
      y,
    ];

    for (const line of this.border) this.fillBorderLine(line);
    bytesKernel?.setPhase(this.phase);
    bytesKernel?.setStepKey(stepKey(this.world.seed, this.generation));
    for (let y = 0; y < height; y += rowsAtOnce) {
      if (y > 0) yield;
      const rows = Math.min(rowsAtOnce, height - y);
      if (pool) pool.runInParallel('stepRows', [y, y + rows], STRIP_ROWS, argumentsFor);
      else kernel.stepRows(...argumentsFor(y, rows));
    }
    if (bytesKernel && hasWanderers(this.world.rule)) yield* this.moveWanderers(bytesKernel, band);
  }

  protected count(state: number): number {
    const { stride, width, height } = this.shape;
    const found = this.kernel.countState(this.main + this.firstCell, stride, width, height, state);
    return state === 0 ? width * height - found : found;
  }

  protected apply({ erase = [], add }: Edit): void {
    const raster = this.view();
    this.skipper = new CycleSkipper(this);
    for (const area of erase) {
      const [left, top, width, height] = [area.x, area.y, area.width, area.height].map(Number);
      for (let y = top; y < top + height; y++) raster.fill(left, y, width, 0);
    }
    if (!add?.bounds) return;
    const [left, top] = [Number(add.bounds.x), Number(add.bounds.y)];
    for (const { x, y, length, state } of add.runs()) raster.fill(left + x, top + y, length, state);
  }

  protected replace(cells: Cells): void {
    const { data } = this.view();
    const { width, height, depth, stride } = this.shape;
    const isSameLayout =
      cells instanceof Raster &&
      samePoint(cells.origin, ORIGIN) &&
      cells.shape.width === width &&
      cells.shape.height === height &&
      cells.shape.depth === depth &&
      cells.shape.stride === stride;
    if (isSameLayout) data.set(cells.data);
    else data.fill(0);
    this.apply(isSameLayout ? {} : { add: cells });
  }

  protected skipTowards(target: bigint): void {
    this.generation += this.skipper.skippable(target);
  }

  private *moveWanderers(kernel: BytesKernel, rowsBetweenPauses: number): Work {
    const { stride, width, height } = this.shape;
    kernel.beginTurns(this.arraysEnd);
    for (let top = 0; top < height; top += WANDERER_BAND_ROWS) {
      kernel.moveWanderersEarly(stride);
      const bottom = Math.min(top + WANDERER_BAND_ROWS, height) - 1;
      for (let y = top; y <= bottom; y++) {
        if (y > 0 && y % rowsBetweenPauses === 0) yield;
        const row = this.firstCell + y * stride;
        // The margin is the row's distance from the top or bottom of its band. A margin of 0 makes
        // the kernel call `neighbourOf`, which only the board's first and last rows need. Where two
        // bands meet, the neighbours are adjacent in memory, so the margin is raised to 1.
        const margin = Math.min(y, height - 1 - y, Math.max(1, Math.min(y - top, bottom - y)));
        kernel.listWanderers(this.main + row, this.temporary + row, stride, width, 0, y, margin);
      }
    }
    yield* moveListedWanderers(kernel, stride);
  }

  private fillBorderLine({ to, toStep, from, fromStep, count }: BorderLine): void {
    const { kernel, pool, main } = this;
    // The left and right borders are filled in parallel, because their cells are in the caches of
    // the threads that stepped those rows. In the top and bottom borders several cells may share a
    // byte, so only one thread may write them.
    if (!pool || toStep <= 1) return kernel.copyCells(main, to, toStep, from, fromStep, count);
    pool.runInParallel(
      'copyCells',
      [0, count],
      Math.ceil(count / pool.threads.count),
      (n, length) => [main, to + n * toStep, toStep, from + n * fromStep, fromStep, length],
    );
  }

  /** Wraps the main array as a raster, without copying it. */
  private view(): Raster {
    const { stride, height } = this.shape;
    const data = new Uint8Array(
      this.kernel.memory.buffer,
      this.main + this.firstCell,
      stride * height,
    );
    return new Raster(this.shape, data);
  }

  /**
   * Returns the address of a cell's neighbour, following the board's topology, or 0 if it has none.
   * Both addresses are in the temporary array, where the wanderers move.
   */
  private neighbourOf(cell: number, dx: number, dy: number): number {
    const { stride } = this.shape;
    const origin = this.temporary + this.firstCell;
    const y = Math.floor((cell - origin) / stride);
    const place = cellOnBoard(this.board, cell - origin - y * stride + dx, y + dy);
    return place ? origin + place[1] * stride + place[0] : 0;
  }
}

export const boardEngine: Engine = (world, memoryBytes, threads) =>
  world.board && runsAsBytes(world.rule)
    ? new BoardUniverse(world, world.board, memoryBytes, threads)
    : null;
