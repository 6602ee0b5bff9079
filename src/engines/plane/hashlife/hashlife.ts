// The JavaScript side of HashLife. It divides a jump, which is an advance to a target generation,
// into steps of 2^exponent generations, and drives the WebAssembly kernel through them.
//
// A step works on the whole quadtree or on a mosaic, a flat list of equal-sized nodes called
// pieces, and planner.ts chooses which. A forecast gives the populations of the next eight
// generations without building their trees. steps.ts starts all three, and kernel-store.ts manages
// the memory.
import type { Cells } from '../../../core/cells/cells';
import { bitLength, clamp, powerOfTwo } from '../../../core/numbers';
import { grown, shrunk } from '../../../core/quadtree/algebra';
import { copyInSlices, NODES_PER_SLICE, treeOf } from '../../../core/quadtree/build';
import { BIT_LEAVES, BYTE_LEAVES, type LeafKind } from '../../../core/quadtree/leaf-kinds';
import { Quadtree } from '../../../core/quadtree/quadtree';
import { ArrayStore } from '../../../core/quadtree/store';
import type { Populations } from '../../../core/universe';
import { runToCompletion, type Work } from '../../../core/work';
import type { LifeLikeRule } from '../../../rules/life-like/rule';
import type { TableRule } from '../../../rules/table/rule';
import { type Kernel, loadKernel, newMemory } from '../../../runtime/wasm';
import { loadKernelFor } from '../../parts/circuit/compile';
import { loadLookup } from '../../parts/lookup/lookup';
import { NoRoomError, type PlaneEngine } from '../../parts/plane/plane-engine';
import { type HashLifeKernel, KernelStore, StoreFull } from './kernel-store';
import { loadInSlices } from './loading';
import { CostPlanner, type Planner } from './planner';
import { Forecast, FORECAST_GENERATIONS, type HashLifeStep, MosaicStep, TreeStep } from './steps';

// The statuses that `run` in kernel/step.ts returns.
const DONE = 0;
const PAUSED = 1;
const FULL = 2;
const TOO_MANY_PIECES = 3;
/**
 * The initial size of the memory. Most jobs fit in it, and allocating it at once does not trigger
 * V8's garbage collector, as growing to this size would.
 */
const INITIAL_BYTES = 56 * 2 ** 20;
/** The number of quads (squares of four nodes) that the kernel computes in about a millisecond. */
const QUADS_PER_SLICE = 2000;
// Typical running times, from which `effort` is estimated.
const MS_PER_QUAD = 0.0003;
const MS_PER_STEP = 0.004;
/**
 * Returns the exponent of the first step. Up to this size, a step costs hardly more than a single
 * generation. It is larger for a wide pattern, because even the smallest step visits every level.
 */
const firstExponentFor = ({ level }: Quadtree): number => clamp(level - 12, 3, 8);

/** A variant of HashLife, for two states or for many: its kernel and the format of its leaves. */
export interface HashLifeKind {
  readonly leaves: LeafKind;
  loadKernel(memory: Kernel['memory']): HashLifeKernel;
}

export const forTwoStates = (rule: LifeLikeRule): HashLifeKind => ({
  leaves: BIT_LEAVES,
  loadKernel: (memory) => loadKernelFor('hashlife', rule, memory),
});

export const forManyStates = (rule: TableRule): HashLifeKind => ({
  leaves: BYTE_LEAVES,
  loadKernel: (memory) =>
    loadKernel('state-hashlife', { env: { memory }, lookup: loadLookup(rule) }),
});

/** The state of the sequence of steps towards one target generation. */
interface Jump {
  remaining: bigint;
  /** Null once a step has overflowed the memory or the kernel's lists, which rules out mosaics. */
  planner: Planner | null;
  hadMosaic: boolean;
}

/**
 * Gosper's HashLife. A jump is taken as steps that double in size: that costs little more than
 * one large step, and an interrupted jump keeps most of what it has done.
 */
export class HashLife implements PlaneEngine {
  view: Quadtree;
  private readonly kernel: HashLifeKernel;
  private readonly store: KernelStore;
  private steps = 0;
  private largestExponent = 0;
  private jump: Jump = { remaining: 0n, planner: null, hadMosaic: false };
  private step: HashLifeStep | null = null;
  /**
   * While there is a forecast, the only steps in progress are through the generations that it
   * covers.
   */
  private forecast: Forecast | null = null;
  /**
   * Only two-state rules have forecasts. They are turned off if one runs out of memory or
   * overflows.
   */
  private canForecast = true;
  /** An unfinished resize or garbage collection. No node can be created until it has finished. */
  private maintenance: Work | null = null;

  constructor(
    { leaves, loadKernel }: HashLifeKind,
    memoryBytes: number,
    private readonly newPlanner: () => Planner = () => new CostPlanner(),
  ) {
    this.kernel = loadKernel(newMemory(Math.min(INITIAL_BYTES, memoryBytes)));
    this.store = new KernelStore(this.kernel, memoryBytes, leaves);
    this.view = new Quadtree(this.store);
  }

  get effort(): number {
    return this.kernel.workDone() * MS_PER_QUAD + this.steps * MS_PER_STEP;
  }

  get isMidStep(): boolean {
    return this.step !== null || this.forecast !== null;
  }

  *load(cells: Cells): Work {
    this.abandonForecast();
    this.jump.remaining = 0n;
    this.canForecast = this.store.leaves === BIT_LEAVES;
    const copy = yield* this.copyIn(cells);
    // `withRoom` may collect garbage, and keeps only `view`, so the old pattern is dropped first.
    this.view = copy ?? new Quadtree(this.store);
    this.view = this.withRoom(() => shrunk(copy ?? treeOf(this.store, cells)));
    this.largestExponent = firstExponentFor(this.view);
  }

  export(): Work<Quadtree> {
    return copyInSlices(new ArrayStore(this.store.leaves), this.view);
  }

  fingerprint(): string {
    const { root, level, origin } = this.view;
    return [this.store.collections, root, level, origin.x, origin.y].join();
  }

  advance(maxGenerations: bigint): bigint {
    if (this.forecast) this.abandonForecast();
    return this.stepTowards(maxGenerations);
  }

  /** Computes a forecast, and then returns its populations as the steps reach their generations. */
  trace(maxGenerations: bigint): Populations {
    if (
      !this.canForecast ||
      maxGenerations < (this.forecast?.ahead?.length ?? FORECAST_GENERATIONS)
    )
      return this.advance(1n) === 0n ? [] : [this.view.population];
    const forecast = (this.forecast ??= this.beginForecast());
    if (!forecast.ahead) {
      if (this.work() === DONE && !forecast.read()) this.canForecast = false;
      return [];
    }
    // With little memory, the steps may be shorter than the forecast.
    const done = Number(this.stepTowards(BigInt(forecast.ahead.length)));
    if (done === forecast.ahead.length) this.forecast = null;
    return forecast.ahead.splice(0, done);
  }

  private stepTowards(maxGenerations: bigint): bigint {
    if (this.view.root === 0) return maxGenerations;
    if (this.maintenance) {
      this.work();
      return 0n;
    }
    if (this.step && powerOfTwo(this.step.exponent) > maxGenerations) this.abandonStep();
    if (maxGenerations !== this.jump.remaining) this.beginJump(maxGenerations);
    const step = (this.step ??= this.beginStep(maxGenerations));
    const status = this.work();
    if (status === DONE) return this.endStep(step);
    if (status === TOO_MANY_PIECES) this.abandonMosaics();
    return 0n;
  }

  /** Does a short slice of any pending maintenance, or else of the kernel's current computation. */
  private work(): number {
    if (this.maintenance) {
      if (this.maintenance.next().done) this.endMaintenance();
      return PAUSED;
    }
    const status = this.kernel.run(QUADS_PER_SLICE, this.store.maxEntries);
    if (status === FULL) this.maintenance = this.store.makeRoom(this.view.root);
    return status;
  }

  private beginForecast(): Forecast {
    this.abandonStep();
    const from = this.withRoom(() => grown(this.view));
    return new Forecast(this.kernel, from);
  }

  private abandonForecast(): void {
    this.abandonStep();
    this.forecast = null;
  }

  /** Returns null if the store fills up, or if the cells cannot be loaded in slices. */
  private *copyIn(cells: Cells): Work<Quadtree | null> {
    const copy = loadInSlices(this.kernel, this.store, cells);
    try {
      for (;;) {
        // The store is grown here, in slices, because growing on demand cannot be paused.
        this.maintenance = this.store.growFor(NODES_PER_SLICE);
        while (!this.maintenance.next().done) yield;
        this.maintenance = null;
        const slice = copy.next();
        if (slice.done) return slice.value;
        yield;
      }
    } catch (error) {
      if (error instanceof StoreFull) return null;
      throw error;
    }
  }

  private beginJump(remaining: bigint): void {
    // The planner learns from small steps, so after using a mosaic the steps start small again.
    if (this.jump.hadMosaic) this.largestExponent = firstExponentFor(this.view);
    this.jump = { remaining, planner: this.newPlanner(), hadMosaic: false };
  }

  private beginStep(maxGenerations: bigint): HashLifeStep {
    const { kernel, jump } = this;
    // The lowest set bit goes first, so that what remains allows ever larger steps.
    const exponent = Math.min(
      this.largestExponent,
      bitLength(maxGenerations & -maxGenerations) - 1,
    );
    this.store.isInLastStep = powerOfTwo(exponent) === maxGenerations;
    const pieceLevel = jump.planner?.pieceLevel(this.view, exponent, Number(maxGenerations));
    const from = this.withRoom(() => {
      // Two more levels ensure that the result covers every cell that the pattern can reach.
      let tree = this.view;
      while (tree.level <= exponent) tree = grown(tree);
      return grown(grown(tree));
    });
    if (!pieceLevel) return new TreeStep(kernel, from, exponent);
    jump.hadMosaic = true;
    return new MosaicStep(kernel, from, exponent, pieceLevel);
  }

  private endStep(step: HashLifeStep): bigint {
    const { kernel, jump } = this;
    const { exponent, levelsCounted } = step;
    const result = ifItFits(() => step.result());
    if (!result) {
      this.abandonMosaics();
      return 0n;
    }
    this.abandonStep();
    this.view = ifItFits(() => shrunk(result)) ?? result;
    this.steps++;
    if (exponent === this.largestExponent) this.largestExponent++;
    jump.remaining -= powerOfTwo(exponent);
    if (jump.remaining > 0n) {
      const quads = new Float64Array(
        kernel.memory.buffer,
        kernel.quadCountsAddress(),
        levelsCounted,
      );
      jump.planner?.record(exponent, [...quads]);
    }
    return powerOfTwo(exponent);
  }

  private abandonMosaics(): void {
    this.abandonStep();
    this.jump.planner = null;
  }

  /** If memory is still nearly full, abandons the current work and retries with a smaller step. */
  private endMaintenance(): void {
    const exponent = this.step?.exponent;
    this.maintenance = null;
    if (!this.store.isNearlyFull) return;
    this.abandonMosaics();
    if (this.forecast) this.canForecast = false;
    else if (exponent) this.largestExponent = exponent >> 1;
    else throw new NoRoomError();
  }

  private abandonStep(): void {
    if (this.maintenance) runToCompletion(this.maintenance);
    this.kernel.abandon();
    this.step = this.maintenance = null;
  }

  /**
   * Calls a function that creates nodes. If the store fills up, collects garbage and retries once.
   */
  private withRoom(make: () => Quadtree): Quadtree {
    const firstTry = ifItFits(make);
    if (firstTry) return firstTry;
    runToCompletion(this.store.collect(this.view.root, false));
    const afterCollecting = ifItFits(make);
    if (!afterCollecting) throw new NoRoomError();
    return afterCollecting;
  }
}

function ifItFits(make: () => Quadtree): Quadtree | null {
  try {
    return make();
  } catch (error) {
    if (error instanceof StoreFull) return null;
    throw error;
  }
}
