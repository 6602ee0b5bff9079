import type { Cancel, Clock } from '../../platform/clock';
import { EMPTY_FRAME, type ViewRequest } from './frame';
import { FrameMaker } from './frame-maker';
import type { FromWorld, Outcome, ToWorld, WorldSettings } from './protocol';
import { LANES } from './requests/handler';
import { RunningRequest } from './running-request';
import { startSlice } from './slice';
import { Workspace } from './workspace';

const FRAME_MS = 1000 / 60;
/** Where frames are slow to make, work goes on for this many times as long between them. */
const WORK_PER_FRAME = 3;

/**
 * The world's side of the conversation. Requests start in the order that they came, and are done
 * in slices. One that is slow may step aside, and then takes turns with the others that have.
 */
export class WorldServer {
  readonly workspace: Workspace;
  private readonly frames: FrameMaker;
  private readonly queue: RunningRequest[] = [];
  private readonly aside: RunningRequest[] = [];
  private view: ViewRequest = EMPTY_FRAME.view;
  private isViewNew = false;
  /** When the first job of the queue began. */
  private firstStarted: number | null = null;
  private nextFrameAt = 0;
  private cancelTurn: Cancel | null = null;

  constructor(
    settings: WorldSettings,
    private readonly clock: Clock,
    private readonly post: (message: FromWorld) => void,
  ) {
    this.workspace = new Workspace(settings, clock);
    this.frames = new FrameMaker(this.workspace);
  }

  receive(message: ToWorld): void {
    if ('view' in message) [this.view, this.isViewNew] = [message.view, true];
    else this.queue.push(new RunningRequest(message.request, this.workspace));
    this.arrangeTurn();
  }

  close(): void {
    this.cancelTurn?.();
  }

  /** Waiting messages are received between turns. */
  private arrangeTurn(): void {
    this.cancelTurn ??= this.clock.after(0, () => {
      this.cancelTurn = null;
      this.takeTurn();
      if (this.queue.length + this.aside.length > 0) this.arrangeTurn();
    });
  }

  private takeTurn(): void {
    const cancelled = this.aside.find((job) => job.isCancelled);
    if (this.isViewNew) this.send();
    else if (cancelled) this.runAside(cancelled);
    else if (this.queue.length > 0) this.runFirst();
    else if (this.aside.length > 0) this.runAside(this.aside[0]);
  }

  private runFirst(): void {
    if (this.firstStarted === null) this.mergeFirst();
    const [job] = this.queue;
    const started = (this.firstStarted ??= this.clock.now());
    const outcome = job.runSlice(startSlice(this.clock));
    if (!outcome && this.clock.now() - started < LANES[job.lane].holdsQueueMs) return;
    this.queue.shift();
    this.firstStarted = null;
    if (!outcome) this.aside.push(job);
    if (outcome || LANES[job.lane].isShown) this.reply(job, outcome ?? { kind: 'continues' });
  }

  /** A held key can ask faster than a large world answers, and must leave no backlog. */
  private mergeFirst(): void {
    const { queue } = this;
    for (let both; queue.length > 1 && (both = queue[0].mergedInto(queue[1]));) {
      const [first] = queue.splice(0, 2, both);
      this.reply(first, { kind: 'merged' });
    }
  }

  private runAside(job: RunningRequest): void {
    const outcome = job.runSlice(startSlice(this.clock));
    this.aside.splice(this.aside.indexOf(job), 1);
    if (outcome) return this.reply(job, outcome);
    this.aside.push(job);
    if (this.frames.isOutdated && this.clock.now() >= this.nextFrameAt) this.send();
  }

  private reply({ request }: RunningRequest, outcome: Outcome): void {
    this.send({ id: request.id, outcome });
  }

  private send(reply?: FromWorld['reply']): void {
    const started = this.clock.now();
    this.post({ changes: this.frames.changes(this.view), reply });
    this.isViewNew = false;
    const cost = this.clock.now() - started;
    this.nextFrameAt = started + Math.max(FRAME_MS, (1 + WORK_PER_FRAME) * cost);
  }
}
