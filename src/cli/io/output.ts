// Writes block until the reader has taken them, so a slow reader never makes output pile up.
import { closeSync, fstatSync, openSync, writeSync } from 'node:fs';
import { sanitiseText } from '../../core/text';
import { errorCode, expandHome, fileError, retryWhileBusy } from '../../platform/files-reading';
import { Interrupted } from './signals';

/** The reader of a pipe has gone, as `head` does once it has enough. That is no error. */
export class ClosedPipe extends Error {}

const BATCH = 2 ** 15;

/** Gathers small pieces of text into large writes. */
export class Output {
  private pending = '';

  constructor(
    private readonly descriptor: number,
    private readonly name: string,
  ) {}

  write(text: string): void {
    this.pending += text;
    if (this.pending.length >= BATCH) this.flush();
  }

  isFile(): boolean {
    return fstatSync(this.descriptor).isFile();
  }

  flush(): void {
    const bytes = Buffer.from(this.pending);
    this.pending = '';
    try {
      for (let sent = 0; sent < bytes.length;) {
        sent += retryWhileBusy(() => writeSync(this.descriptor, bytes, sent));
      }
    } catch (error) {
      const code = errorCode(error);
      if (code === 'EPIPE' || code === 'ECONNRESET') throw new ClosedPipe();
      // A write can find the terminal gone before its signal is heard.
      if (code === 'EIO' && fstatSync(this.descriptor).isCharacterDevice())
        throw new Interrupted('SIGHUP');
      throw fileError(this.name, error);
    }
  }

  /** The standard streams stay open. */
  close(): void {
    this.flush();
    if (this.descriptor > 2) closeSync(this.descriptor);
  }
}

/** Results. `main` flushes it when a command ends. */
export const stdout = new Output(1, 'standard output');
const stderr = new Output(2, 'standard error');

/** A file that is emptied and then written as the work goes, or for `-` standard output. */
export function openOutput(path: string): Output {
  if (path === '-' || path === '/dev/stdout') return stdout;
  try {
    return new Output(openSync(expandHome(path), 'w'), path);
  } catch (error) {
    throw fileError(path, error);
  }
}

export const printLine = (line = ''): void => stdout.write(`${line}\n`);

/** JSON leaves C1 controls and bidi marks as they are, and a terminal would obey them. */
export function printJson(value: object): void {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  printLine(JSON.stringify(value).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escaped));
}

/** Opening process.stderr loads Node's network modules, which a pipe or a file can be spared. */
export const asideIsTerminal = (): boolean =>
  fstatSync(2).isCharacterDevice() && process.stderr.isTTY;

/** Writes to standard error. Nobody listening there is no reason to stop. */
export function showAside(text: string): void {
  try {
    stderr.write(text);
    stderr.flush();
  } catch {
    // There is nowhere left to report it.
  }
}

/** One line on standard error: a warning, a note or an error. */
export function tell(message: string): void {
  showAside(`lifeboard: ${sanitiseText(message)}\n`);
}
