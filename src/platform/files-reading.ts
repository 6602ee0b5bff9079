// Reads files, pipes and standard input up to the size limit, and turns the system's errors into
// messages for the user.
import { closeSync, constants, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { getSystemErrorMap } from 'node:util';
import { throwIfCancelled } from '../core/cancel';
import { InputError } from '../core/errors';
import { LIMITS, MEGABYTE } from '../core/limits';
import { sanitiseText } from '../core/text';
import { fileTooLarge } from '../formats/encoding';

export const STANDARD_INPUT = '-';

/** How long to wait for another process to open the other end of a named pipe. */
export const PIPE_WAIT_MILLISECONDS = 1500;

const ERROR_MESSAGES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'is a folder, not a file',
  ENOTDIR: 'part of the path is not a folder',
  ENXIO: 'nothing is at the other end',
};

export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, () => homedir());
}

export const errorCode = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException).code;

/**
 * Turns an input error or a file-system error into an `InputError` that names the file. Any other
 * error is a bug, and is returned unchanged.
 */
export function fileError(name: string, error: unknown): unknown {
  if (error instanceof InputError) {
    error.message = sanitiseText(`${name}: ${error.message}`);
    return error;
  }
  const { code = '', errno } = error as NodeJS.ErrnoException;
  if (code === 'ERR_INVALID_ARG_VALUE') return fileError(name, new InputError('is not a path'));
  if (errno === undefined) return error;
  const cause = ERROR_MESSAGES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? code;
  return fileError(name, new InputError(cause));
}

/** Blocks the thread for a millisecond, between two attempts to use a pipe. */
export function sleepBriefly(): void {
  throwIfCancelled();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
}

/** Tries a read or a write again for as long as the other end of a pipe is not ready. */
export function retryWhileBusy(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') throw error;
      sleepBriefly();
    }
  }
}

export const isStandardInput = (path: string): boolean =>
  path === STANDARD_INPUT || path === '/dev/stdin';

/** The name by which messages refer to an input. */
export const sourceName = (source: string): string =>
  source === STANDARD_INPUT ? 'standard input' : source;

let standardInput: Buffer | undefined;

/** A pipe can be read only once, so its bytes are cached. */
export const readStandardInput = (): Buffer => (standardInput ??= readToEnd(0));

/** Reads a file or a pipe to its end, or until at least `wantedBytes` have been read. */
export function readBytes(path: string, wantedBytes = Infinity): Buffer {
  if (isStandardInput(path)) return (standardInput ??= readToEnd(0, wantedBytes));
  const stats = statSync(path);
  if (stats.isDirectory()) throw new InputError(ERROR_MESSAGES.EISDIR);
  if (!stats.isFile() && !stats.isFIFO()) throw new InputError('is a device, not a file');
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const deadline = Date.now() + (stats.isFIFO() ? PIPE_WAIT_MILLISECONDS : 0);
    let bytes = readToEnd(file, wantedBytes);
    for (; bytes.length === 0 && Date.now() < deadline; sleepBriefly())
      bytes = readToEnd(file, wantedBytes);
    return bytes;
  } finally {
    closeSync(file);
  }
}

function readToEnd(file: number, wantedBytes = Infinity): Buffer {
  const size = Math.min(fstatSync(file).size, wantedBytes);
  if (size > LIMITS.fileBytes) throw fileTooLarge();
  let bytes = Buffer.allocUnsafe(size + 1);
  let length = 0;
  for (;;) {
    const count = retryWhileBusy(() => readSync(file, bytes, length, bytes.length - length, null));
    length += count;
    if (count === 0 || length >= wantedBytes) return bytes.subarray(0, length);
    if (length > LIMITS.fileBytes) throw fileTooLarge();
    if (length < bytes.length) continue;
    // Untouched memory costs nothing, so a long stream gets a buffer of the full limit at once.
    const larger = Buffer.allocUnsafe(length < MEGABYTE ? MEGABYTE : LIMITS.fileBytes + 1);
    bytes.copy(larger);
    bytes = larger;
  }
}
