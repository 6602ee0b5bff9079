// Reads the output of a program that may never end, and stops once it has the steps asked for.
import type { Readable } from 'node:stream';
import { InputError } from '../../core/errors';
import { checkTranscript, holdsWhateverFollows, MAX_TRANSCRIPT_BYTES } from '../../grading/check';
import type { CheckOptions } from '../../grading/options';
import { stepCountOf } from '../../grading/trials';

/** The output is looked at this often, which gives a short program time to end by itself. */
const LOOK_MILLISECONDS = 250;
/** A fast program is also looked at when it has printed this much, and then at each doubling. */
const FIRST_LOOK_BYTES = 2 ** 17;

export function readUntilEnough(input: Readable, options: CheckOptions): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let [length, lengthSeen] = [0, 0];
  return new Promise((resolve, reject) => {
    const finish = (result: Buffer | Error): void => {
      clearInterval(timer);
      input.destroy();
      if (result instanceof Error) reject(result);
      else resolve(result);
    };
    const look = (): void => {
      if (length === lengthSeen) return;
      lengthSeen = length;
      const bytes = Buffer.concat(chunks);
      const lines = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
      try {
        if (length > MAX_TRANSCRIPT_BYTES) finish(bytes);
        else if (isEnough(lines, options)) finish(lines);
      } catch (error) {
        finish(error as Error);
      }
      timer.refresh();
    };
    const timer = setInterval(look, LOOK_MILLISECONDS);
    input.on('error', finish).on('end', () => finish(Buffer.concat(chunks)));
    input.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      length += chunk.length;
      const nextLook = Math.min(Math.max(FIRST_LOOK_BYTES, 2 * lengthSeen), MAX_TRANSCRIPT_BYTES);
      if (length > nextLook) look();
    });
  });
}

function isEnough(lines: Buffer, options: CheckOptions): boolean {
  try {
    const verdict = checkTranscript(lines, options);
    const hasSteps = stepCountOf(verdict.trial) >= (options.steps ?? Infinity);
    return hasSteps && holdsWhateverFollows(verdict, options);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
