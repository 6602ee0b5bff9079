// Output to standard error would corrupt the dashboard's screen, so it is buffered and shown on
// exit.
import { readFileSync, rmSync, writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { redirectStderrToFile } from '../../../platform/files-writing';
import type { System } from '../../../platform/system';

const STDOUT = 1;
const STDERR = 2;

/** Buffers standard error from the moment it is constructed, unless the user has redirected it. */
export class HeldErrors {
  private readonly chunks: Uint8Array[] = [];
  /**
   * The temporary file that descriptor 2 now points to. If the process aborts, the error stays in
   * it.
   */
  private file?: string;
  /** The file descriptor that reaches the user's terminal. */
  private descriptor = STDERR;

  /**
   * Call this before starting any thread, which could take descriptor 2 while it is briefly closed.
   */
  constructor(system: System) {
    if (!isatty(STDERR)) return;
    this.holdStream();
    if (system.canReopenStandardError) this.holdDescriptor();
    process.on('exit', () => this.show());
  }

  /**
   * Writes the buffered output, and then `message`. The dashboard must have released the terminal
   * first.
   */
  show(message = ''): void {
    const { chunks, file } = this;
    this.file = undefined;
    if (file) chunks.push(takeFile(file));
    try {
      writeSync(this.descriptor, Buffer.concat([...chunks.splice(0), Buffer.from(message)]));
    } catch {
      // The terminal has closed, so there is nowhere to write.
    }
  }

  /** Warnings, `console.error` and the standard error of worker threads all pass through here. */
  private holdStream(): void {
    process.stderr.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      this.chunks.push(Buffer.from(chunk));
      const callback = rest.at(-1);
      if (typeof callback === 'function') process.nextTick(callback);
      return true;
    };
  }

  /** Redirects descriptor 2 to a file, because native code and `writeSync` bypass the stream. */
  private holdDescriptor(): void {
    // If there is no temporary folder, the dashboard still runs, and only the stream is buffered.
    this.file = redirectStderrToFile();
    if (this.file) this.descriptor = STDOUT;
  }
}

/** Reads a temporary file and deletes it. In a long run, the system may have deleted it first. */
function takeFile(path: string): Uint8Array {
  try {
    const bytes = readFileSync(path);
    rmSync(path);
    return bytes;
  } catch {
    return new Uint8Array();
  }
}
