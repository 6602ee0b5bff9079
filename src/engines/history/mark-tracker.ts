// Computes all seven states of a History rule, in an engine that starts only when they are needed.
// A small job runs on arrays of bytes, and a large one in HashLife, with the rule as a rule tree.
import type { Cells, SampleGrid } from '../../core/cells/cells';
import { mapStatesKeepingTree } from '../../core/cells/marks';
import { NO_CELLS } from '../../core/cells/run-list';
import { boundingUnion, type Rect } from '../../core/geometry';
import { isTreeOf } from '../../core/quadtree/build';
import { BIT_LEAVES } from '../../core/quadtree/leaf-kinds';
import { liveRule } from '../../core/rule';
import type { Edit, Snapshot, Universe, World } from '../../core/universe';
import type { TimeUp } from '../../core/work';
import { asRuleTree } from '../../rules/history/as-tree';
import { isLifeLike } from '../../rules/life-like/rule';

// Within these limits, stepping every cell is never slow, and beats HashLife on chaotic patterns.
const MAX_CELLS = 2n ** 26n;
const MAX_CELL_STEPS = 2n ** 33n;
/** The array engines allow coordinates up to 2^48, and this leaves a pattern ample room to grow. */
const MAX_COORDINATE = 2n ** 33n;

/**
 * Converts a two-state quadtree to a many-state one directly, because it may have far too many
 * cells for an engine to load one by one.
 */
const withManyStates = (cells: Cells): Cells =>
  isTreeOf(BIT_LEAVES, cells) ? mapStatesKeepingTree(cells) : cells;

export class MarkTracker {
  private readonly engines: { arrays?: Universe; tree?: Universe } = {};
  private running: Universe | null = null;
  /** The snapshot that the running engine started from. */
  private start: Snapshot = { generation: 0n, cells: NO_CELLS };
  /** The bounding box of the starting cells and of all cells added by edits. */
  private area: Rect | null = null;

  constructor(
    private readonly world: World,
    private readonly create: (world: World) => Universe,
  ) {}

  get generation(): bigint {
    return (this.running ?? this.start).generation;
  }

  get universe(): Universe {
    return this.engineFor(this.generation);
  }

  restore({ generation, cells }: Snapshot): void {
    this.start = { generation, cells };
    this.area = cells.bounds;
    this.running = null;
  }

  snapshot(): Snapshot {
    return this.running?.snapshot() ?? this.start;
  }

  edit({ erase, add }: Edit): void {
    if (add?.bounds) this.area = boundingUnion(add.bounds, this.area);
    this.universe.edit({ erase, add: add && withManyStates(add) });
  }

  advanceTo(target: bigint, timeUp: TimeUp): void {
    this.engineFor(target).advanceTo(target, timeUp);
  }

  bounds(): Rect | null {
    return this.running ? this.running.bounds() : this.start.cells.bounds;
  }

  paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void {
    (this.running ?? this.start.cells).paint(grid, dots, density);
  }

  private engineFor(target: bigint): Universe {
    const { engines, world, running } = this;
    if (running && running === engines.tree) return running;
    const live = liveRule(world.rule);
    const engine =
      !world.board && isLifeLike(live) && !this.isSmallJob(target)
        ? (engines.tree ??= this.create({ ...world, rule: asRuleTree(world.rule, live) }))
        : (engines.arrays ??= this.create(world));
    if (engine === running) return engine;
    const { generation, cells } = this.snapshot();
    engine.restore({ generation, cells: withManyStates(cells) });
    return (this.running = engine);
  }

  /**
   * Estimates the size of the job, assuming that the pattern spreads as fast as a Life pattern can.
   */
  private isSmallJob(target: bigint): boolean {
    const { generation } = this.start;
    const { x = 0n, y = 0n, width = 0n, height = 0n } = this.area ?? {};
    const area = (width + target - generation) * (height + target - generation);
    const isNearOrigin = [x, y].every((place) => -MAX_COORDINATE < place && place < MAX_COORDINATE);
    return isNearOrigin && area <= MAX_CELLS && area * (target - this.generation) <= MAX_CELL_STEPS;
  }
}
