import type { Rect } from '../../../core/geometry';
import { MEGABYTE } from '../../../core/limits';
import type { SimulationState } from '../simulation';
import { SnapshotMemory } from './snapshot-memory';

const UNDO_BYTES = 128 * MEGABYTE;
/** The estimated size of a step, apart from its snapshots and population log. */
const STEP_OVERHEAD_BYTES = 2000;

export interface UndoStep {
  /** What was done, in words that can follow "Undid". */
  readonly label: string;
  /** The state that undoing or redoing this step restores. */
  readonly state: SimulationState;
  /** If the step moved the selection, where that lies after an undo and after a redo. */
  readonly selection?: Readonly<Record<'undo' | 'redo', Rect>>;
}

/** The undo and redo stacks. The oldest steps are dropped to keep within a memory budget. */
export class UndoStack {
  private readonly stacks = { undo: [] as UndoStep[], redo: [] as UndoStep[] };
  private readonly snapshots = new SnapshotMemory();
  private otherBytes = 0;

  constructor(private readonly budget = UNDO_BYTES) {}

  get bytes(): number {
    return this.snapshots.bytes + this.otherBytes;
  }

  next(direction: 'undo' | 'redo'): UndoStep | undefined {
    return this.stacks[direction].at(-1);
  }

  /** Records the state before a change, and clears the redo stack. */
  record(step: UndoStep): void {
    for (const dropped of this.stacks.redo.splice(0)) this.charge(dropped, -1);
    this.push('undo', step);
  }

  /** Moves the next step to the opposite stack, where it holds the state that it replaced. */
  transfer(direction: 'undo' | 'redo', replaced: SimulationState): void {
    const step = this.stacks[direction].pop();
    if (!step) return;
    this.charge(step, -1);
    this.push(direction === 'undo' ? 'redo' : 'undo', { ...step, state: replaced });
  }

  private push(direction: 'undo' | 'redo', step: UndoStep): void {
    this.stacks[direction].push(step);
    this.charge(step, 1);
    // The latest step always stays, however large.
    for (const stack of [this.stacks.undo, this.stacks.redo]) {
      while (this.bytes > this.budget && stack.length > 1) this.charge(stack.splice(0, 1)[0], -1);
    }
  }

  /** Adds a step's memory to the total (1), or subtracts it (-1). */
  private charge({ state }: UndoStep, change: 1 | -1): void {
    this.otherBytes += change * (STEP_OVERHEAD_BYTES + state.log.bytes);
    for (const snapshot of [state.scene, ...state.timeline.snapshots]) {
      if (change > 0) this.snapshots.hold(snapshot);
      else this.snapshots.release(snapshot);
    }
  }
}
