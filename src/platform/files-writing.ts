// Every file that Lifeboard writes goes through this module. An operation calls `checkOutputs`
// before its work starts, and then writes through `OutputFile` or `writeAtomically`.
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../core/errors';
import type { Work } from '../core/work';
import {
  errorCode,
  expandHome,
  fileError,
  isStandardInput,
  PIPE_WAIT_MILLISECONDS,
  retryWhileBusy,
  sleepBriefly,
} from './files-reading';
import { Interrupted } from './interruptions';

type Chunk = string | Uint8Array;

const STANDARD_DESCRIPTORS = new Map([
  ['-', 1],
  ['/dev/stdout', 1],
  ['/dev/fd/1', 1],
  ['/dev/stderr', 2],
  ['/dev/fd/2', 2],
]);

export const isStandardOutput = (path: string): boolean => STANDARD_DESCRIPTORS.get(path) === 1;

/** The name by which messages refer to an output. */
export const outputName = (path: string): string => (path === '-' ? 'standard output' : path);

/**
 * Refuses an output that cannot be written, or that is the same file as an input or another output.
 * `outputs` maps the name that an error should use, such as `--csv`, to the path that was given.
 */
export function checkOutputs(
  outputs: Readonly<Record<string, string | undefined>>,
  inputs: readonly (string | undefined)[] = [],
): void {
  const taken = inputs.map((path) => path && fileIdentity(path));
  for (const [name, path] of Object.entries(outputs)) {
    if (path === undefined || STANDARD_DESCRIPTORS.has(path)) continue;
    withFileName(path, () => checkWritable(expandHome(path)));
    const identity = fileIdentity(path);
    if (identity && taken.includes(identity))
      throw new InputError(`${name} needs a file of its own, not ${path}`);
    taken.push(identity);
  }
}

/**
 * A key that is equal for all the names of one file, including links and a redirected standard
 * input. Devices, pipes and paths that cannot be reached have none, since they hold nothing to lose.
 */
export function fileIdentity(path: string): string | undefined {
  try {
    const stats = isStandardInput(path)
      ? fstatSync(0, { bigint: true })
      : statSync(expandHome(path), { bigint: true, throwIfNoEntry: false });
    if (stats) return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
    const future = followLinks(expandHome(path));
    return join(realpathSync(dirname(future)), basename(future));
  } catch {
    return undefined;
  }
}

/**
 * A file that is being written. The bytes go to a temporary file, which replaces the old file only
 * on `commit`, so a failure leaves the old one as it was. A link stays a link, and a file keeps its
 * permissions. A device or a pipe cannot be replaced, and is written to directly.
 */
export class OutputFile {
  isCommitted = false;
  private descriptor: number | undefined;
  private temporary: { readonly path: string; readonly target: string } | undefined;

  /** `inPlace` skips the temporary file, for a log that the user watches as it grows. */
  constructor(
    readonly path: string,
    { inPlace = false } = {},
  ) {
    try {
      withFileName(path, () => this.open(expandHome(path), inPlace));
    } catch (error) {
      this.discard();
      throw error;
    }
  }

  /** Returns false if the file is a pipe whose reader has gone, as `head` does once it has enough. */
  write(chunk: Chunk): boolean {
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    try {
      for (let sent = 0; sent < bytes.length;)
        sent += retryWhileBusy(() => writeSync(this.descriptor as number, bytes, sent));
      return true;
    } catch (error) {
      if (errorCode(error) === 'EPIPE') return false;
      // A write can find that the terminal has gone before the hang-up signal arrives.
      if (errorCode(error) === 'EIO' && fstatSync(this.descriptor as number).isCharacterDevice())
        throw new Interrupted('SIGHUP');
      throw fileError(outputName(this.path), error);
    }
  }

  isRegularFile(): boolean {
    return fstatSync(this.descriptor as number).isFile();
  }

  commit(): void {
    try {
      withFileName(this.path, () => {
        if (!this.temporary) return;
        fsyncSync(this.descriptor as number);
        this.close();
        replaceFile(this.temporary.path, this.temporary.target);
      });
      this.isCommitted = true;
    } finally {
      this.discard();
    }
  }

  /** Gives up on the new file. It is safe to call after `commit`, so it suits a `finally` block. */
  discard(): void {
    this.close();
    if (this.temporary) rmSync(this.temporary.path, { force: true });
    this.temporary = undefined;
  }

  private open(path: string, inPlace: boolean): void {
    this.descriptor = STANDARD_DESCRIPTORS.get(path);
    if (this.descriptor) return;
    checkWritable(path);
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) this.descriptor = openPipeOrDevice(path);
    else if (inPlace) this.descriptor = openSync(path, 'w');
    else this.openTemporary(followLinks(path), old?.mode);
  }

  private openTemporary(target: string, mode?: number): void {
    const isBesideTarget = isWritable(dirname(target));
    const name = `.lifeboard-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
    const path = join(isBesideTarget ? dirname(target) : tmpdir(), name);
    // In the system's shared folder, nobody else may read the contents.
    this.descriptor = openSync(path, 'wx', isBesideTarget ? mode : 0o600);
    this.temporary = { path, target };
    if (isBesideTarget && mode !== undefined) fchmodSync(this.descriptor, mode);
  }

  private close(): void {
    if (this.descriptor !== undefined && this.descriptor > 2) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}

/** Writes a whole file, pausing after each chunk. If it fails or is cancelled, the old file stays. */
export function* writeAtomically(path: string, chunks: Iterable<Chunk>): Work {
  const file = new OutputFile(path);
  try {
    for (const chunk of chunks) {
      if (!file.write(chunk)) return;
      yield;
    }
    file.commit();
  } finally {
    file.discard();
  }
}

/**
 * Sends descriptor 2 to a new private file in the temporary folder, and returns the file's path, or
 * undefined if it cannot be created. No other thread may be running, as it could take descriptor 2.
 */
export function redirectStderrToFile(): string | undefined {
  const path = join(tmpdir(), `lifeboard-${process.pid}-${Date.now()}.stderr`);
  try {
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
  } catch {
    return undefined;
  }
  // Node has no dup2, but a file that is opened gets the lowest free descriptor.
  closeSync(2);
  openSync(path, 'a');
  return path;
}

function withFileName(path: string, action: () => void): void {
  if (path === '') throw new InputError('the file needs a name');
  try {
    action();
  } catch (error) {
    throw fileError(path, error);
  }
}

/** An old file must itself be writable, because renaming over it would bypass its protection. */
function checkWritable(path: string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory()) throw new InputError('is a folder, not a file');
  accessSync(old ? path : dirname(followLinks(path)), constants.W_OK);
}

/** A blocking open could not be cancelled, so this polls for a short time for the pipe's reader. */
function openPipeOrDevice(path: string): number {
  for (const deadline = Date.now() + PIPE_WAIT_MILLISECONDS; ; sleepBriefly()) {
    try {
      return openSync(path, constants.O_WRONLY | constants.O_NONBLOCK);
    } catch (error) {
      if (errorCode(error) !== 'ENXIO' || Date.now() > deadline) throw error;
    }
  }
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Unlike `realpath`, this also follows a link to a file that does not exist yet. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/**
 * A writable file cannot be renamed over if its folder is read-only or sticky, or if it is a mount
 * point. Then the finished contents are copied into it.
 */
function replaceFile(source: string, target: string): void {
  try {
    renameSync(source, target);
  } catch (error) {
    if (!['EACCES', 'EPERM', 'EXDEV', 'EBUSY', 'EROFS'].includes(errorCode(error) ?? ''))
      throw error;
    writeFileSync(target, readFileSync(source));
  }
}
