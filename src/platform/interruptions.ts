// The two ways in which the outside world stops work that has nothing wrong with it.
import { constants } from 'node:os';

/** The process received a signal, such as the SIGINT that Ctrl-C sends. */
export class Interrupted extends Error {
  readonly exitStatus: number;

  constructor(signal: NodeJS.Signals) {
    super('interrupted');
    // Shells report a process that a signal ended as 128 plus the signal's number.
    this.exitStatus = 128 + constants.signals[signal];
  }
}

/** The reader of a pipe has gone, as `head` does once it has enough. This is not a failure. */
export class ClosedPipe extends Error {}
