import { type CancelFlag, newCancelFlag, requestCancel } from '../../core/cancel';
import { sameSampleGrid } from '../../core/cells/sampling';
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

/** What to do as a request ends. */
export interface Callbacks<Result> {
  /** What the status line calls it, if it takes a while. */
  readonly doing?: string;
  /** How far it has got, where that can be told. */
  percent?(): number;
  /** Requests that share one are one step of undo. */
  readonly gesture?: number;
  done?(result: Result): void;
  failed?(message: string): void;
  cancelled?(): void;
  /** Before any of those three. */
  ended?(): void;
}

export interface Pending extends Callbacks<unknown> {
  readonly lane: Lane;
  readonly flag: CancelFlag;
  readonly since: number;
  /** The last that was heard of it. */
  outcome?: Outcome['kind'];
}

interface Events {
  /** Wraps all that happens when word comes from the world. */
  guard(action: () => void): void;
  frameChanged(before: Frame): void;
  died(cause: Error): void;
}

const samePlace = (a: Point | null, b: Point | null): boolean =>
  a && b ? samePoint(a, b) : a === b;
const sameView = (a: ViewRequest, b: ViewRequest): boolean =>
  sameSampleGrid(a.lens, b.lens) &&
  a.isShaded === b.isShaded &&
  (a.selection && b.selection ? sameRect(a.selection, b.selection) : a.selection === b.selection) &&
  samePlace(a.pasteAt, b.pasteAt) &&
  samePlace(a.explainAt, b.explainAt);

/** The dashboard's side of the conversation with its world. */
export class WorldClient {
  frame: Frame = EMPTY_FRAME;
  private connection!: WorldConnection;
  private readonly pending = new Map<number, Pending>();
  private view: ViewRequest = EMPTY_FRAME.view;
  private lastId = 0;
  private onIdle: (() => void)[] = [];

  constructor(
    private readonly start: StartWorld,
    private readonly settings: WorldSettings,
    private readonly clock: Clock,
    private readonly events: Events,
  ) {
    this.connect();
  }

  /** The requests that the user knows of, the oldest first. */
  get shown(): Pending[] {
    return [...this.pending.values()].filter(({ lane }) => LANES[lane].isShown);
  }

  /** Since when the frame has been about to change in answer to the user. */
  get answeringSince(): number | null {
    return this.shown.find(({ outcome }) => !outcome)?.since ?? null;
  }

  /** False until the first world has been opened. */
  get hasWorld(): boolean {
    return this.frame.revision > EMPTY_FRAME.revision;
  }

  get hasShownView(): boolean {
    return sameView(this.view, this.frame.view);
  }

  /** A number that no other gesture has. */
  newGesture(): number {
    return ++this.lastId;
  }

  /** Gives a way to cancel it. */
  request<Name extends RequestName>(
    name: Name,
    argument: ArgumentOf<Name>,
    callbacks: Callbacks<ResultOf<Name>>,
  ): () => void {
    const [id, flag] = [++this.lastId, newCancelFlag()];
    const { lane } = REQUESTS[name];
    this.pending.set(id, { ...callbacks, lane, flag, since: this.clock.now() });
    this.connection.post({
      request: { id, name, argument, gesture: callbacks.gesture ?? id, flag },
    });
    return () => requestCancel(flag);
  }

  look(view: ViewRequest): void {
    if (!sameView(view, this.view)) this.connection.post({ view: (this.view = view) });
  }

  /** Gives true if there was anything to cancel. */
  cancel(...lanes: Lane[]): boolean {
    const found = [...this.pending.values()].filter(({ lane }) => lanes.includes(lane));
    for (const { flag } of found) requestCancel(flag);
    return found.length > 0;
  }

  whenIdle(action: () => void): void {
    if (this.pending.size === 0) action();
    else this.onIdle.push(action);
  }

  close(): void {
    this.connection.close();
  }

  private connect(): void {
    const { guard } = this.events;
    this.connection = this.start(this.settings, {
      receive: (message) => guard(() => this.receive(message)),
      died: (cause) => guard(() => this.restart(cause)),
    });
  }

  private receive({ changes, reply }: FromWorld): void {
    const before = this.frame;
    this.frame = { ...before, ...changes };
    this.events.frameChanged(before);
    if (reply) this.settle(reply.id, reply.outcome);
  }

  private settle(id: number, outcome: Outcome): void {
    const request = this.pending.get(id) as Pending;
    request.outcome = outcome.kind;
    if (outcome.kind === 'continues') return;
    this.pending.delete(id);
    request.ended?.();
    try {
      if (outcome.kind === 'done') request.done?.(outcome.result);
      else if (outcome.kind === 'failed') request.failed?.(outcome.message);
      else if (outcome.kind === 'cancelled') request.cancelled?.();
    } finally {
      if (this.pending.size === 0) for (const action of this.onIdle.splice(0)) action();
    }
  }

  /** The new world is empty, and knows of no request that the old one had. */
  private restart(cause: Error): void {
    const lost = [...this.pending.keys()];
    this.connect();
    this.connection.post({ view: this.view });
    this.events.died(cause);
    for (const id of lost)
      this.settle(id, { kind: 'failed', message: "the world's thread crashed" });
  }
}
