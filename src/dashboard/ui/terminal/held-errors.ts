// Text on standard error would scroll the dashboard's screen, so it is held and shown on exit.
import { closeSync, openSync, readFileSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isatty } from 'node:tty';
import type { System } from '../../../platform/system';

const [STDOUT, STDERR] = [1, 2];

/** Holds standard error from its construction on, unless the user has redirected it. */
export class HeldErrors {
  private readonly chunks: Uint8Array[] = [];
  /** The file that descriptor 2 now leads to. It outlives an abort, and then says what went wrong. */
  private file?: string;
  /** Where messages for the user go. */
  private descriptor = STDERR;

  /** No other thread may be running yet: it could take descriptor 2 while that is closed. */
  constructor(system: System) {
    if (!isatty(STDERR)) return;
    this.holdStream();
    if (system.canReopenStandardError) this.holdDescriptor();
    process.on('exit', () => this.show());
  }

  /** Writes what has been held so far, and then `message`. The dashboard must have left the screen. */
  show(message = ''): void {
    const { chunks, file } = this;
    this.file = undefined;
    if (file) chunks.push(takeFile(file));
    try {
      writeSync(this.descriptor, Buffer.concat([...chunks.splice(0), Buffer.from(message)]));
    } catch {
      // There is no terminal left to tell.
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

  /** Native code and `writeSync` bypass the stream. */
  private holdDescriptor(): void {
    const file = join(tmpdir(), `lifeboard-${process.pid}-${Date.now()}.stderr`);
    try {
      writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
    } catch {
      // The dashboard runs without a temporary folder too, and then holds only the stream.
      return;
    }
    // Node has no dup2, but a file that is opened gets the lowest free descriptor.
    closeSync(STDERR);
    openSync(file, 'a');
    this.file = file;
    this.descriptor = STDOUT;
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
