import { sameShape } from '../../core/cells/operations';
import { samePoint } from '../../core/geometry';
import type { Snapshot, Universe } from '../../core/universe';
import { usesChance } from '../../rules/registry';

/** Searching for a cycle costs time, so it is done only while more generations than this remain. */
const MIN_REMAINING_GENERATIONS = 20_000n;
const CHECK_INTERVAL = 256n;

/**
 * Every finite board eventually enters a cycle, and whole cycles can then be skipped. The cycle is
 * found by Brent's algorithm: the board is compared with a checkpoint, which is replaced at
 * intervals that double.
 */
export class CycleSkipper {
  private checkpoint?: Snapshot & { fingerprint: string };
  private checkpointInterval = CHECK_INTERVAL;
  private nextCheck?: bigint;
  private period = 0n;

  constructor(private readonly universe: Universe) {}

  /**
   * Returns how many generations before `target` can be skipped. Call it after every pass.
   */
  skippable(target: bigint): bigint {
    const { generation } = this.universe;
    const remaining = target - generation;
    this.nextCheck ??= generation + CHECK_INTERVAL;
    if (this.period === 0n && remaining > MIN_REMAINING_GENERATIONS && generation >= this.nextCheck)
      this.checkForCycle();
    return this.period === 0n ? 0n : remaining - (remaining % this.period);
  }

  private checkForCycle(): void {
    const { universe, checkpoint } = this;
    this.nextCheck = universe.generation + CHECK_INTERVAL;
    if (usesChance(universe.world.rule, universe.counts())) return;
    const fingerprint = universe.fingerprint();
    const elapsed = checkpoint
      ? universe.generation - checkpoint.generation
      : this.checkpointInterval;
    if (checkpoint?.fingerprint === fingerprint && this.hasSameCellsAs(checkpoint))
      this.period = elapsed;
    else if (elapsed >= this.checkpointInterval) {
      this.checkpoint = { ...universe.snapshot(), fingerprint };
      this.checkpointInterval *= 2n;
    }
  }

  private hasSameCellsAs({ cells: before }: Snapshot): boolean {
    const now = this.universe.snapshot().cells;
    return (
      sameShape(now, before) &&
      (!now.bounds || !before.bounds || samePoint(now.bounds, before.bounds))
    );
  }
}
