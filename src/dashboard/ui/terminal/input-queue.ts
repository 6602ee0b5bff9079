import type { Cancel, Clock } from '../../../platform/clock';

const MAX_WAIT_MS = 60;

/**
 * Queues input while the world thread is busy. A key's meaning can depend on what the previous key
 * did, so keys that arrive in a burst wait for the world's replies, for up to `MAX_WAIT_MS`.
 */
export class InputQueue<Event> {
  private readonly waiting: { event: Event; deadline: number }[] = [];
  private cancelTimer: Cancel | null = null;
  private isReleasing = false;
  private isHeld = false;

  /**
   * `busySince` returns the time of the oldest unanswered request, or null if there is none.
   * `isUpdatePending` returns true while the previous event's promise continuations have yet to run;
   * that takes one turn of the event loop, and no time limit overrides it.
   */
  constructor(
    private readonly clock: Clock,
    private readonly busySince: () => number | null,
    private readonly isUpdatePending: () => boolean,
    private readonly handle: (event: Event) => void,
  ) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  add(event: Event): void {
    this.waiting.push({ event, deadline: this.clock.now() + MAX_WAIT_MS });
    this.release();
  }

  /**
   * While the queue is held, events wait indefinitely. Their time limit restarts when the hold
   * ends.
   */
  hold(isHeld: boolean): void {
    if (this.isHeld && !isHeld)
      for (const one of this.waiting) one.deadline = this.clock.now() + MAX_WAIT_MS;
    this.isHeld = isHeld;
  }

  /**
   * Handles the events that need not wait any longer. Call it whenever the world may have replied.
   */
  release(): void {
    if (this.isReleasing) return;
    this.cancelTimer?.();
    this.isReleasing = true;
    try {
      for (let first; !this.isHeld && !this.isUpdatePending() && (first = this.waiting[0]);) {
        const since = this.busySince();
        const wait =
          since === null ? 0 : Math.min(first.deadline, since + MAX_WAIT_MS) - this.clock.now();
        if (wait > 0) return void (this.cancelTimer = this.clock.after(wait, () => this.release()));
        this.waiting.shift();
        this.handle(first.event);
      }
    } finally {
      this.isReleasing = false;
    }
  }

  clear(): void {
    this.waiting.length = 0;
    this.cancelTimer?.();
  }
}
