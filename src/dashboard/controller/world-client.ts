// The world runs on a worker thread. This is the main thread's end of the connection: it sends
// requests, settles their promises as replies arrive, and holds the latest frame (the snapshot of
// the world that the screen is drawn from).
import { type CancelFlag, Cancelled, newCancelFlag, requestCancel } from '../../core/cancel';
import { sameSampleGrid } from '../../core/cells/sampling';
import { InputError } from '../../core/errors';
import { type Point, samePoint, sameRect } from '../../core/geometry';
import type { Clock } from '../../platform/clock';
import { EMPTY_FRAME, type Frame, type ViewRequest } from '../world/frame';
import type {
  FromWorld,
  Outcome,
  StartWorld,
  WorldConnection,
  WorldSettings,
} from '../world/protocol';
import { type Lane, LANES } from '../world/requests/handler';
import {
  type ArgumentOf,
  type RequestName,
  REQUESTS,
  type ResultOf,
} from '../world/requests/table';

/**
 * Ends an action without any message: either its request was merged into the next one, which
 * reports for both, or the user closed its prompt without answering.
 */
export class Abandoned extends Error {}

export interface RequestOptions {
  /** What the status line calls the request if it is slow, such as "Saving". */
  readonly label?: string;
  /** Returns the percentage done, for a request that can measure it. */
  percent?(): number;
  /**
   * Requests with the same gesture number, such as the strokes of one drag, are undone together.
   */
  readonly gesture?: number;
  /** Replaces the standard message that tells the user of a cancellation. */
  readonly cancelledMessage?: string;
  readonly signal?: AbortSignal;
}

export interface PendingRequest extends RequestOptions {
  readonly lane: Lane;
  readonly flag: CancelFlag;
  readonly sentAt: number;
  /** The kind of the latest reply. It is undefined until the world first replies. */
  outcome?: Outcome['kind'];
  resolve(result: unknown): void;
  reject(error: Error): void;
}

interface WorldEvents {
  /** Called for every message from the world, once `frame` has been replaced. */
  frameChanged(previous: Frame): void;
  /** Called when the world's thread has crashed, and an empty world has taken its place. */
  died(cause: Error): void;
}

const sameOptionalPoint = (a: Point | null, b: Point | null): boolean =>
  a && b ? samePoint(a, b) : a === b;

const sameView = (a: ViewRequest, b: ViewRequest): boolean =>
  sameSampleGrid(a.grid, b.grid) &&
  a.isShaded === b.isShaded &&
  a.counted === b.counted &&
  a.mistake === b.mistake &&
  (a.selection && b.selection ? sameRect(a.selection, b.selection) : a.selection === b.selection) &&
  sameOptionalPoint(a.pasteAt, b.pasteAt) &&
  sameOptionalPoint(a.explainAt, b.explainAt);

/** The user is not told when background work is cancelled, so that error has an empty message. */
function cancellationOf({ lane, cancelledMessage }: PendingRequest): Cancelled {
  if (!LANES[lane].isShown) return new Cancelled();
  return new Cancelled(cancelledMessage ?? 'Cancelled; nothing has changed');
}

export class WorldClient {
  frame: Frame = EMPTY_FRAME;
  private connection!: WorldConnection;
  private readonly pending = new Map<number, PendingRequest>();
  private view: ViewRequest = EMPTY_FRAME.view;
  private lastId = 0;
  private readonly idleListeners: (() => void)[] = [];

  constructor(
    private readonly start: StartWorld,
    private readonly settings: WorldSettings,
    private readonly clock: Clock,
    private readonly events: WorldEvents,
  ) {
    this.connect();
  }

  /** The unfinished requests that the user asked for, oldest first. Background work is left out. */
  get userRequests(): PendingRequest[] {
    return [...this.pending.values()].filter(({ lane }) => LANES[lane].isShown);
  }

  /** When the oldest of the user's requests that has had no reply was sent, or null if none. */
  get unansweredSince(): number | null {
    return this.userRequests.find(({ outcome }) => !outcome)?.sentAt ?? null;
  }

  /** False until the first world has been opened. */
  get hasWorld(): boolean {
    return this.frame.revision > EMPTY_FRAME.revision;
  }

  /** Whether the current frame was made for the view that was last sent to the world. */
  get isFrameForCurrentView(): boolean {
    return sameView(this.view, this.frame.view);
  }

  /** Returns an unused gesture number; see `RequestOptions.gesture`. */
  newGesture(): number {
    return ++this.lastId;
  }

  /**
   * Sends a request at once, and resolves when `frame` shows its effect. It rejects with an
   * `InputError` if the request fails, with `Cancelled` if it is cancelled, and with `Abandoned` if
   * the world merges it into the next request. `Controller.track` reports all three.
   */
  request<Name extends RequestName>(
    name: Name,
    argument: ArgumentOf<Name>,
    options: RequestOptions = {},
  ): Promise<ResultOf<Name>> {
    const id = ++this.lastId;
    const flag = newCancelFlag();
    const { lane } = REQUESTS[name];
    options.signal?.addEventListener('abort', () => requestCancel(flag));
    this.connection.post({ request: { id, name, argument, gesture: options.gesture ?? id, flag } });
    return new Promise((resolve, reject) => {
      this.pending.set(id, { ...options, lane, flag, sentAt: this.clock.now(), resolve, reject });
    });
  }

  /** Tells the world which cells and details its frames must contain from now on. */
  setView(view: ViewRequest): void {
    if (sameView(view, this.view)) return;
    this.view = view;
    this.connection.post({ view });
  }

  /** Cancels every request in the given lanes, and returns whether there was any. */
  cancel(...lanes: Lane[]): boolean {
    const requests = [...this.pending.values()].filter(({ lane }) => lanes.includes(lane));
    for (const { flag } of requests) requestCancel(flag);
    return requests.length > 0;
  }

  /** Resolves when no request is left, and the code that awaited the last one has run. */
  async whenIdle(): Promise<void> {
    while (this.pending.size > 0) {
      await new Promise<void>((resolve) => this.idleListeners.push(resolve));
      await new Promise<void>((resolve) => this.clock.after(0, resolve));
    }
  }

  close(): void {
    this.connection.close();
  }

  private connect(): void {
    this.connection = this.start(this.settings, {
      receive: (message) => this.receive(message),
      died: (cause) => this.restart(cause),
    });
  }

  private receive({ changes, reply }: FromWorld): void {
    const previous = this.frame;
    this.frame = { ...previous, ...changes };
    this.events.frameChanged(previous);
    if (reply) this.settle(reply.id, reply.outcome);
  }

  private settle(id: number, outcome: Outcome): void {
    const request = this.pending.get(id) as PendingRequest;
    request.outcome = outcome.kind;
    if (outcome.kind === 'continues') return;
    this.pending.delete(id);
    if (outcome.kind === 'done') request.resolve(outcome.result);
    else if (outcome.kind === 'failed') request.reject(new InputError(outcome.message));
    else if (outcome.kind === 'cancelled') request.reject(cancellationOf(request));
    else request.reject(new Abandoned());
    if (this.pending.size === 0) for (const listener of this.idleListeners.splice(0)) listener();
  }

  /** Starts a new thread after a crash. The requests that the old thread had are lost, and fail. */
  private restart(cause: Error): void {
    const lostIds = [...this.pending.keys()];
    this.connect();
    this.connection.post({ view: this.view });
    this.events.died(cause);
    for (const id of lostIds)
      this.settle(id, { kind: 'failed', message: "the world's thread crashed" });
  }
}
