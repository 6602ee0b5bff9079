import type { Cells } from '../../../core/cells/cells';
import { ORIGIN } from '../../../core/geometry';
import { min } from '../../../core/numbers';
import type { Quadtree } from '../../../core/quadtree/quadtree';
import type { Populations } from '../../../core/universe';
import type { Work } from '../../../core/work';
import type { LifeLikeRule } from '../../../rules/life-like/rule';
import type { Kernel } from '../../../runtime/wasm';
import { circuitFor, loadKernelFor } from '../../parts/circuit/compile';
import { NoRoomError, type PlaneEngine } from '../../parts/plane/plane-engine';
import { sharedMemoryFor, ThreadPool, type Threads } from '../../parts/threads/thread-pool';
import { estimateTiles, msToStepATile } from './cost';
import { type TilesKernel, TileView } from './tile-view';
import { exportTree, loadCells } from './transfer';

/** A tile's record and its two flags (see kernel/tiles.ts). */
const BYTES_PER_TILE = 322;
/** The kernel steps this many tiles in about a millisecond. */
const TILES_PER_CALL = 20_000;
/** With fewer tiles awake, a generation finishes before other threads could help. */
const MIN_TILES_FOR_THREADS = 1000;
const MS_PER_CALL = 0.001;
/** This limit keeps every tile's column and row within 32 bits, even for the widest tree loaded. */
const MAX_GENERATIONS = 2 ** 34;
/**
 * A caller that keeps advancing by single generations probably reads every population. After this
 * many such steps, the kernel starts to count as it goes.
 */
const SINGLE_STEPS_BEFORE_COUNTING = 4;

/**
 * The engine that stores the plane as tiles of 32x32 cells. It steps one generation at a time, and
 * skips the tiles in which nothing is changing. It suits chaotic patterns.
 */
export class Tiles implements PlaneEngine {
  view: TileView;
  effort = 0;
  private kernel: TilesKernel;
  private pool?: ThreadPool;
  private singleSteps = 0;
  private generationsRun = 0;

  constructor(
    private readonly rule: LifeLikeRule,
    private readonly memoryBytes: number,
    private readonly threads: Threads,
  ) {
    this.kernel = this.newKernel();
    this.view = new TileView(this.kernel, ORIGIN);
  }

  get isMidStep(): boolean {
    return this.kernel.isMidGeneration() !== 0;
  }

  *load(cells: Cells): Work {
    if (!this.pool) this.createPoolFor(cells);
    const { kernel } = this;
    kernel.reset();
    const origin = yield* loadCells(kernel, cells);
    kernel.start();
    this.generationsRun = 0;
    this.view = new TileView(kernel, origin);
  }

  export(): Work<Quadtree> {
    return exportTree(this.kernel, this.view);
  }

  advance(maxGenerations: bigint): bigint {
    if (maxGenerations > 1n) this.singleSteps = 0;
    const done = this.run(maxGenerations, this.singleSteps >= SINGLE_STEPS_BEFORE_COUNTING);
    if (maxGenerations === 1n) this.singleSteps += done;
    return BigInt(done);
  }

  trace(maxGenerations: bigint): Populations {
    const { kernel } = this;
    const done = this.run(maxGenerations, true);
    return new Float64Array(kernel.memory.buffer, kernel.traceAddress(), done).slice();
  }

  fingerprint(): string {
    const { x, y } = this.view.origin;
    return `${this.kernel.fingerprint().toString(32)},${x},${y}`;
  }

  private run(maxGenerations: bigint, isCounting: boolean): number {
    const { kernel, threads } = this;
    if (kernel.isOutOfRoom() || this.generationsRun > MAX_GENERATIONS) throw new NoRoomError();
    kernel.setCounting(isCounting);
    const before = kernel.workDone();
    const isBusy = kernel.workOfLastGeneration() >= MIN_TILES_FOR_THREADS || threads.areForced;
    const pool = isBusy ? this.pool : undefined;
    const generations = Number(min(maxGenerations, BigInt(TILES_PER_CALL)));
    const done = pool ? this.runOnPool(pool, generations) : kernel.run(generations, TILES_PER_CALL);
    this.generationsRun += done;
    const work = (kernel.workDone() - before) / (pool ? threads.count : 1);
    this.effort += MS_PER_CALL + work * msToStepATile(kernel.tileCount());
    return done;
  }

  /** Runs rounds (see kernel/rounds.ts) for about a millisecond, and returns the generations done. */
  private runOnPool(pool: ThreadPool, maxGenerations: number): number {
    const { kernel, threads } = this;
    const shares = threads.areForced ? 1 : threads.count;
    const work = TILES_PER_CALL * threads.count;
    const workLimit = kernel.workDone() + work;
    const generations = Math.min(maxGenerations, kernel.traceLength());
    const { buffer } = kernel.memory;
    let done = 0;
    kernel.openRounds(threads.count);
    pool.runAlongside('joinRounds', [shares], () => {
      try {
        do {
          const first = kernel.nextTile();
          const end = Math.min(kernel.tileCount(), first + work);
          kernel.leadRound(first, end, shares);
          while (!kernel.waitForRound()) pool.checkWorkers();
          done += kernel.closeBlocks(end, done);
          // A generation that needs several rounds gets a call for each, so that a call never
          // starts one more generation and then leaves it unfinished.
          if (first > 0 || kernel.tileCount() > work) break;
          // A worker is sure to see that the memory has grown only once it has left the kernel.
          if (kernel.isOutOfRoom() || kernel.memory.buffer !== buffer) break;
        } while (done < generations && kernel.workDone() < workLimit);
      } finally {
        kernel.closeRounds();
      }
    });
    return done;
  }

  private newKernel(memory?: Kernel['memory']): TilesKernel {
    const kernel = loadKernelFor<TilesKernel>('tiles', this.rule, memory);
    kernel.setCapacity(Math.floor(this.memoryBytes / BYTES_PER_TILE));
    return kernel;
  }

  /**
   * Moves to a shared memory and a thread pool if the pattern is large. This happens only on
   * loading, so a pattern that grows large in the tiles gets its threads after HashLife's next
   * turn.
   */
  private createPoolFor(cells: Cells): void {
    const { rule, threads } = this;
    const memory = sharedMemoryFor(threads, estimateTiles(cells) >= MIN_TILES_FOR_THREADS);
    if (!memory) return;
    this.kernel = this.newKernel(memory);
    this.pool = new ThreadPool(
      this.kernel,
      { name: 'tiles', circuit: circuitFor(rule, memory) },
      threads,
    );
  }
}
