import { Cancelled, isCancelRequested, withCancelFlag } from '../../core/cancel';
import { InputError } from '../../core/errors';
import type { TimeUp, Work } from '../../core/work';
import type { Outcome, Request } from './protocol';
import type { Handler, Lane } from './requests/handler';
import { REQUESTS } from './requests/table';
import type { Workspace } from './workspace';

/** A request that the world thread has received and not yet finished. */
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

  /**
   * Combines this request with the next into one that has the next one's id, if their handler
   * allows that. Neither request may have started.
   */
  mergedInto({ request: next }: RunningRequest): RunningRequest | undefined {
    const { name, argument, gesture } = this.request;
    if (name !== next.name || this.isCancelled) return undefined;
    const combined = this.handler.merge?.(argument, next.argument, gesture === next.gesture);
    return combined === undefined
      ? undefined
      : new RunningRequest({ ...next, argument: combined }, this.workspace);
  }

  /**
   * Returns the request's outcome, or null if it has work left. Any error but bad input or
   * cancellation is a bug, and is left to end the thread.
   */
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
      // The error is thrown inside the paused generator, so that its `finally` blocks run.
      const step = this.isCancelled ? this.work.throw(new Cancelled()) : this.work.next();
      if (step.done) return { kind: 'done', result: step.value };
    } while (!timeUp());
    return null;
  }
}
