import { fstatSync, readSync } from 'node:fs';
import { InputError } from '../../core/errors';
import { fileError, retryWhileBusy } from '../../platform/files-reading';
import { printLine, stdout, tell } from './output';

const LONGEST_ANSWER = 1000;
const [LINE_FEED, END] = [10, -1];

const isDevice = (descriptor: number): boolean => fstatSync(descriptor).isCharacterDevice();

/** Asks until `parse` takes the answer, which may be typed or piped. */
export function ask<T>(question: string, subject: string, parse: (answer: string) => T): T {
  for (;;) {
    stdout.write(question);
    stdout.flush();
    const answer = readLine();
    // A terminal echoes the user's Enter. Otherwise the question's line is still open.
    if (answer === null || !isDevice(0) || !isDevice(1)) printLine();
    stdout.flush();
    if (answer === null) throw new InputError(`the input ended before ${subject} was given`);
    try {
      if (answer.length > LONGEST_ANSWER) throw new InputError('that answer is too long');
      return parse(answer.trim());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      tell(error.message);
    }
  }
}

/** Null at the end of the input. A byte at a time, so that nothing past the line is used up. */
function readLine(): string | null {
  const bytes: number[] = [];
  for (let byte = readByte(); byte !== LINE_FEED; byte = readByte()) {
    if (byte === END && bytes.length === 0) return null;
    if (byte === END) break;
    if (bytes.length <= LONGEST_ANSWER) bytes.push(byte);
  }
  return Buffer.from(bytes).toString();
}

function readByte(): number {
  const byte = new Uint8Array(1);
  try {
    return retryWhileBusy(() => readSync(0, byte)) === 0 ? END : byte[0];
  } catch (error) {
    throw fileError('standard input', error);
  }
}
