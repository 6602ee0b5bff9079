// The messages between the dashboard and the thread that runs its world. They are copied between
// threads, so they hold only plain data.
import type { CancelFlag } from '../../core/cancel';
import type { Frame, ViewRequest } from './frame';
import type { RequestName } from './requests/table';

export interface WorldSettings {
  readonly memoryBytes: number;
  /** Where the copies for `--resume` are kept, and the name of this dashboard's own. */
  readonly resumeFolder: string;
  readonly resumeName: string;
}

export interface Request {
  readonly id: number;
  readonly name: RequestName;
  readonly argument: unknown;
  /** Identifies one user action, such as a run or a drag. Its changes make a single undo step. */
  readonly gesture: number;
  readonly flag: CancelFlag;
}

export type ToWorld = { readonly request: Request } | { readonly view: ViewRequest };

export type Outcome =
  | { readonly kind: 'done'; readonly result: unknown }
  | { readonly kind: 'failed'; readonly message: string }
  | { readonly kind: 'cancelled' }
  /** The request was combined with the next one, which does the work of both. */
  | { readonly kind: 'merged' }
  /** The request is slow, and carries on in the background while later ones are served. */
  | { readonly kind: 'continues' };

export interface FromWorld {
  /** The parts of the frame that differ from the last one. */
  readonly changes: Partial<Frame>;
  readonly reply?: { readonly id: number; readonly outcome: Outcome };
}

export interface WorldConnection {
  post(message: ToWorld): void;
  close(): void;
}

export interface WorldListener {
  receive(message: FromWorld): void;
  died(cause: Error): void;
}

/** Starts a world: on a thread of its own or, in tests, on this one. */
export type StartWorld = (settings: WorldSettings, listener: WorldListener) => WorldConnection;
