import { min, twoTo } from '../core/numbers';
import type { Cancel, Clock } from '../platform/clock';
import type { Simulation } from './simulation';
import { faster, type Speed, USUAL_SPEED } from './speed';
import { startSlice } from './tasks';

const FRAME_MS = 1000 / 60;
/** More generations than any slice gets through one by one. */
const PLENTY = 1n << 20n;

interface TickerHooks {
  /** Runs each tick, and deals with its errors. */
  guard(tick: () => void): void;
  beforeAdvancing(): void;
  /** The run has ended by itself. */
  stopped(reason: string): void;
}

/** Go and Pause: ticks the simulation on a timer. While paused it has no timer at all. */
export class Ticker {
  speed: Speed = USUAL_SPEED;
  stopAt: bigint | null = null;
  pausesOnRepeat = false;
  private cancelTick: Cancel | null = null;
  /** When the generations so far were due. */
  private paidUntil = 0;
  /** The generation that is due, while it takes several slices. */
  private unreached: bigint | null = null;
  private flatOutPerFrame = 0n;
  private fellShort = false;

  constructor(
    private readonly simulation: Simulation,
    private readonly clock: Clock,
    private readonly hooks: TickerHooks,
  ) {}

  get isRunning(): boolean {
    return this.cancelTick !== null;
  }

  /** The last slice ended before the generations that were due. */
  get isBehind(): boolean {
    return this.isRunning && this.fellShort;
  }

  go(): void {
    this.pause();
    this.paidUntil = this.clock.now();
    this.schedule();
  }

  pause(): void {
    this.cancelTick?.();
    this.cancelTick = this.unreached = null;
  }

  setSpeed(speed: Speed): void {
    this.speed = speed;
    if (this.isRunning) this.go();
  }

  speedUp(): void {
    this.setSpeed(faster(this.speed, this.isRunning ? this.flatOutPerFrame : 0n));
  }

  private schedule(): void {
    const { speed } = this;
    const interval =
      speed.kind === 'steady' ? Math.max(FRAME_MS, 1000 / speed.perSecond) : FRAME_MS;
    const isEager = speed.kind === 'flat-out' || this.unreached !== null;
    this.cancelTick = this.clock.after(
      isEager ? 0 : this.paidUntil + interval - this.clock.now(),
      () => {
        // Not running until the tick has gone well, so that an error leaves the run paused.
        this.cancelTick = null;
        this.hooks.guard(() => this.tick());
      },
    );
  }

  private tick(): void {
    const { simulation, speed } = this;
    const from = simulation.generation;
    if (this.stopAt !== null && this.stopAt <= from) this.stopAt = null;
    const wanted = this.unreached ?? from + this.generationsDue();
    const target = min(wanted, this.stopAt ?? wanted);
    const fateBefore = simulation.fate;
    const hasSettled = (): boolean =>
      this.pausesOnRepeat && !fateBefore && simulation.fate !== null;
    const sliceOver = startSlice(this.clock);

    this.hooks.beforeAdvancing();
    const stride = speed.kind === 'leaping' ? twoTo(speed.exponent) : 1n;
    simulation.advance(target, stride, () => sliceOver() || hasSettled());
    if (speed.kind === 'flat-out') this.flatOutPerFrame = 2n * (simulation.generation - from);
    this.fellShort = simulation.generation < target;
    this.unreached = speed.kind !== 'flat-out' && this.fellShort ? target : null;

    if (simulation.generation === this.stopAt) {
      this.stopAt = null;
      this.hooks.stopped('Stopped where you asked');
    } else if (hasSettled()) this.hooks.stopped('Stopped: nothing new will happen');
    else this.schedule();
  }

  private generationsDue(): bigint {
    const { speed } = this;
    const now = this.clock.now();
    if (speed.kind !== 'steady') {
      this.paidUntil = now;
      return speed.kind === 'leaping' ? twoTo(speed.exponent) : PLENTY;
    }
    // Time lost to a stall or to Ctrl-Z is not made up for.
    const each = 1000 / speed.perSecond;
    this.paidUntil = Math.max(this.paidUntil, now - each - 3 * FRAME_MS);
    const due = Math.max(1, Math.floor((now - this.paidUntil) / each + 0.01));
    this.paidUntil += due * each;
    return BigInt(due);
  }
}
