import { finish, type TimeUp, type Work, workUntil } from '../core/work';
import type { Cancel, Clock } from '../platform/clock';

const SLICE_MS = 6;

/** Starts a slice of time: short enough that a key pressed meanwhile is not kept waiting. */
export function startSlice(clock: Clock): TimeUp {
  const end = clock.now() + SLICE_MS;
  return () => clock.now() >= end;
}

export interface Task {
  /**
   * Travel moves the world through time, and a study works on a copy. An export writes a file that
   * can be made again; a save is never dropped.
   */
  readonly kind: 'travel' | 'study' | 'export' | 'save';
  readonly work: Work;
  /** For the status line. Work that has none goes on unseen. */
  readonly progress?: () => string;
}

/** Runs long work in slices, in turn, with the keyboard heard between them. */
export class Tasks {
  private queue: Task[] = [];
  private cancelWake: Cancel | null = null;

  /** `guard` runs each slice, and deals with its errors. */
  constructor(
    private readonly clock: Clock,
    private readonly guard: (slice: () => void) => void,
  ) {}

  get progress(): string | undefined {
    return this.queue.find((task) => task.progress)?.progress?.();
  }

  get areWaiting(): boolean {
    return this.queue.length > 0;
  }

  has(kind: Task['kind']): boolean {
    return this.queue.some((task) => task.kind === kind);
  }

  /** The first slice runs at once, so that short work is simply done. */
  start(task: Task): void {
    this.runSlice(task);
    this.schedule();
  }

  /** Gives true if there was any. */
  cancel(kind: Task['kind']): boolean {
    const cancelled = this.queue.filter((task) => task.kind === kind);
    this.queue = this.queue.filter((task) => task.kind !== kind);
    for (const { work } of cancelled) work.return();
    return cancelled.length > 0;
  }

  /** At once. Throws if one fails, and leaves the later ones waiting. */
  finishSaves(): void {
    for (const save of this.queue.filter(({ kind }) => kind === 'save')) {
      this.queue = this.queue.filter((task) => task !== save);
      finish(save.work);
    }
  }

  /** Drops all but the saves. */
  close(): void {
    for (const kind of ['travel', 'study', 'export'] as const) this.cancel(kind);
    this.cancelWake?.();
    this.finishSaves();
  }

  private runSlice(task: Task): void {
    this.guard(() => {
      if (!workUntil(task.work, startSlice(this.clock))) this.queue.push(task);
    });
  }

  private schedule(): void {
    if (this.cancelWake || !this.areWaiting) return;
    this.cancelWake = this.clock.after(0, () => {
      this.cancelWake = null;
      const task = this.queue.shift();
      if (task) this.runSlice(task);
      this.schedule();
    });
  }
}
