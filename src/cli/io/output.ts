// Results go to standard output. Notes, warnings, errors and progress go to standard error.
import { sanitiseText } from '../../core/text';
import { isStandardOutput, OutputFile } from '../../platform/files-writing';
import { stdout, TextOutput } from '../../platform/text-output';

export const STATUS_BAD_INPUT = 2;

const stderr = new OutputFile('/dev/stderr');

export const printLine = (line = ''): void => stdout.write(`${line}\n`);

/** `JSON.stringify` leaves C1 controls and bidirectional overrides as they are, and a terminal would obey them. */
export function printJson(value: object): void {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  printLine(JSON.stringify(value).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escape));
}

/**
 * A command normally ends as soon as the reader of its output has gone, as in `lifeboard … | head`.
 * After this call it goes on for as long as any of `paths` can still be written.
 */
export function finishFilesIfPipeCloses(paths: readonly (string | undefined)[]): void {
  const remaining = new Set(paths.filter((path) => path && !isStandardOutput(path)));
  TextOutput.continuesWithout = (closed): boolean => {
    remaining.delete(closed);
    return remaining.size > 0;
  };
}

export const stderrIsTerminal = (): boolean => process.stderr.isTTY === true;

export function writeToStderr(text: string): void {
  try {
    stderr.write(text);
  } catch {
    // A failure to write a message is no reason to stop, and there is nowhere left to report it.
  }
}

/** Prints a note, a warning or an error as one line on standard error. */
export function printMessage(message: string): void {
  writeToStderr(`lifeboard: ${sanitiseText(message)}\n`);
}
