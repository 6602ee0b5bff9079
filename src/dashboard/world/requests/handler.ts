import type { Work } from '../../../core/work';
import type { Workspace } from '../workspace';

/** Work that is over this soon is simply done, before anything that was asked for after it. */
const BRIEF_MS = 40;

/**
 * The kinds of request. `holdsQueueMs` is how long later requests wait for one. The user is told
 * of those that are shown, and can cancel them.
 */
export const LANES = {
  change: { holdsQueueMs: Infinity, isShown: true },
  jump: { holdsQueueMs: BRIEF_MS, isShown: true },
  /** Works on a copy of the world. */
  study: { holdsQueueMs: BRIEF_MS, isShown: true },
  /** Writes a file that can be made again. */
  export: { holdsQueueMs: BRIEF_MS, isShown: true },
  /** Quitting waits for it. */
  save: { holdsQueueMs: BRIEF_MS, isShown: true },
  /** Ticks, previews and the copy for `--resume`. */
  unseen: { holdsQueueMs: 0, isShown: false },
} as const;

export type Lane = keyof typeof LANES;

/** How the world carries out one request. The argument and the result must be plain data. */
export interface Handler<Argument, Result> {
  readonly lane: Lane;
  work(workspace: Workspace, argument: Argument): Work<Result>;
  /** One argument that does the work of two in a row, if there is one. */
  merge?(first: Argument, second: Argument, isOneGesture: boolean): Argument | undefined;
}

export function inSlices<Argument = void, Result = void>(
  lane: Lane,
  work: (workspace: Workspace, argument: Argument) => Work<Result>,
): Handler<Argument, Result> {
  return { lane, work };
}

/** For work that has nowhere to pause. Its long loops still stop when it is cancelled. */
export function atOnce<Argument = void, Result = void>(
  action: (workspace: Workspace, argument: Argument) => Result,
  lane: Lane = 'change',
): Handler<Argument, Result> {
  // eslint-disable-next-line require-yield
  return inSlices(lane, function* (workspace, argument) {
    return action(workspace, argument);
  });
}
