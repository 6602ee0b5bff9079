import { InputError } from '../../core/errors';
import { formatToWidth } from '../../core/numbers';
import type { Frame } from '../world/frame';
import type { Destination, Stop } from '../world/requests/time';
import type { Controller } from './controller';
import { faster, slower, type Speed, speedText } from './speed';
import { Speedometer } from './speedometer';
import { Ticker } from './ticker';

const FRAMES_PER_SECOND = 60;

/** The world's movement through time: running, pausing and jumping. */
export class Playback {
  private readonly ticker: Ticker;
  private readonly speedometer = new Speedometer();
  /** Of the latest jump that took a while. */
  private destination: bigint | null = null;

  constructor(private readonly controller: Controller) {
    this.ticker = new Ticker(controller.world, controller.clock, {
      heldGesture: (): number | undefined => controller.editor.gesture,
      stopped: (reason): void => this.hasStopped(reason),
      failed: (message): void => controller.say(message, 'error'),
    });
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

  /** The generations a second that a run or a jump is reaching. */
  get realSpeed(): number | null {
    return this.isRunning ? this.speedometer.speed : null;
  }

  get pausesOnRepeat(): boolean {
    return this.ticker.pausesOnRepeat;
  }

  notice({ generation, jump }: Frame, before: Frame): void {
    if (jump) this.destination = jump.to;
    if (!this.isRunning) this.speedometer.reset();
    else if (generation !== before.generation)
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

  /** For a world that is about to be replaced. */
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
    if (frame.jump && generation < frame.jump.to) this.jump({ to: generation }, 'the jump');
    this.controller.say(`Will pause at ${formatToWidth(generation, 15)}`);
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
    const perFrame = Math.min(Number.MAX_VALUE, (this.realSpeed ?? 0) / FRAMES_PER_SECOND);
    this.shiftTo(faster(this.speed, BigInt(Math.floor(perFrame)) / this.stride), 'fastest');
  }

  slowDown(): void {
    this.shiftTo(slower(this.speed), 'slowest');
  }

  /** Goes no further than a stop that `pauseAt` has set on the way. */
  jump(destination: Destination, label: string): void {
    const { controller, ticker } = this;
    const resting = this.isRunning ? null : controller.frame.revision;
    ticker.pause();
    controller.request(
      'jump',
      { destination, stopAt: ticker.stopAt, label },
      {
        doing: 'Stepping',
        done(reached): void {
          if (reached === ticker.stopAt) ticker.change({ stopAt: null });
          if (reached !== null && controller.frame.revision === resting)
            controller.say(`Already at generation ${formatToWidth(reached, 15)}`);
        },
        cancelled: () => {
          if (this.destination === null || ticker.isRunning) return;
          controller.say(`Stopped on the way to ${formatToWidth(this.destination, 15)}`);
          this.destination = null;
        },
      },
    );
  }

  private shiftTo(speed: Speed, limit: string): void {
    if (speedText(speed) === speedText(this.speed))
      this.controller.say(`This is the ${limit} speed`);
    this.setSpeed(speed);
  }

  private hasStopped(reason: Stop): void {
    const { controller, ticker } = this;
    if (reason === 'settled') return controller.say('Stopped: nothing new will happen');
    // A fast run can pass the stop before the world has heard of it.
    if (ticker.stopAt !== null) this.jump({ to: ticker.stopAt }, 'the jump');
    controller.say('Stopped where you asked');
  }
}
