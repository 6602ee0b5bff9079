import { readSync } from 'node:fs';
import { isatty } from 'node:tty';
import { InputError } from '../../core/errors';
import { fileError, retryWhileBusy } from '../../platform/files-reading';
import { stdout } from '../../platform/text-output';
import { printLine, printMessage } from './output';

/** This bounds the memory that is used if a file with no line breaks is piped in. */
const MAX_ANSWER_LENGTH = 1000;
const LINE_FEED = 10;
const END_OF_INPUT = -1;

/** Repeats the question until `parse` accepts the answer, which may be typed or piped in. */
export function ask<T>(question: string, subject: string, parse: (answer: string) => T): T {
  for (;;) {
    stdout.write(question);
    stdout.flush();
    const answer = readLine();
    // A terminal echoes the user's Enter. Without one, the question's line must be ended here.
    if (answer === null || !isatty(0) || !isatty(1)) printLine();
    stdout.flush();
    if (answer === null) throw new InputError(`the input ended before ${subject} was given`);
    try {
      if (answer.length > MAX_ANSWER_LENGTH) throw new InputError('that answer is too long');
      return parse(answer.trim());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      printMessage(error.message);
    }
  }
}

/** Reads byte by byte, so that later lines stay unread. Returns null at the end of the input. */
function readLine(): string | null {
  const bytes: number[] = [];
  for (let byte = readByte(); byte !== LINE_FEED; byte = readByte()) {
    if (byte === END_OF_INPUT && bytes.length === 0) return null;
    if (byte === END_OF_INPUT) break;
    if (bytes.length <= MAX_ANSWER_LENGTH) bytes.push(byte);
  }
  return Buffer.from(bytes).toString();
}

function readByte(): number {
  const byte = new Uint8Array(1);
  try {
    return retryWhileBusy(() => readSync(0, byte)) === 0 ? END_OF_INPUT : byte[0];
  } catch (error) {
    throw fileError('standard input', error);
  }
}
