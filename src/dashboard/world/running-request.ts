import { Cancelled, isCancelRequested, withCancelFlag } from '../../core/cancel';
import { InputError } from '../../core/errors';
import type { TimeUp, Work } from '../../core/work';
import type { Outcome, Request } from './protocol';
import type { Handler, Lane } from './requests/handler';
import { REQUESTS } from './requests/table';
import type { Workspace } from './workspace';

/** A request that is being carried out. */
export class RunningRequest {
  readonly lane: Lane;
  private readonly handler: Handler<unknown, unknown>;
  private readonly work: Work<unknown>;

  constructor(
    readonly request: Request,
    private readonly workspace: Workspace,
  ) {
    this.handler = REQUESTS[request.name] as Handler<unknown, unknown>;
    this.lane = this.handler.lane;
    this.work = this.handler.work(workspace, request.argument);
  }

  get isCancelled(): boolean {
    return isCancelRequested(this.request.flag);
  }

  /** A job that does the work of this one too, in the next one's name. Neither may have begun. */
  mergedInto({ request: next }: RunningRequest): RunningRequest | undefined {
    const { name, argument, gesture } = this.request;
    if (name !== next.name || this.isCancelled) return undefined;
    const both = this.handler.merge?.(argument, next.argument, gesture === next.gesture);
    return both === undefined
      ? undefined
      : new RunningRequest({ ...next, argument: both }, this.workspace);
  }

  /** Gives how it ended, or null if there is more to do. An error that is a bug ends the thread. */
  runSlice(timeUp: TimeUp): Outcome | null {
    this.workspace.gesture = this.request.gesture;
    try {
      return withCancelFlag(this.request.flag, () => this.workUntil(timeUp));
    } catch (error) {
      if (error instanceof Cancelled) return { kind: 'cancelled' };
      if (error instanceof InputError) return { kind: 'failed', message: error.message };
      throw error;
    }
  }

  private workUntil(timeUp: TimeUp): Outcome | null {
    do {
      // Thrown in where the work has paused, so that it can tidy up.
      const step = this.isCancelled ? this.work.throw(new Cancelled()) : this.work.next();
      if (step.done) return { kind: 'done', result: step.value };
    } while (!timeUp());
    return null;
  }
}
