import { sameShape } from '../../core/cells/operations';
import { samePoint } from '../../core/geometry';
import type { Snapshot, Universe } from '../../core/universe';
import { usesChance } from '../../rules/registry';

/** Searching for a cycle costs time, so it is done only while more generations than this remain. */
const WORTH_LOOKING = 20_000n;
const LOOK_EVERY = 256;

/**
 * Every finite board eventually enters a cycle, and whole cycles can then be skipped. The cycle is
 * found by Brent's algorithm: the board is compared with a checkpoint, which is replaced at
 * intervals that double.
 */
export class CycleSkipper {
  private landmark?: Snapshot & { fingerprint: string };
  private patience = BigInt(LOOK_EVERY);
  private sinceLook = 0;
  private cycle = 0n;

  constructor(private readonly universe: Universe) {}

  /**
   * Returns how many generations before `target` can be skipped. Call it after every generation.
   */
  skippable(target: bigint): bigint {
    const remaining = target - this.universe.generation;
    if (this.cycle === 0n && remaining > WORTH_LOOKING && ++this.sinceLook === LOOK_EVERY)
      this.look();
    return this.cycle === 0n ? 0n : remaining - (remaining % this.cycle);
  }

  private look(): void {
    const { universe, landmark } = this;
    this.sinceLook = 0;
    if (usesChance(universe.world.rule, universe.counts())) return;
    const fingerprint = universe.fingerprint();
    const waited = landmark ? universe.generation - landmark.generation : this.patience;
    if (landmark?.fingerprint === fingerprint && this.isBackAt(landmark)) this.cycle = waited;
    else if (waited >= this.patience) {
      this.landmark = { ...universe.snapshot(), fingerprint };
      this.patience *= 2n;
    }
  }

  private isBackAt({ cells: then }: Snapshot): boolean {
    const now = this.universe.snapshot().cells;
    return (
      sameShape(now, then) && (!now.bounds || !then.bounds || samePoint(now.bounds, then.bounds))
    );
  }
}
