import type { Rect } from '../../../core/geometry';
import { MEGABYTE } from '../../../core/limits';
import type { Moment } from '../simulation';
import { SnapshotMemory } from './snapshot-memory';

const UNDO_BYTES = 128 * MEGABYTE;
const STEP_OVERHEAD = 2000;

export interface UndoStep {
  /** What was done, in words that can follow "Undid". */
  readonly label: string;
  readonly moment: Moment;
  /** It replaced a world that the user had not asked to discard. */
  readonly setsAside?: boolean;
  /** For a step that moved the selection: where that is after an undo, and after a redo. */
  readonly selection?: Readonly<Record<'undo' | 'redo', Rect>>;
}

/** Undo and redo, under a byte budget. Steps share snapshots, and each is charged only once. */
export class UndoStack {
  private readonly stacks = { undo: [] as UndoStep[], redo: [] as UndoStep[] };
  private readonly snapshots = new SnapshotMemory();
  private otherBytes = 0;

  constructor(private readonly budget = UNDO_BYTES) {}

  get bytes(): number {
    return this.snapshots.bytes + this.otherBytes;
  }

  /** The steps that undo can take back, the latest last. */
  get past(): readonly UndoStep[] {
    return this.stacks.undo;
  }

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
    this.push(direction === 'undo' ? 'redo' : 'undo', { ...step, moment: replaced });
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
    this.otherBytes += change * (STEP_OVERHEAD + moment.log.bytes);
    for (const snapshot of [moment.scene, ...moment.timeline.snapshots]) {
      if (change > 0) this.snapshots.hold(snapshot);
      else this.snapshots.release(snapshot);
    }
  }
}
