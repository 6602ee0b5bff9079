import { Cancelled } from '../../core/cancel';
import { InputError } from '../../core/errors';
import { formatToWidth } from '../../core/numbers';
import type { Frame } from '../world/frame';
import type { Destination, StopReason } from '../world/requests/time';
import type { Controller } from './controller';
import { faster, FRAMES_PER_SECOND, slower, type Speed, Speedometer, speedText } from './speed';
import { Ticker } from './ticker';

/** Runs and pauses the world, sets its speed, and jumps straight to other generations. */
export class Playback {
  private readonly ticker: Ticker;
  private readonly speedometer = new Speedometer();
  /** The target generation of the latest jump that was slow enough to show its progress. */
  private destination: bigint | null = null;

  constructor(private readonly controller: Controller) {
    this.ticker = new Ticker(controller, (reason) => this.reportStop(reason));
  }

  get isRunning(): boolean {
    return this.ticker.isRunning || this.controller.frame.jump !== null;
  }

  get speed(): Speed {
    return this.ticker.speed;
  }

  /** How many generations Step and Go take at a time. */
  get stride(): bigint {
    return this.ticker.stride;
  }

  /** The measured speed of the current run or jump, in generations a second. */
  get measuredSpeed(): number | null {
    return this.isRunning ? this.speedometer.speed : null;
  }

  get pausesOnRepeat(): boolean {
    return this.ticker.pausesOnRepeat;
  }

  onFrame({ generation, jump }: Frame, previous: Frame): void {
    if (jump) this.destination = jump.to;
    if (!this.isRunning) this.speedometer.reset();
    else if (generation !== previous.generation)
      this.speedometer.record(this.controller.clock.now(), generation);
  }

  go(): void {
    this.controller.world.cancel('jump');
    if (!this.ticker.isRunning) this.speedometer.reset();
    this.ticker.go();
  }

  pause(): void {
    this.ticker.pause();
    this.controller.world.cancel('jump');
  }

  /** Pauses and forgets any generation to pause at. Call it before the world is replaced. */
  halt(): void {
    this.ticker.pause();
    this.ticker.change({ stopAt: null });
  }

  pauseAt(generation: bigint): void {
    const { frame } = this.controller;
    if (generation === frame.generation) return this.pause();
    if (generation < frame.generation)
      throw new InputError(
        `generation ${formatToWidth(generation, 15)} has passed; :goto goes back`,
      );
    this.ticker.change({ stopAt: generation });
    if (frame.jump && generation < frame.jump.to) this.controller.track(this.goTo(generation));
    this.controller.showMessage(`Will pause at ${formatToWidth(generation, 15)}`);
  }

  setPausesOnRepeat(pausesOnRepeat: boolean): void {
    this.ticker.change({ pausesOnRepeat });
  }

  setSpeed(speed: Speed): void {
    this.speedometer.reset();
    this.ticker.change({ speed });
  }

  setStride(stride: bigint): void {
    if (stride < 1n) throw new InputError('a stride is at least 1 generation');
    this.speedometer.reset();
    this.ticker.change({ stride });
  }

  speedUp(): void {
    const perFrame = Math.min(Number.MAX_VALUE, (this.measuredSpeed ?? 0) / FRAMES_PER_SECOND);
    this.changeSpeed(faster(this.speed, BigInt(Math.floor(perFrame)) / this.stride), 'fastest');
  }

  slowDown(): void {
    this.changeSpeed(slower(this.speed), 'slowest');
  }

  goTo(generation: bigint): Promise<void> {
    return this.jump({ to: generation }, 'the jump');
  }

  /** Moves to another generation, but stops early at one that `pauseAt` has set on the way. */
  async jump(destination: Destination, undoLabel: string): Promise<void> {
    const { controller, ticker } = this;
    // If a paused world has the same revision afterwards, the jump did not move it.
    const revisionIfPaused = this.isRunning ? null : controller.frame.revision;
    ticker.pause();
    try {
      const jump = { destination, stopAt: ticker.stopAt, label: undoLabel };
      const reached = await controller.world.request('jump', jump, { label: 'Stepping' });
      if (reached === ticker.stopAt) ticker.change({ stopAt: null });
      if (reached !== null && controller.frame.revision === revisionIfPaused)
        controller.showMessage(`Already at generation ${formatToWidth(reached, 15)}`);
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
      // A cancelled jump keeps its progress, so the standard "nothing has changed" would be false.
      if (this.destination === null || ticker.isRunning) return;
      controller.showMessage(`Stopped on the way to ${formatToWidth(this.destination, 15)}`);
      this.destination = null;
    }
  }

  private changeSpeed(speed: Speed, limit: 'fastest' | 'slowest'): void {
    if (speedText(speed) === speedText(this.speed))
      this.controller.showMessage(`This is the ${limit} speed`);
    this.setSpeed(speed);
  }

  private reportStop(reason: StopReason): void {
    const { controller, ticker } = this;
    // The puzzle's card shows its verdict.
    if (reason === 'verdict') return;
    if (reason === 'model') return controller.track(controller.modelControls.reportStop());
    if (reason === 'settled')
      return controller.showMessage('Stopped: the world has died out or repeats');
    // A fast run can overshoot a new `stopAt` before the world's thread receives it, so go back.
    if (ticker.stopAt !== null) controller.track(this.goTo(ticker.stopAt));
    controller.showMessage('Paused at the generation that you asked for');
  }
}
