import type { Cells, SampleGrid } from '../../core/cells/cells';
import { NO_CELLS } from '../../core/cells/run-list';
import { MemoryLimitError } from '../../core/errors';
import type { Rect } from '../../core/geometry';
import { clip, union } from '../../core/quadtree/algebra';
import { asTree } from '../../core/quadtree/build';
import { BIT_LEAVES, BYTE_LEAVES, type LeafKind } from '../../core/quadtree/leaf-kinds';
import { checkRoomForLeaves } from '../../core/quadtree/leaves';
import type { Quadtree } from '../../core/quadtree/quadtree';
import { hasTwoStates } from '../../core/rule';
import type { Edit, Populations, Snapshot, Universe, World } from '../../core/universe';
import { runToCompletion, type TimeUp, type Work, workUntil } from '../../core/work';
import { isLifeLike, type LifeLikeRule } from '../../rules/life-like/rule';
import { asMapRule, isTable, type TableRule } from '../../rules/table/rule';
import { freeAddressSpace } from '../../runtime/address-space';
import type { Engine } from '../engine';
import {
  type CellsView,
  type EngineName,
  NoRoomError,
  type PlaneEngine,
} from '../parts/plane/plane-engine';
import { defaultThreads, type Threads } from '../parts/threads/thread-pool';
import {
  type AdvanceMode,
  type EngineSelector,
  HASHLIFE_ALONE,
  RacingSelector,
} from './engine-selector';
import { forManyStates, forTwoStates, HashLife } from './hashlife/hashlife';
import { Tiles } from './tiles/tiles';

/** The fraction of the memory that the tiles may use. HashLife has the rest. */
const TILE_SHARE = 1 / 4;

/** Runs an engine briefly, and returns the number of generations completed. */
type Action = (engine: PlaneEngine) => bigint;

/**
 * The infinite plane for two-state rules and rule tables. Until the world advances, its cells are
 * stored in the form in which they arrived, and become a quadtree only when an edit, a snapshot or
 * a picture needs one. To advance, they are loaded into the engine that the selector chooses.
 */
export class PlaneUniverse implements Universe {
  generation = 0n;
  /**
   * The current generation, stored outside the engines, or null if only the running engine has it.
   */
  private stored: Cells | null = NO_CELLS;
  /** An unfinished export of the running engine's cells. */
  private pendingExport: Work<Quadtree> | null = null;
  private running: EngineName | null = null;
  private handover: { readonly to: EngineName; readonly work: Work } | null = null;
  private readonly engines: Partial<Record<EngineName, PlaneEngine>> = {};
  private readonly memoryBytes: number;
  /** The rule in the form that the engines need. A two-state table has become a Life-like rule. */
  private readonly rule: LifeLikeRule | TableRule;
  private readonly leaves: LeafKind;
  private selector: EngineSelector;
  private knownPopulation: bigint | null = null;

  constructor(
    readonly world: World & { readonly rule: LifeLikeRule | TableRule },
    memoryBytes: number,
    private readonly newSelector: () => EngineSelector = () => new RacingSelector(),
    private readonly threads: Threads = defaultThreads(),
  ) {
    // Under a limit on address space, it is better to collect garbage early than to fail to grow.
    this.memoryBytes = Math.min(memoryBytes, freeAddressSpace() / 4);
    const { rule } = world;
    this.rule = isTable(rule) && hasTwoStates(rule) ? asMapRule(rule) : rule;
    this.leaves = hasTwoStates(rule) ? BIT_LEAVES : BYTE_LEAVES;
    this.selector = newSelector();
  }

  advanceTo(target: bigint, timeUp: TimeUp): void {
    while (this.generation < target) {
      const remaining = target - this.generation;
      this.withEngine('jump', remaining, (engine) => engine.advance(remaining));
      if (timeUp()) return;
    }
  }

  traceTowards(target: bigint): Populations {
    let populations: Populations = [];
    const remaining = target - this.generation;
    this.withEngine('trace', remaining, (engine) => {
      populations = engine.trace(remaining);
      return BigInt(populations.length);
    });
    return populations;
  }

  edit({ erase = [], add }: Edit): void {
    if (add) checkRoomForLeaves(add, this.memoryBytes, this.leaves);
    let tree = this.asTree();
    for (const area of erase) tree = clip(tree.store, tree, area, 'outside');
    this.storeCells(add ? union(tree, add) : tree);
  }

  population(): bigint {
    return (this.knownPopulation ??= this.view().population);
  }

  counts(): bigint[] {
    return [];
  }

  bounds(): Rect | null {
    return this.view().bounds;
  }

  /**
   * Each engine has its own fingerprints, so a repeat across a change of engine is seen a period
   * late.
   */
  fingerprint(): string {
    while (!this.running) this.withEngine('jump', 1n, () => 0n);
    return this.engine(this.running).fingerprint();
  }

  paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void {
    (this.stored ? this.asTree() : this.view()).paint(grid, dots, density);
  }

  snapshot(): Snapshot {
    return { generation: this.generation, cells: this.asTree() };
  }

  prepareSnapshot(timeUp: TimeUp): boolean {
    return workUntil(this.exportCells(), timeUp);
  }

  restore({ generation, cells }: Snapshot): void {
    checkRoomForLeaves(cells, this.memoryBytes, this.leaves);
    this.storeCells(cells);
    this.generation = generation;
  }

  private view(): CellsView {
    return this.running ? this.engine(this.running).view : this.cells();
  }

  private cells(): Cells {
    return runToCompletion(this.exportCells());
  }

  /**
   * Exports the running engine's cells if necessary. A snapshot and a handover may both be waiting
   * for them, and then share one export.
   */
  private *exportCells(): Work<Cells> {
    while (!this.stored) {
      const slice = (this.pendingExport ??= this.engine(
        this.running as EngineName,
      ).export()).next();
      if (slice.done) [this.stored, this.pendingExport] = [slice.value, null];
      else yield;
    }
    return this.stored;
  }

  private asTree(): Quadtree {
    return (this.stored = asTree(this.cells(), this.leaves));
  }

  private storeCells(cells: Cells): void {
    this.stored = cells;
    this.running = this.handover = this.pendingExport = this.knownPopulation = null;
    this.selector = this.newSelector();
  }

  private engine(name: EngineName): PlaneEngine {
    const { memoryBytes, rule } = this;
    if (isTable(rule))
      return (this.engines[name] ??= new HashLife(forManyStates(rule), memoryBytes));
    return (this.engines[name] ??=
      name === 'tiles'
        ? new Tiles(rule, memoryBytes * TILE_SHARE, this.threads)
        : new HashLife(forTwoStates(rule), memoryBytes * (1 - TILE_SHARE)));
  }

  /**
   * Runs `action` on the chosen engine or, if the cells are not in it yet, does a slice of the
   * handover.
   */
  private withEngine(mode: AdvanceMode, remaining: bigint, action: Action): void {
    const name = this.handover?.to ?? this.nextToRun(mode, remaining);
    try {
      if (name !== this.running) {
        this.handover ??= { to: name, work: this.handOver(name) };
        if (!this.handover.work.next().done) return;
        this.handover = null;
      }
      this.advance(this.engine(name), action);
    } catch (error) {
      if (!(error instanceof NoRoomError)) throw error;
      const cells = this.cells();
      this.running = this.handover = null;
      if (this.selector.ruleOut(name)) return;
      this.storeCells(cells);
      throw new MemoryLimitError(this.memoryBytes);
    }
  }

  private nextToRun(mode: AdvanceMode, remaining: bigint): EngineName {
    const { running } = this;
    return running && this.engine(running).isMidStep
      ? running
      : this.selector.choose(this.view(), remaining, mode);
  }

  private advance(engine: PlaneEngine, action: Action): void {
    const before = engine.effort;
    this.pendingExport = null;
    const done = action(engine);
    this.selector.record(engine.effort - before, done);
    if (done === 0n) return;
    this.generation += done;
    this.stored = this.knownPopulation = null;
  }

  /** Moves the cells to another engine. Until this finishes, they are read from their old place. */
  private *handOver(to: EngineName): Work {
    const cells = yield* this.exportCells();
    yield* this.engine(to).load(cells);
    this.running = to;
  }
}

export const planeEngine: Engine = (world, memoryBytes, threads) => {
  const { rule, board } = world;
  if (!board && isTable(rule) && !hasTwoStates(rule))
    return new PlaneUniverse({ ...world, rule }, memoryBytes, () => HASHLIFE_ALONE);
  const canRun = !board && (isLifeLike(rule) || isTable(rule)) && hasTwoStates(rule);
  return canRun ? new PlaneUniverse({ ...world, rule }, memoryBytes, undefined, threads) : null;
};
