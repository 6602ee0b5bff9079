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
const CAUSES: Record<string, string> = {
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

/** An input or file-system error as one line that names the file. Any other comes back as it is. */
export function fileError(name: string, error: unknown): unknown {
  if (error instanceof InputError) {
    error.message = sanitiseText(`${name}: ${error.message}`);
    return error;
  }
  const { code = '', errno } = error as NodeJS.ErrnoException;
  if (code === 'ERR_INVALID_ARG_VALUE') return fileError(name, new InputError('is not a path'));
  if (errno === undefined) return error;
  const cause = CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? code;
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

/** A pipe can be read only once, so its bytes are kept. */
export const readStandardInput = (): Buffer => (standardInput ??= readToEnd(0));

/** All of a file or a pipe, up to the limit; or its start, if `enough` bytes will do. */
export function readBytes(path: string, enough = Infinity): Buffer {
  if (isStandardInput(path)) return (standardInput ??= readToEnd(0, enough));
  const kind = statSync(path);
  if (kind.isDirectory()) throw new InputError(CAUSES.EISDIR);
  if (!kind.isFile() && !kind.isFIFO()) throw new InputError('is a device, not a file');
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const deadline = Date.now() + (kind.isFIFO() ? PIPE_WAIT_MILLISECONDS : 0);
    let bytes = readToEnd(file, enough);
    for (; bytes.length === 0 && Date.now() < deadline; sleepBriefly())
      bytes = readToEnd(file, enough);
    return bytes;
  } finally {
    closeSync(file);
  }
}

function readToEnd(file: number, enough = Infinity): Buffer {
  const size = Math.min(fstatSync(file).size, enough);
  if (size > LIMITS.fileBytes) throw fileTooLarge();
  let bytes = Buffer.allocUnsafe(size + 1);
  let length = 0;
  for (;;) {
    const count = retryWhileBusy(() => readSync(file, bytes, length, bytes.length - length, null));
    length += count;
    if (count === 0 || length >= enough) return bytes.subarray(0, length);
    if (length > LIMITS.fileBytes) throw fileTooLarge();
    if (length < bytes.length) continue;
    // Memory is not taken until it is written to, so a long stream gets all its room at once.
    const longer = Buffer.allocUnsafe(length < MEGABYTE ? MEGABYTE : LIMITS.fileBytes + 1);
    bytes.copy(longer);
    bytes = longer;
  }
}
