import { Quadtree } from '../../../core/quadtree/quadtree';
import type { Snapshot } from '../../../core/universe';

/** The estimated cost of each reference to a snapshot, apart from its cells. */
const HOLDER_BYTES = 100;

/** Adds up the memory that snapshots take. Storage that several of them share is counted once. */
export class SnapshotMemory {
  bytes = 0;
  private readonly accounts = new Map<object, { holders: number; charged: number }>();

  constructor(snapshots: readonly Snapshot[] = []) {
    for (const snapshot of snapshots) this.hold(snapshot);
  }

  hold(snapshot: Snapshot): void {
    this.adjust(snapshot, 1);
  }

  release(snapshot: Snapshot): void {
    this.adjust(snapshot, -1);
  }

  private adjust({ cells }: Snapshot, change: number): void {
    // Edits on the plane make trees that share one growing store.
    const storage = cells instanceof Quadtree ? cells.store : cells;
    const before = this.accounts.get(storage) ?? { holders: 0, charged: 0 };
    const holders = before.holders + change;
    const charged = holders > 0 ? cells.bytes + holders * HOLDER_BYTES : 0;
    this.bytes += charged - before.charged;
    if (holders > 0) this.accounts.set(storage, { holders, charged });
    else this.accounts.delete(storage);
  }
}
