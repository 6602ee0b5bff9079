import { Cancelled } from '../../core/cancel';
import { powerOfTwo } from '../../core/numbers';
import type { Cancel } from '../../platform/clock';
import type { StopReason } from '../world/requests/time';
import type { Controller } from './controller';
import { DEFAULT_SPEED, FRAMES_PER_SECOND, type Speed } from './speed';

const FRAME_MS = 1000 / FRAMES_PER_SECOND;
/**
 * At full speed one tick asks for this many steps, so that the world seldom waits for the next
 * request. The world sends frames while it works, and the tick can be cancelled at any time.
 */
const FLAT_OUT_STEPS = 1n << 20n;
/**
 * A late tick catches up by at most this long, so that the world does not race after a stall or
 * Ctrl-Z.
 */
const MAX_CATCH_UP_MS = 3 * FRAME_MS;
/**
 * A tick that is early by this fraction of a step, through rounding errors, still takes the step.
 */
const STEP_TOLERANCE = 0.01;

/**
 * The timer behind Go and Pause. Each tick asks the world for the steps that have become due, and
 * the next tick is scheduled when the world has answered. While paused, no timer runs at all.
 */
export class Ticker {
  /** See `Speed` for the three kinds: steady, flat out and leaping. */
  speed: Speed = DEFAULT_SPEED;
  /** The number of generations in one step. The speed is counted in steps. */
  stride = 1n;
  stopAt: bigint | null = null;
  pausesOnRepeat = false;
  /** Cancels the timer, or the tick that is in progress. It is null while paused. */
  private cancelNext: Cancel | null = null;
  /** The time at which the last step that has been requested was due. */
  private lastStepTime = 0;
  /** All ticks from Go to Pause share this gesture number, so that they are one step of undo. */
  private gesture = 0;

  /** `onStop` is called when the world ends the run, because it repeats or has reached `stopAt`. */
  constructor(
    private readonly controller: Controller,
    private readonly onStop: (reason: StopReason) => void,
  ) {}

  get isRunning(): boolean {
    return this.cancelNext !== null;
  }

  go(): void {
    if (this.isRunning) return;
    const { world, frame } = this.controller;
    this.gesture = world.newGesture();
    if (this.stopAt !== null && this.stopAt <= frame.generation) this.stopAt = null;
    this.restart();
  }

  pause(): void {
    this.cancelNext?.();
    this.cancelNext = null;
  }

  /** Changes settings. A tick in progress was sent with the old ones, so it is cancelled. */
  change(settings: Partial<Pick<Ticker, 'speed' | 'stride' | 'stopAt' | 'pausesOnRepeat'>>): void {
    Object.assign(this, settings);
    if (this.isRunning) this.restart();
  }

  private restart(): void {
    this.pause();
    this.lastStepTime = this.controller.clock.now();
    this.schedule();
  }

  private schedule(): void {
    const { speed, controller } = this;
    const { clock } = controller;
    const interval =
      speed.kind === 'steady' ? Math.max(FRAME_MS, 1000 / speed.perSecond) : FRAME_MS;
    const delay = speed.kind === 'flat-out' ? 0 : this.lastStepTime + interval - clock.now();
    this.cancelNext = clock.after(delay, () => controller.track(this.tick()));
  }

  private async tick(): Promise<void> {
    const { speed, stride, stopAt, pausesOnRepeat } = this;
    const { world, editor } = this.controller;
    const stepsPerPlotPoint = speed.kind === 'leaping' ? powerOfTwo(speed.exponent) : 1n;
    const tick = { steps: this.takeDueSteps(), stride, stepsPerPlotPoint, stopAt, pausesOnRepeat };
    const abortController = new AbortController();
    const { signal } = abortController;
    this.cancelNext = (): void => abortController.abort();
    try {
      // Generations that pass during a mouse drag are undone together with the drag.
      const gesture = editor.gesture ?? this.gesture;
      const stopReason = await world.request('tick', tick, { gesture, signal });
      if (signal.aborted) return;
      if (!stopReason) return this.schedule();
      this.pause();
      this.onStop(stopReason);
    } catch (error) {
      if (!(error instanceof Cancelled)) this.pause();
      throw error;
    }
  }

  /** Returns the number of steps that this tick should ask for, and counts them as requested. */
  private takeDueSteps(): bigint {
    const { speed } = this;
    const now = this.controller.clock.now();
    if (speed.kind !== 'steady') {
      this.lastStepTime = now;
      return speed.kind === 'leaping' ? powerOfTwo(speed.exponent) : FLAT_OUT_STEPS;
    }
    const stepMs = 1000 / speed.perSecond;
    this.lastStepTime = Math.max(this.lastStepTime, now - stepMs - MAX_CATCH_UP_MS);
    const steps = Math.max(1, Math.floor((now - this.lastStepTime) / stepMs + STEP_TOLERANCE));
    this.lastStepTime += steps * stepMs;
    return BigInt(steps);
  }
}
