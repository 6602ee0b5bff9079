import type { Cancel, Clock } from '../../../platform/clock';

const LONGEST_WAIT_MS = 60;

/**
 * What a key means can depend on what the one before it did to the world. So keys that come in a
 * burst wait for the world's answers, but never for long.
 */
export class InputQueue<Event> {
  private readonly waiting: { event: Event; deadline: number }[] = [];
  private cancelTimer: Cancel | null = null;
  private isReleasing = false;
  private isHeld = false;

  /** `busySince` gives the time of the oldest request that is yet to be answered. */
  constructor(
    private readonly clock: Clock,
    private readonly busySince: () => number | null,
    private readonly handle: (event: Event) => void,
  ) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  add(event: Event): void {
    this.waiting.push({ event, deadline: this.clock.now() + LONGEST_WAIT_MS });
    this.release();
  }

  /** While it is held, keys wait however long it takes. Then they count as one new burst. */
  hold(isHeld: boolean): void {
    if (this.isHeld && !isHeld)
      for (const one of this.waiting) one.deadline = this.clock.now() + LONGEST_WAIT_MS;
    this.isHeld = isHeld;
  }

  /** Call when the world may have answered. */
  release(): void {
    if (this.isReleasing) return;
    this.cancelTimer?.();
    this.isReleasing = true;
    try {
      for (let first; !this.isHeld && (first = this.waiting[0]);) {
        const since = this.busySince();
        const wait =
          since === null ? 0 : Math.min(first.deadline, since + LONGEST_WAIT_MS) - this.clock.now();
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
