import { powerOfTwo } from '../../core/numbers';
import type { Cancel, Clock } from '../../platform/clock';
import type { Stop } from '../world/requests/time';
import { type Speed, DEFAULT_SPEED } from './speed';
import type { WorldClient } from './world-client';

const FRAME_MS = 1000 / 60;
/** Flat out, one tick goes on for this many steps, with frames on the way. */
const PLENTY = 1n << 20n;

interface TickerEvents {
  /** While a drag is held, the run belongs to it. */
  heldGesture(): number | undefined;
  stopped(reason: Stop): void;
  failed(message: string): void;
}

/** Go and Pause: asks the world for generations on a timer. While paused it has no timer at all. */
export class Ticker {
  speed: Speed = DEFAULT_SPEED;
  /** The speed counts steps of this many generations. */
  stride = 1n;
  stopAt: bigint | null = null;
  pausesOnRepeat = false;
  /** Cancels the timer, or the tick that is under way. */
  private cancelNext: Cancel | null = null;
  /** When the generations so far were due. */
  private paidUntil = 0;
  /** One Go to Pause is one step of undo. */
  private gesture = 0;

  constructor(
    private readonly world: WorldClient,
    private readonly clock: Clock,
    private readonly events: TickerEvents,
  ) {}

  get isRunning(): boolean {
    return this.cancelNext !== null;
  }

  go(): void {
    if (this.isRunning) return;
    this.gesture = this.world.newGesture();
    if (this.stopAt !== null && this.stopAt <= this.world.frame.generation) this.stopAt = null;
    this.restart();
  }

  pause(): void {
    this.cancelNext?.();
    this.cancelNext = null;
  }

  /** A tick that is under way has the old settings, so it gives way to a new one. */
  change(settings: Partial<Pick<Ticker, 'speed' | 'stride' | 'stopAt' | 'pausesOnRepeat'>>): void {
    Object.assign(this, settings);
    if (this.isRunning) this.restart();
  }

  private restart(): void {
    this.pause();
    this.paidUntil = this.clock.now();
    this.schedule();
  }

  private schedule(): void {
    const { speed, clock } = this;
    const interval =
      speed.kind === 'steady' ? Math.max(FRAME_MS, 1000 / speed.perSecond) : FRAME_MS;
    const delay = speed.kind === 'flat-out' ? 0 : this.paidUntil + interval - clock.now();
    this.cancelNext = clock.after(delay, () => this.tick());
  }

  private tick(): void {
    const { speed, stride, stopAt, pausesOnRepeat, events } = this;
    const leap = speed.kind === 'leaping' ? powerOfTwo(speed.exponent) : 1n;
    const wanted = { steps: this.stepsDue(), stride, leap, stopAt, pausesOnRepeat };
    const cancel = this.world.request('tick', wanted, {
      gesture: events.heldGesture() ?? this.gesture,
      done: (stop) => {
        if (this.cancelNext !== cancel) return;
        if (!stop) return this.schedule();
        this.pause();
        events.stopped(stop);
      },
      failed: (message) => {
        this.pause();
        events.failed(message);
      },
    });
    this.cancelNext = cancel;
  }

  private stepsDue(): bigint {
    const { speed } = this;
    const now = this.clock.now();
    if (speed.kind !== 'steady') {
      this.paidUntil = now;
      return speed.kind === 'leaping' ? powerOfTwo(speed.exponent) : PLENTY;
    }
    // Time lost to a stall or to Ctrl-Z is not made up for.
    const each = 1000 / speed.perSecond;
    this.paidUntil = Math.max(this.paidUntil, now - each - 3 * FRAME_MS);
    const due = Math.max(1, Math.floor((now - this.paidUntil) / each + 0.01));
    this.paidUntil += due * each;
    return BigInt(due);
  }
}
