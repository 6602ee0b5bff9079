import { StopWatcher } from '../../analysis/experiment/stop-watcher';
import { withoutCancellation } from '../../core/cancel';
import { containsRect, rectOf } from '../../core/geometry';
import { min } from '../../core/numbers';
import type { Notes, Scene } from '../../core/pattern';
import type { Rule } from '../../core/rule';
import type { Edit, Snapshot, Universe, World } from '../../core/universe';
import type { TimeUp } from '../../core/work';
import { createUniverse } from '../../engines/registry';
import type { Clock } from '../../platform/clock';
import { usesChance } from '../../rules/registry';
import { Provenance } from './provenance';
import type { BirthsAndDeathsLog } from './statistics/births-and-deaths';
import { PopulationLog } from './statistics/population-log';
import { type RepeatStatus, RepeatWatcher } from './statistics/repeat-watcher';
import { Timeline } from './time/timeline';

/** The whole state of a simulation, as undo restores it. */
export interface SimulationState {
  readonly scene: Scene;
  readonly timeline: Timeline;
  readonly log: PopulationLog;
  readonly provenance: Provenance;
}

/** A step back recomputes from the last checkpoint, so it takes about this long at most. */
const WORK_BETWEEN_CHECKPOINTS_MS = 6;
/** Slow checkpoints are spaced further apart, to take at most this share of the running time. */
const CHECKPOINT_SHARE = 1 / 25;
/** Estimates the cost of the first checkpoint on the plane. Copying a board is too fast to matter. */
const PLANE_BYTES_COPIED_PER_MS = 32_000;

/**
 * A universe (the engine that steps the cells) together with its timeline (its edits, rule changes
 * and checkpoint snapshots), so that it can be edited, run forward and rewound.
 */
export class Simulation {
  universe!: Universe;
  notes!: Notes;
  timeline!: Timeline;
  log!: PopulationLog;
  /** Which file the world came from, and whether it has changed since it was saved. */
  provenance = Provenance.opened();
  /** Only the dashboard's own world counts births and deaths, since that slows single steps. */
  birthsAndDeaths?: BirthsAndDeathsLog;
  /** Goes up whenever the cells, the generation or the notes change. */
  revision = 0;
  private watcher = new RepeatWatcher();
  /** Exists only while every step since it was made has been shown to it. */
  private stopWatcher?: StopWatcher;
  private workSinceCheckpoint = 0;
  private checkpointCost = 0;
  private isMidCheckpoint = false;
  private latest: { snapshot: Snapshot; revision: number } | null = null;

  constructor(
    scene: Scene,
    private readonly clock: Clock,
    readonly memoryBytes: number,
  ) {
    this.begin(scene, this.provenance);
  }

  get world(): World {
    return this.universe.world;
  }

  get generation(): bigint {
    return this.universe.generation;
  }

  /** Whether the world has died or repeats. Null while a later edit or rule change may end that. */
  get repeatStatus(): RepeatStatus | null {
    const { timeline, generation } = this;
    const ahead = timeline.editAfter(generation) ?? timeline.ruleChangeAfter(generation);
    return ahead ? null : this.watcher.status;
  }

  scene(): Scene {
    return { ...this.snapshot(), world: this.world, notes: this.notes };
  }

  /** Captures the current state, for `returnTo` to restore. */
  currentState(): SimulationState {
    const { timeline, provenance } = this;
    return { scene: this.scene(), timeline, log: this.log.copy(), provenance };
  }

  /** Starts a new timeline. */
  begin(scene: Scene, provenance = this.provenance.edited()): void {
    this.load(scene);
    this.provenance = provenance;
    const start = this.snapshot();
    this.timeline = Timeline.startingAt(start, scene.world);
    this.checkpointCost = scene.world.board ? 0 : start.cells.bytes / PLANE_BYTES_COPIED_PER_MS;
    this.log = new PopulationLog(scene.generation);
    this.recordCounts();
  }

  returnTo({ scene, timeline, log, provenance }: SimulationState): void {
    this.load(scene);
    this.provenance = provenance;
    this.timeline = timeline;
    this.log = log.copy();
  }

  edit(edit: Edit): void {
    const { board } = this.world;
    // An edit that erases the whole board is done as a restore, which copies all cells at once.
    if (board && edit.add && edit.erase?.some((area) => containsRect(area, rectOf(board)))) {
      this.universe.restore({ generation: this.generation, cells: edit.add });
    } else this.universe.edit(edit);
    this.breakContinuity();
    this.timeline = this.timeline.withEdit(this.snapshot());
    this.markEdited();
    this.log.dropFrom(this.generation);
    this.recordCounts();
  }

  /** Switches to a rule with the same states. Earlier generations keep the rule that they had. */
  changeRule(rule: Rule): void {
    const { generation } = this;
    const world = { ...this.world, rule };
    this.restore(this.snapshot(), world);
    this.timeline = this.timeline.withRuleChange({ generation, world });
    this.markEdited();
    if (generation === this.log.end) return;
    this.log.dropFrom(generation);
    this.recordCounts();
  }

  setNotes(notes: Notes): void {
    this.notes = notes;
    this.provenance = this.provenance.edited();
    this.revision++;
  }

  /** Restores the last snapshot up to `target`, unless running on from here is as quick. */
  seekNear(target: bigint): void {
    const snapshot = this.timeline.nearest(target);
    if (target >= this.generation && snapshot.generation <= this.generation + 1n) return;
    this.restore(snapshot, this.timeline.worldAt(snapshot.generation));
  }

  /**
   * Runs towards `target` until the time is up, replaying the timeline's edits and rule changes.
   * The population log and the repeat watcher see every `stride`th generation.
   */
  advance(target: bigint, stride: bigint, timeUp: TimeUp): void {
    this.stopWatcher = undefined;
    withoutCancellation(() => this.advanceInStrides(target, stride, timeUp));
  }

  /**
   * Like `advance`, but returns true after a step at which the model's `stop` begins to hold. It
   * does not stop again while that still holds, so that the user can watch what comes next.
   */
  advanceUntilStop(target: bigint, timeUp: TimeUp): boolean {
    this.stopWatcher ??= new StopWatcher(this.universe);
    let hasStopped = false;
    const afterStep = (): void => {
      // Replaying an edit or a change of the rule discards the watcher.
      if (!this.stopWatcher) return void (this.stopWatcher = new StopWatcher(this.universe));
      const heldBefore = this.stopWatcher.holds;
      this.stopWatcher.afterStep(this.universe);
      hasStopped = this.stopWatcher.holds && !heldBefore;
    };
    withoutCancellation(() =>
      this.advanceInStrides(target, 1n, () => hasStopped || timeUp(), afterStep),
    );
    return hasStopped;
  }

  /** The snapshot is cached for each revision, since copying a large world is expensive. */
  private snapshot(): Snapshot {
    const { revision } = this;
    if (this.latest?.revision !== revision)
      this.latest = { snapshot: this.universe.snapshot(), revision };
    return this.latest.snapshot;
  }

  private advanceInStrides(
    target: bigint,
    stride: bigint,
    timeUp: TimeUp,
    afterStride?: () => void,
  ): void {
    const { clock } = this;
    if (this.isMidCheckpoint && !this.workOnCheckpoint(timeUp)) return;
    const started = clock.now();
    if (!this.watcher.hasObserved) this.watcher.observe(this.universe);
    this.provenance.isRandom ||= usesChance(this.world.rule, this.universe.counts());
    while (this.generation < target) {
      const from = this.generation;
      const edited = this.timeline.editAfter(from);
      const changed = this.timeline.ruleChangeAfter(from);
      // Strides are counted back from the target, so that an interrupted one keeps its end point.
      const stridesAfterThis = (target - from - 1n) / stride;
      const stop = target - stridesAfterThis * stride;
      const nextEvent = min(edited?.generation ?? stop, changed?.generation ?? stop);
      const step = (): void => this.universe.advanceTo(min(stop, nextEvent), timeUp);
      try {
        if (this.birthsAndDeaths && target === from + 1n)
          this.birthsAndDeaths.watch(this.universe, step);
        else step();
      } finally {
        if (this.generation !== from) this.revision++;
      }
      if (this.generation === edited?.generation) this.restore(edited, this.world);
      if (this.generation === changed?.generation) this.restore(this.snapshot(), changed.world);
      if (this.generation !== from) {
        this.recordCounts();
        this.watcher.observe(this.universe);
        afterStride?.();
      }
      if (timeUp()) break;
    }
    this.workSinceCheckpoint += clock.now() - started;
    if (this.isCheckpointDue()) this.workOnCheckpoint(timeUp);
  }

  private isCheckpointDue(): boolean {
    const due = Math.max(WORK_BETWEEN_CHECKPOINTS_MS, this.checkpointCost / CHECKPOINT_SHARE);
    if (this.workSinceCheckpoint < due) return false;
    return this.timeline.nearest(this.generation).generation !== this.generation;
  }

  /** A large checkpoint takes several time slices. Returns true once it is complete. */
  private workOnCheckpoint(timeUp: TimeUp): boolean {
    const { universe, clock } = this;
    const started = clock.now();
    if (!this.isMidCheckpoint) this.checkpointCost = 0;
    this.isMidCheckpoint = universe.prepareSnapshot?.(timeUp) === false;
    if (!this.isMidCheckpoint) this.timeline = this.timeline.withCheckpoint(this.snapshot());
    this.checkpointCost += clock.now() - started;
    this.workSinceCheckpoint = 0;
    return !this.isMidCheckpoint;
  }

  private load(scene: Scene): void {
    this.restore(scene, scene.world);
    this.notes = scene.notes;
    this.birthsAndDeaths?.clear();
  }

  private markEdited(): void {
    this.provenance = this.provenance.edited();
    this.birthsAndDeaths?.forgetAfter(this.generation);
  }

  private restore(snapshot: Snapshot, world: World): void {
    const canReuseUniverse = world === this.universe?.world || this.universe?.switchTo?.(world);
    if (canReuseUniverse) this.universe.restore(snapshot);
    else this.universe = createUniverse({ ...snapshot, world }, this.memoryBytes);
    this.universe.expectSnapshots?.();
    this.breakContinuity();
  }

  /** Call when the cells have changed other than by running the rule. */
  private breakContinuity(): void {
    this.watcher = new RepeatWatcher();
    this.stopWatcher = undefined;
    this.workSinceCheckpoint = 0;
    this.isMidCheckpoint = false;
    this.revision++;
  }

  private recordCounts(): void {
    const counts = this.universe.counts();
    this.log.record(this.generation, counts.length > 0 ? counts : [this.universe.population()]);
  }
}
