import type { Clock } from '../../../platform/clock';

const [BEGIN_UPDATE, END_UPDATE] = ['\x1b[?2026h', '\x1b[?2026l'];
const ASK_STATUS = '\x1b[5n';
/** Small frames, like those of typing, are not worth a round trip each. */
const BYTES_PER_RECEIPT = 1500;
const MAX_BYTES_ON_THE_WAY = 6000;
const RECEIPT_PATIENCE_MS = 5000;
/** Patience grows with what is on the way, as for a link this slow. */
const MIN_BYTES_PER_MS = 4;
/** About how long the answer to a key may have to wait behind an image. */
const PORTION_MS = 200;

export interface Output {
  write(text: string): void;
  /** Earlier text is still waiting to be taken by the system. */
  readonly isBackedUp: boolean;
}

/**
 * Keeps frames from queueing on a slow link. SSH and the kernel would buffer seconds of them
 * without a sign, so the terminal is asked for a receipt, which it sends once it has caught up.
 */
export class OutputThrottle {
  /** No more frames for now: the terminal is about to be given back. */
  isHeld = false;
  /** How many bytes of images to send at a time, going by the receipts so far. */
  portion = Infinity;
  private shortestTrip = Infinity;
  /** For each receipt that is due: the bytes that it stands for, and when it was asked for. */
  private due: { bytes: number; asked: number }[] = [];
  private unasked = 0;
  private hasAsked = false;
  private hasAnswered = false;

  constructor(
    private readonly output: Output,
    private readonly clock: Clock,
  ) {}

  get isAwaitingReceipt(): boolean {
    return this.hasAnswered && this.due.length > 0;
  }

  get isBusy(): boolean {
    const onTheWay = this.due.reduce((sum, { bytes }) => sum + bytes, 0);
    const patience = RECEIPT_PATIENCE_MS + onTheWay / MIN_BYTES_PER_MS;
    const isLost = this.due.length > 0 && this.clock.now() - this.due[0].asked > patience;
    if (isLost) this.forget();
    return (
      this.isHeld ||
      this.output.isBackedUp ||
      (this.hasAnswered && !isLost && onTheWay > MAX_BYTES_ON_THE_WAY)
    );
  }

  /** The answer to a key may follow one frame that is still on its way, but no more. */
  get hasRoomForAnswer(): boolean {
    return !this.isBusy || (!this.isHeld && !this.output.isBackedUp && this.due.length < 2);
  }

  send(frame: string): void {
    if (!frame) return;
    this.unasked += Buffer.byteLength(frame);
    // A terminal that leaves the first request unanswered is not asked again.
    const asks = this.hasAnswered ? this.unasked >= BYTES_PER_RECEIPT : !this.hasAsked;
    if (asks) {
      this.due.push({ bytes: this.unasked, asked: this.clock.now() });
      [this.unasked, this.hasAsked] = [0, true];
    }
    this.output.write(BEGIN_UPDATE + frame + END_UPDATE + (asks ? ASK_STATUS : ''));
  }

  takeReceipt(): void {
    this.hasAnswered = true;
    const answered = this.due.shift();
    if (!answered) return;
    const trip = Math.max(1, this.clock.now() - answered.asked);
    this.shortestTrip = Math.min(this.shortestTrip, trip);
    const fitting = (answered.bytes * (this.shortestTrip + PORTION_MS)) / trip;
    // A small frame that came through in time says little of how much more would have.
    const isTelling = fitting < answered.bytes || this.portion === Infinity;
    this.portion = isTelling ? fitting : Math.max(this.portion, fitting);
  }

  forget(): void {
    this.due = [];
  }
}
