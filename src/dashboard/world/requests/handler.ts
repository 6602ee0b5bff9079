// The dashboard's simulation runs in its own thread, which serves requests from the user interface
// in order. This file defines a request's handler, and how it is scheduled.
import type { Work } from '../../../core/work';
import type { Workspace } from '../workspace';

/** A request that finishes within this time keeps its place in the order, as if it were instant. */
const BRIEF_MS = 40;

/**
 * Each request belongs to a lane, which says how it is scheduled. `holdsQueueMs` is how long later
 * requests wait before it moves to the background. If `isShown`, the status line shows its
 * progress, and Esc cancels it.
 */
export const LANES = {
  /** Changes the world, so later requests wait until it has finished. */
  change: { holdsQueueMs: Infinity, isShown: true },
  /** Runs the world to another generation, which may take a long time. */
  jump: { holdsQueueMs: BRIEF_MS, isShown: true },
  /** Works on a copy of the world. */
  study: { holdsQueueMs: BRIEF_MS, isShown: true },
  /** Writes a file that can be made again. */
  export: { holdsQueueMs: BRIEF_MS, isShown: true },
  /** Writes the user's work to a file, so quitting waits for it. */
  save: { holdsQueueMs: BRIEF_MS, isShown: true },
  /** Ticks, previews and the copy for `--resume`. */
  background: { holdsQueueMs: 0, isShown: false },
} as const;

export type Lane = keyof typeof LANES;

/** The code that serves one kind of request. Its argument and result must be plain data. */
export interface Handler<Argument, Result> {
  readonly lane: Lane;
  work(workspace: Workspace, argument: Argument): Work<Result>;
  /**
   * Returns one argument that has the effect of two consecutive requests, if that is possible. A
   * gesture is one user action, such as a drag.
   */
  merge?(first: Argument, second: Argument, isOneGesture: boolean): Argument | undefined;
}

/** Makes a handler from a generator, which yields wherever other work may have a turn. */
export function inSlices<Argument = void, Result = void>(
  lane: Lane,
  work: (workspace: Workspace, argument: Argument) => Work<Result>,
): Handler<Argument, Result> {
  return { lane, work };
}

/** Makes a handler from a plain function. It cannot pause, but its long loops can be cancelled. */
export function atOnce<Argument = void, Result = void>(
  action: (workspace: Workspace, argument: Argument) => Result,
  lane: Lane = 'change',
): Handler<Argument, Result> {
  // eslint-disable-next-line require-yield
  return inSlices(lane, function* (workspace, argument) {
    return action(workspace, argument);
  });
}
