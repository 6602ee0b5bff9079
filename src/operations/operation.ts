// An operation is a job that a user asks for, written once for all front ends. It takes plain
// options and a `Reporter`, and returns its result together with any warnings.
//
// An operation that runs on the caller's thread is a `Work` generator, which the caller can pause or
// cancel at every yield. One that starts threads of its own is an async function, which is cancelled
// through an `AbortSignal`.

export interface Progress {
  /** How far the operation has come, such as `Generation 120 of 500`. */
  readonly text: string;
  /** The share of the work that is done, from 0 to 1, if that is known. */
  readonly fraction?: number;
  /** Advice on how to make the work faster, which is worth showing once if it takes long. */
  readonly hint?: string;
}

/** How an operation tells its front end what is happening while it runs. */
export interface Reporter {
  /** May be called very often. The front end decides when to show it. */
  progress?(progress: Progress): void;
  /** Something that the user should see without waiting for the result, such as the seed in use. */
  note?(message: string): void;
  /** A warning that should not wait for the result. `file` is the input that it is about. */
  warn?(message: string, file?: string): void;
}

/** What an async operation is given besides its options. */
export interface OperationContext extends Reporter {
  /** On abort, the operation saves what it has so far, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface WithWarnings {
  readonly warnings: readonly string[];
}
