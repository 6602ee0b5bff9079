import type { Clock } from '../../../platform/clock';

// Synchronised output: the terminal shows everything between these two sequences at once.
const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const ASK_STATUS = '\x1b[5n';
/** An acknowledgement is requested only after this many bytes, so that small frames share one. */
const BYTES_PER_ACK = 1500;
/** No new frame is sent while more than this many bytes are unacknowledged. */
const MAX_BYTES_IN_FLIGHT = 6000;
const ACK_TIMEOUT_MS = 5000;
/** The timeout grows with the bytes in flight, assuming a connection at least this fast. */
const MIN_BYTES_PER_MS = 4;
/**
 * Images are sent in batches that take about this long, which bounds how long a key's response
 * waits.
 */
const BATCH_MS = 200;

export interface Output {
  write(text: string): void;
  /** Earlier output is still waiting for the operating system to accept it. */
  readonly isBackedUp: boolean;
}

/**
 * Flow control that stops frames from queueing up on a slow connection. SSH and the kernel would
 * silently buffer seconds of output. So frames are followed by a status request, and the terminal's
 * reply acknowledges that it has processed everything before it.
 */
export class OutputThrottle {
  /** Blocks further frames, because the terminal is about to be released. */
  isHeld = false;
  /** How many bytes of images to send at a time, estimated from the round trips so far. */
  batchBytes = Infinity;
  private shortestRoundTrip = Infinity;
  /** For each outstanding acknowledgement, the bytes that it covers and when it was requested. */
  private outstanding: { bytes: number; sentAt: number }[] = [];
  private bytesSinceRequest = 0;
  private hasAsked = false;
  private hasAnswered = false;

  constructor(
    private readonly output: Output,
    private readonly clock: Clock,
  ) {}

  get isAwaitingAck(): boolean {
    return this.hasAnswered && this.outstanding.length > 0;
  }

  get isBusy(): boolean {
    const inFlight = this.outstanding.reduce((sum, { bytes }) => sum + bytes, 0);
    const timeout = ACK_TIMEOUT_MS + inFlight / MIN_BYTES_PER_MS;
    const isLost =
      this.outstanding.length > 0 && this.clock.now() - this.outstanding[0].sentAt > timeout;
    if (isLost) this.forget();
    return (
      this.isHeld ||
      this.output.isBackedUp ||
      (this.hasAnswered && !isLost && inFlight > MAX_BYTES_IN_FLIGHT)
    );
  }

  /** The response to a key press may queue behind one unacknowledged frame, but no more. */
  get canSendKeyResponse(): boolean {
    return !this.isBusy || (!this.isHeld && !this.output.isBackedUp && this.outstanding.length < 2);
  }

  send(frame: string): void {
    if (!frame) return;
    this.bytesSinceRequest += Buffer.byteLength(frame);
    // A terminal that does not reply to the first request is not asked again.
    const requestsAck = this.hasAnswered ? this.bytesSinceRequest >= BYTES_PER_ACK : !this.hasAsked;
    if (requestsAck) {
      this.outstanding.push({ bytes: this.bytesSinceRequest, sentAt: this.clock.now() });
      this.bytesSinceRequest = 0;
      this.hasAsked = true;
    }
    this.output.write(BEGIN_UPDATE + frame + END_UPDATE + (requestsAck ? ASK_STATUS : ''));
  }

  acknowledge(): void {
    this.hasAnswered = true;
    const acknowledged = this.outstanding.shift();
    if (!acknowledged) return;
    const roundTrip = Math.max(1, this.clock.now() - acknowledged.sentAt);
    this.shortestRoundTrip = Math.min(this.shortestRoundTrip, roundTrip);
    const estimate = (acknowledged.bytes * (this.shortestRoundTrip + BATCH_MS)) / roundTrip;
    // A small frame that arrived quickly says little about the capacity, so it never lowers the
    // estimate.
    const replacesEstimate = estimate < acknowledged.bytes || this.batchBytes === Infinity;
    this.batchBytes = replacesEstimate ? estimate : Math.max(this.batchBytes, estimate);
  }

  forget(): void {
    this.outstanding = [];
  }
}
