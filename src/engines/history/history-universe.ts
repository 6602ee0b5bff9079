import { throwIfCancelled } from '../../core/cancel';
import type { SampleGrid } from '../../core/cells/cells';
import { hasWalls, liveCells } from '../../core/cells/marks';
import { sampleStates } from '../../core/cells/sampling';
import type { Rect } from '../../core/geometry';
import { max } from '../../core/numbers';
import { hasMarks, liveRule } from '../../core/rule';
import type { Edit, Snapshot, Universe, World } from '../../core/universe';
import type { TimeUp } from '../../core/work';
import { nextState } from '../../rules/history/states';
import type { Engine } from '../engine';
import { MarkTracker } from './mark-tracker';

/**
 * How long the two-state engine may run to catch up with the mark tracker, before it is given a
 * copy of the tracker's live cells instead. Both ways lead to the same cells.
 */
const MAX_CATCH_UP_MS = 100;

/**
 * Runs a History rule, which is a two-state rule with extra states, called marks, that record such
 * things as where cells have been alive. There are two engines: `plain` has only the live cells,
 * and `tracker` has all seven states. One of them advances, and the other catches up when it is
 * needed, so a run that only counts cells costs no more than under the two-state rule.
 */
export class HistoryUniverse implements Universe {
  private readonly plain: Universe;
  private readonly tracker: MarkTracker;
  /** Walls (state 6) kill live cells, so the two-state engine cannot run a world that has any. */
  private isWalled = false;
  private areSnapshotsExpected = false;

  constructor(
    readonly world: World,
    create: (world: World) => Universe,
  ) {
    this.plain = create({ ...world, rule: liveRule(world.rule) });
    this.tracker = new MarkTracker(world, create);
  }

  get generation(): bigint {
    return max(this.plain.generation, this.tracker.generation);
  }

  get live(): Universe {
    const { plain, tracker, generation } = this;
    if (plain.generation < generation && !this.isWalled) {
      const deadline = performance.now() + MAX_CATCH_UP_MS;
      plain.advanceTo(generation, () => performance.now() > deadline);
    }
    if (plain.generation < generation)
      plain.restore({ generation, cells: liveCells(tracker.snapshot().cells) });
    return plain;
  }

  get speedHint(): string | undefined {
    if (this.isWalled || !this.areSnapshotsExpected) return undefined;
    return `the plain rule ${this.plain.world.rule.name} is quicker`;
  }

  get traceTowards(): Universe['traceTowards'] {
    return this.doesTrackerLead ? undefined : this.plain.traceTowards?.bind(this.plain);
  }

  expectSnapshots(): void {
    this.areSnapshotsExpected = true;
  }

  advanceTo(target: bigint, timeUp: TimeUp): void {
    if (!this.doesTrackerLead) return this.live.advanceTo(target, timeUp);
    this.updatedTracker().advanceTo(target, timeUp);
  }

  edit(edit: Edit): void {
    const plain = this.live;
    const tracker = this.updatedTracker();
    tracker.edit(edit);
    const isPlain = !this.isWalled && (!edit.add || liveCells(edit.add) === edit.add);
    if (isPlain) plain.edit(edit);
    else this.deriveLiveCells(tracker.snapshot());
  }

  population(): bigint {
    return this.live.population();
  }

  counts(): bigint[] {
    return [];
  }

  bounds(): Rect | null {
    return this.live.bounds();
  }

  extent(): Rect | null {
    return this.updatedTracker().bounds();
  }

  fingerprint(): string {
    return (this.isWalled ? this.tracker.universe : this.live).fingerprint();
  }

  paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void {
    this.updatedTracker().paint(grid, dots, density);
    if (grid.scale === 0) return;
    // When zoomed out, a dot that covers both marks and live cells must be shown as alive.
    sampleStates(this.live, grid).forEach((lives, dot) => {
      dots[dot] = nextState(dots[dot], lives > 0, false);
    });
  }

  snapshot(): Snapshot {
    return this.updatedTracker().snapshot();
  }

  restore(snapshot: Snapshot): void {
    this.deriveLiveCells(snapshot);
    this.tracker.restore(snapshot);
  }

  private get doesTrackerLead(): boolean {
    return this.isWalled || this.areSnapshotsExpected;
  }

  private deriveLiveCells({ generation, cells }: Snapshot): void {
    this.plain.restore({ generation, cells: liveCells(cells) });
    this.isWalled = hasWalls(cells);
  }

  /**
   * Brings the tracker up to the current generation. The marks depend on every generation in
   * between, so this has no time limit, though it can be cancelled.
   */
  private updatedTracker(): MarkTracker {
    const { tracker, generation } = this;
    while (tracker.generation < generation)
      tracker.advanceTo(generation, () => (throwIfCancelled(), false));
    return tracker;
  }
}

export const historyEngine: Engine = (world, _memory, _threads, create) =>
  hasMarks(world.rule) ? new HistoryUniverse(world, create) : null;
