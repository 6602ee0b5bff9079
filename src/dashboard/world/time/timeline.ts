import { MEGABYTE } from '../../../core/limits';
import { abs } from '../../../core/numbers';
import type { Snapshot, World } from '../../../core/universe';
import { SnapshotMemory } from './snapshot-memory';

export const TIMELINE_BYTES = 128 * MEGABYTE;
const MAX_CHECKPOINTS = 128;

/** A switch to another rule with the same states, from this generation on. */
interface RuleChange {
  readonly generation: bigint;
  readonly world: World;
}

/**
 * The record from which any generation of a world can be recomputed: its start, edits and rule
 * changes. A timeline is immutable, so undo steps can share it without copying.
 */
export class Timeline {
  private constructor(
    /** Snapshots of the start and of the world just after each edit, which cannot be recomputed. */
    private readonly keyframes: readonly Snapshot[],
    /** Snapshots that only make rewinding faster. They are sparser far from the present. */
    private readonly checkpoints: readonly Snapshot[],
    private readonly firstWorld: World,
    /** A rule change leaves the cells as they are, and so needs no snapshot. */
    readonly ruleChanges: readonly RuleChange[],
  ) {}

  static startingAt(snapshot: Snapshot, world: World): Timeline {
    return new Timeline([snapshot], [], world, []);
  }

  get start(): bigint {
    return this.keyframes[0].generation;
  }

  get snapshots(): Snapshot[] {
    return [...this.keyframes, ...this.checkpoints];
  }

  /** The last snapshot that is not past `generation`. */
  nearest(generation: bigint): Snapshot {
    const isBetter = (one: Snapshot, best: Snapshot): boolean =>
      one.generation <= generation && one.generation > best.generation;
    return this.snapshots.reduce((best, one) => (isBetter(one, best) ? one : best));
  }

  /** The world whose rule applies in the step from this generation to the next. */
  worldAt(generation: bigint): World {
    const change = this.ruleChanges.findLast((one) => one.generation <= generation);
    return change?.world ?? this.firstWorld;
  }

  /** The snapshot of the last edit that is not past `generation`, or else of the start. */
  lastEditUpTo(generation: bigint): Snapshot {
    return this.keyframes.findLast((one) => one.generation <= generation) ?? this.keyframes[0];
  }

  hasEdit(edit: Snapshot): boolean {
    return this.keyframes.includes(edit);
  }

  editAfter(generation: bigint): Snapshot | undefined {
    return firstAfter(this.keyframes, generation);
  }

  ruleChangeAfter(generation: bigint): RuleChange | undefined {
    return firstAfter(this.ruleChanges, generation);
  }

  /** Adds an edit, and drops all later snapshots and rule changes. */
  withEdit(edited: Snapshot): Timeline {
    const isEarlier = ({ generation }: Snapshot): boolean => generation < edited.generation;
    const keyframes = [...this.keyframes.filter(isEarlier), edited];
    const ruleChanges = this.ruleChanges.filter((one) => one.generation <= edited.generation);
    return this.trimmed(
      edited.generation,
      keyframes,
      this.checkpoints.filter(isEarlier),
      ruleChanges,
    );
  }

  /** Adds a rule change and drops everything later. Changing straight back cancels the change. */
  withRuleChange({ generation, world }: RuleChange): Timeline {
    const isKept = (snapshot: Snapshot): boolean => snapshot.generation <= generation;
    const earlier = this.ruleChanges.filter((one) => one.generation < generation);
    const isNew = world.rule.text !== this.worldAt(generation - 1n).rule.text;
    return new Timeline(
      this.keyframes.filter(isKept),
      this.checkpoints.filter(isKept),
      this.firstWorld,
      isNew ? [...earlier, { generation, world }] : earlier,
    );
  }

  withCheckpoint(checkpoint: Snapshot): Timeline {
    const { generation } = checkpoint;
    const earlier = this.checkpoints.filter((other) => other.generation < generation);
    const later = this.checkpoints.filter((other) => other.generation > generation);
    return this.trimmed(generation, [...this.keyframes], [...earlier, checkpoint, ...later]);
  }

  /** Keeps within the memory budget by dropping checkpoints, and then the oldest keyframes. */
  private trimmed(
    now: bigint,
    keyframes: Snapshot[],
    checkpoints: Snapshot[],
    ruleChanges = this.ruleChanges,
  ): Timeline {
    const memory = new SnapshotMemory([...keyframes, ...checkpoints]);
    const isOverBudget = (): boolean => memory.bytes > TIMELINE_BYTES;
    while (checkpoints.length > (isOverBudget() ? 0 : MAX_CHECKPOINTS)) {
      const index = leastUseful(checkpoints, keyframes[0].generation, now);
      memory.release(checkpoints.splice(index, 1)[0]);
    }
    while (isOverBudget() && keyframes.length > 1 && keyframes[1].generation <= now) {
      memory.release(keyframes.splice(0, 1)[0]);
    }
    return new Timeline(keyframes, checkpoints, this.firstWorld, ruleChanges);
  }
}

/** This runs at every step and usually finds nothing, so it checks the last event first. */
function firstAfter<Event extends { readonly generation: bigint }>(
  events: readonly Event[],
  generation: bigint,
): Event | undefined {
  if ((events.at(-1)?.generation ?? generation) <= generation) return undefined;
  return events.find((event) => event.generation > generation);
}

/** The index of the checkpoint that leaves the smallest gap relative to its distance from now. */
function leastUseful(checkpoints: readonly Snapshot[], start: bigint, now: bigint): number {
  const losses = checkpoints.map(({ generation }, index) => {
    const gap =
      (checkpoints[index + 1]?.generation ?? generation) -
      (checkpoints[index - 1]?.generation ?? start);
    // The shift keeps a fraction that integer division would lose.
    return Number((gap << 20n) / (abs(now - generation) + 1n));
  });
  return losses.indexOf(Math.min(...losses));
}
