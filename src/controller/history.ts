import type { Cells } from '../core/cells/cells';
import { MEGABYTE } from '../core/limits';
import type { Moment } from './simulation';
import { bytesOf } from './timeline';

export const UNDO_BYTES = 128 * MEGABYTE;
const STEP_OVERHEAD = 2000;

export interface UndoStep {
  /** What was done, in words that can follow "Undid". */
  readonly label: string;
  readonly moment: Moment;
}

/** Undo and redo, under a byte budget. Steps share snapshots, and each is charged only once. */
export class History {
  bytes = 0;
  private readonly stacks = { undo: [] as UndoStep[], redo: [] as UndoStep[] };
  private readonly holders = new Map<Cells, number>();

  constructor(private readonly budget = UNDO_BYTES) {}

  next(direction: 'undo' | 'redo'): UndoStep | undefined {
    return this.stacks[direction].at(-1);
  }

  /** Notes the moment before a change. */
  record(step: UndoStep): void {
    for (const dropped of this.stacks.redo.splice(0)) this.charge(dropped, -1);
    this.push('undo', step);
  }

  /** Takes the next step off one stack, and puts the moment that it replaced on the other. */
  turn(direction: 'undo' | 'redo', replaced: Moment): void {
    const step = this.stacks[direction].pop();
    if (!step) return;
    this.charge(step, -1);
    this.push(direction === 'undo' ? 'redo' : 'undo', { label: step.label, moment: replaced });
  }

  private push(direction: 'undo' | 'redo', step: UndoStep): void {
    this.stacks[direction].push(step);
    this.charge(step, 1);
    // The latest step always stays, however large.
    for (const stack of [this.stacks.undo, this.stacks.redo]) {
      while (this.bytes > this.budget && stack.length > 1) this.charge(stack.splice(0, 1)[0], -1);
    }
  }

  private charge({ moment }: UndoStep, change: 1 | -1): void {
    const snapshots = [moment.scene, ...moment.timeline.snapshots];
    this.bytes += change * (STEP_OVERHEAD + moment.log.bytes + 8 * snapshots.length);
    for (const snapshot of snapshots) {
      const before = this.holders.get(snapshot.cells) ?? 0;
      if (before === 0 || before + change === 0) this.bytes += change * bytesOf(snapshot);
      if (before + change === 0) this.holders.delete(snapshot.cells);
      else this.holders.set(snapshot.cells, before + change);
    }
  }
}
