// What crosses between the dashboard and its world. All of it is plain data.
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
  /** Changes that share a gesture, like a run or a drag, are one step of undo. */
  readonly gesture: number;
  readonly flag: CancelFlag;
}

export type ToWorld = { readonly request: Request } | { readonly view: ViewRequest };

export type Outcome =
  | { readonly kind: 'done'; readonly result: unknown }
  | { readonly kind: 'failed'; readonly message: string }
  | { readonly kind: 'cancelled' }
  /** It has become part of the next request. */
  | { readonly kind: 'merged' }
  /** It takes a while, and goes on beside later requests. */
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
