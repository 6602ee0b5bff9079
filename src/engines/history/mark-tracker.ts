// Works out the marks, in an engine of its own that is started only when they are wanted.
import type { Cells, SampleGrid } from '../../core/cells/cells';
import { mapMarkStates } from '../../core/cells/marks';
import { NO_CELLS } from '../../core/cells/run-list';
import { boundingUnion, type Rect } from '../../core/geometry';
import { isTreeOf } from '../../core/quadtree/build';
import { BIT_LEAVES } from '../../core/quadtree/leaf-kinds';
import { liveRule } from '../../core/rule';
import type { Edit, Snapshot, Universe, World } from '../../core/universe';
import type { TimeUp } from '../../core/work';
import { asRuleTree } from '../../rules/history/as-tree';
import { isLifeLike } from '../../rules/life-like/rule';

/** Up to here, stepping every cell is quicker than HashLife on chaos, and never slow. */
const [MAX_CELLS, MAX_CELL_STEPS] = [2n ** 26n, 2n ** 33n];

/** A two-state tree may have far too many cells to be listed into an engine. */
const withRoomForMarks = (cells: Cells): Cells =>
  isTreeOf(BIT_LEAVES, cells) ? mapMarkStates(cells) : cells;

export class MarkTracker {
  private readonly engines: { arrays?: Universe; tree?: Universe } = {};
  private running: Universe | null = null;
  /** What the running engine started from. */
  private start: Snapshot = { generation: 0n, cells: NO_CELLS };
  /** Around those cells, and all that have been added. */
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
    this.universe.edit({ erase, add: add && withRoomForMarks(add) });
  }

  advanceTo(target: bigint, timeUp: TimeUp): void {
    this.engineFor(target).advanceTo(target, timeUp);
  }

  bounds(): Rect | null {
    return this.running ? this.running.bounds() : this.start.cells.bounds;
  }

  paint(lens: SampleGrid, dots: Uint8Array, density?: Float64Array): void {
    (this.running ?? this.start.cells).paint(lens, dots, density);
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
    engine.restore({ generation, cells: withRoomForMarks(cells) });
    return (this.running = engine);
  }

  /** Reckons that the cells spread as fast as Life's can. */
  private isSmallJob(target: bigint): boolean {
    const { generation } = this.start;
    const { x = 0n, y = 0n, width = 0n, height = 0n } = this.area ?? {};
    const area = (width + target - generation) * (height + target - generation);
    const isNear = [x, y].every((place) => place ** 2n < MAX_CELL_STEPS ** 2n);
    return isNear && area <= MAX_CELLS && area * (target - this.generation) <= MAX_CELL_STEPS;
  }
}
