import { MEGABYTE } from '../../../core/limits';
import { abs } from '../../../core/numbers';
import type { Snapshot, World } from '../../../core/universe';
import { SnapshotMemory } from './snapshot-memory';

export const TIMELINE_BYTES = 128 * MEGABYTE;
const MAX_CHECKPOINTS = 128;

/** From this generation on, the world has another rule with the same states. */
interface RuleChange {
  readonly generation: bigint;
  readonly world: World;
}

/**
 * One story of a world, from which any of its generations can be worked out again. It never
 * changes, so undo can keep as many versions of it as it likes.
 */
export class Timeline {
  private constructor(
    /** The start, and the world just after each edit. Nothing else can bring these back. */
    private readonly keyframes: readonly Snapshot[],
    /** Only there to shorten the way. They thin out with distance from the present. */
    private readonly checkpoints: readonly Snapshot[],
    private readonly firstWorld: World,
    /** These leave the cells as they are, and so need no snapshot. */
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

  /** The world that takes this generation to the next. */
  worldAt(generation: bigint): World {
    const change = this.ruleChanges.findLast((one) => one.generation <= generation);
    return change?.world ?? this.firstWorld;
  }

  editAfter(generation: bigint): Snapshot | undefined {
    return firstAfter(this.keyframes, generation);
  }

  ruleChangeAfter(generation: bigint): RuleChange | undefined {
    return firstAfter(this.ruleChanges, generation);
  }

  /** The future that the edit replaces is dropped. */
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

  /** Likewise. A change back to the rule of the generation before leaves no trace. */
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

  /** Over the budget, checkpoints go first; after that the start moves up to the next edit. */
  private trimmed(
    now: bigint,
    keyframes: Snapshot[],
    checkpoints: Snapshot[],
    ruleChanges = this.ruleChanges,
  ): Timeline {
    const ledger = new SnapshotMemory([...keyframes, ...checkpoints]);
    const isOver = (): boolean => ledger.bytes > TIMELINE_BYTES;
    while (checkpoints.length > (isOver() ? 0 : MAX_CHECKPOINTS)) {
      const index = leastMissed(checkpoints, keyframes[0].generation, now);
      ledger.release(checkpoints.splice(index, 1)[0]);
    }
    while (isOver() && keyframes.length > 1 && keyframes[1].generation <= now) {
      ledger.release(keyframes.splice(0, 1)[0]);
    }
    return new Timeline(keyframes, checkpoints, this.firstWorld, ruleChanges);
  }
}

/** It is asked at every step, and mostly there is none. */
function firstAfter<Event extends { readonly generation: bigint }>(
  events: readonly Event[],
  generation: bigint,
): Event | undefined {
  if ((events.at(-1)?.generation ?? generation) <= generation) return undefined;
  return events.find((event) => event.generation > generation);
}

/** The checkpoint whose loss leaves the smallest gap, for how far it is from the present. */
function leastMissed(checkpoints: readonly Snapshot[], start: bigint, now: bigint): number {
  const losses = checkpoints.map(({ generation }, index) => {
    const gap =
      (checkpoints[index + 1]?.generation ?? generation) -
      (checkpoints[index - 1]?.generation ?? start);
    return Number((gap << 20n) / (abs(now - generation) + 1n));
  });
  return losses.indexOf(Math.min(...losses));
}
