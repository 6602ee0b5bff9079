import type { Cancel, Clock } from '../../../platform/clock';
import type { OutputThrottle } from './output-throttle';

/** The minimum time between frames. It is a little under 1/60 s, because timers fire late. */
const MIN_FRAME_MS = 14;
/**
 * After a key press, the frame waits up to this long for the world thread's reply, so as to include
 * it.
 */
const REPLY_WAIT_MS = 10;
const THROTTLE_RETRY_MS = 4;

/**
 * Schedules frames. A key press is drawn at once, and other changes are batched at the frame rate.
 * The frame for a key may be partial. A whole frame then follows when the next one is due.
 */
export class FramePacer {
  private timer: { at: number; cancel: Cancel } | null = null;
  private nextFrameAt = 0;
  /** The time of the oldest key press whose effect has not been drawn yet. */
  private keyAt: number | null = null;

  /** `draw` returns whether the frame was whole, which it must be unless it is for a key. */
  constructor(
    private readonly clock: Clock,
    private readonly throttle: OutputThrottle,
    private readonly draw: (isForKey: boolean) => boolean,
  ) {}

  noteKey(): void {
    this.keyAt ??= this.clock.now();
  }

  /**
   * Requests a frame. `isComplete` is false while replies from the world thread are still expected.
   */
  request(isComplete: boolean): void {
    if (this.keyAt === null) this.drawAt(this.nextFrameAt);
    else this.drawAt(this.keyAt + (isComplete ? 0 : REPLY_WAIT_MS));
  }

  /** Requests a frame after a delay, for things that change with time alone. */
  requestIn(milliseconds: number): void {
    this.drawAt(this.clock.now() + milliseconds);
  }

  drawNow(isForKey = false): void {
    this.stop();
    this.keyAt = null;
    const started = this.clock.now();
    const isWhole = this.draw(isForKey);
    if (!isWhole) return this.drawAt(this.nextFrameAt);
    // A slow frame is followed by an equally long pause, so that keys are still handled promptly.
    const cost = this.clock.now() - started;
    this.nextFrameAt = started + (cost > MIN_FRAME_MS ? 2 * cost : MIN_FRAME_MS);
  }

  stop(): void {
    this.timer?.cancel();
    this.timer = null;
  }

  private drawAt(at: number): void {
    if (this.timer && this.timer.at <= at) return;
    this.stop();
    const cancel = this.clock.after(at - this.clock.now(), () => {
      this.timer = null;
      const isForKey = this.keyAt !== null;
      const canSend = isForKey ? this.throttle.canSendKeyResponse : !this.throttle.isBusy;
      if (canSend) this.drawNow(isForKey);
      else this.requestIn(THROTTLE_RETRY_MS);
    });
    this.timer = { at, cancel };
  }
}
