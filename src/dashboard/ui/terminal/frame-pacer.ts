import type { Cancel, Clock } from '../../../platform/clock';
import type { OutputThrottle } from './output-throttle';

/** A little under a sixtieth of a second, since timers run late and never early. */
const SHORTEST_FRAME_MS = 14;
/** How long the answer to a key waits for the world's part in it. */
const ANSWER_WAIT_MS = 10;
const LINK_RETRY_MS = 4;

/** Decides when the screen is drawn: at once for a key, and otherwise once for all that changed. */
export class FramePacer {
  private timer: { at: number; cancel: Cancel } | null = null;
  private nextFrameAt = 0;
  /** When the oldest key came that the screen does not yet show. */
  private keyAt: number | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly link: OutputThrottle,
    private readonly draw: () => void,
  ) {}

  noteKey(): void {
    this.keyAt ??= this.clock.now();
  }

  /** `isComplete` is false while more is about to come from the world. */
  request(isComplete: boolean): void {
    if (this.keyAt === null) this.drawAt(this.nextFrameAt);
    else this.drawAt(this.keyAt + (isComplete ? 0 : ANSWER_WAIT_MS));
  }

  /** For something that changes with time alone. */
  requestIn(milliseconds: number): void {
    this.drawAt(this.clock.now() + milliseconds);
  }

  drawNow(): void {
    this.stop();
    this.keyAt = null;
    const started = this.clock.now();
    this.draw();
    // A frame that overruns, as the first ones do, leaves as long again for keys.
    const cost = this.clock.now() - started;
    this.nextFrameAt = started + (cost > SHORTEST_FRAME_MS ? 2 * cost : SHORTEST_FRAME_MS);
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
      const hasRoom = this.keyAt === null ? !this.link.isBusy : this.link.hasRoomForAnswer;
      if (hasRoom) this.drawNow();
      else this.requestIn(LINK_RETRY_MS);
    });
    this.timer = { at, cancel };
  }
}
