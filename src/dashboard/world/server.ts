import type { Cancel, Clock } from '../../platform/clock';
import { EMPTY_FRAME, type ViewRequest } from './frame';
import { FrameMaker } from './frame-maker';
import type { FromWorld, Outcome, ToWorld, WorldSettings } from './protocol';
import { LANES } from './requests/handler';
import { RunningRequest } from './running-request';
import { startSlice } from './slice';
import { Workspace } from './workspace';

const FRAME_MS = 1000 / 60;
/** If frames are slow to make, work runs this many times as long as a frame took before the next. */
const WORK_PER_FRAME = 3;

/**
 * Serves the dashboard's requests on the world thread. Requests start in order of arrival, and run
 * in time slices. A slow request may move to the background, where requests take turns.
 */
export class WorldServer {
  readonly workspace: Workspace;
  private readonly frames: FrameMaker;
  private readonly queue: RunningRequest[] = [];
  private readonly background: RunningRequest[] = [];
  private view: ViewRequest = EMPTY_FRAME.view;
  private isViewNew = false;
  /** When the first request of the queue started running. */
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
    if ('view' in message) {
      this.view = message.view;
      this.isViewNew = true;
    } else this.queue.push(new RunningRequest(message.request, this.workspace));
    this.scheduleTurn();
  }

  close(): void {
    this.cancelTurn?.();
  }

  /** Each turn runs from a timer, so that new messages are received between turns. */
  private scheduleTurn(): void {
    this.cancelTurn ??= this.clock.after(0, () => {
      this.cancelTurn = null;
      this.takeTurn();
      if (this.queue.length + this.background.length > 0) this.scheduleTurn();
    });
  }

  private takeTurn(): void {
    const cancelled = this.background.find((running) => running.isCancelled);
    if (this.isViewNew) this.send();
    else if (cancelled) this.runInBackground(cancelled);
    else if (this.queue.length > 0) this.runFirst();
    else if (this.background.length > 0) this.runInBackground(this.background[0]);
  }

  private runFirst(): void {
    if (this.firstStarted === null) this.mergeFirst();
    const [running] = this.queue;
    const started = (this.firstStarted ??= this.clock.now());
    const outcome = running.runSlice(startSlice(this.clock));
    if (!outcome && this.clock.now() - started < LANES[running.lane].holdsQueueMs) return;
    this.queue.shift();
    this.firstStarted = null;
    if (!outcome) this.background.push(running);
    if (outcome || LANES[running.lane].isShown)
      this.reply(running, outcome ?? { kind: 'continues' });
  }

  /** Merges queued requests, since a held key can send them faster than a large world answers. */
  private mergeFirst(): void {
    const { queue } = this;
    for (let merged; queue.length > 1 && (merged = queue[0].mergedInto(queue[1]));) {
      const [first] = queue.splice(0, 2, merged);
      this.reply(first, { kind: 'merged' });
    }
  }

  private runInBackground(running: RunningRequest): void {
    const outcome = running.runSlice(startSlice(this.clock));
    this.background.splice(this.background.indexOf(running), 1);
    if (outcome) return this.reply(running, outcome);
    this.background.push(running);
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
