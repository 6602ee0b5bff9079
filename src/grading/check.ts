// Checks a transcript: the text printed by someone's own Life program, in any layout.
//
// 1. Find grids: list the ways to read the text as grids, fewest guesses first (transcripts/).
// 2. Relate them: say whether each grid is a step, a repeat or a fresh start (relate.ts).
// 3. Judge: give the verdict that there is evidence for, or none (judge.ts).
// 4. Diagnose: find the wrong step, and a known mistake that reproduces the output (diagnose.ts).
//
// The numbers that these stages depend on are in core/check-constants.ts.
import { CHECK } from '../core/check-constants';
import { InputError } from '../core/errors';
import { formatCount, formatThousands } from '../core/numbers';
import { decodeFile } from '../formats/encoding';
import { judge } from './judge';
import type { CheckOptions } from './options';
import { whyUnreadable } from './reports/unreadable';
import { failureIn } from './transcripts/failures';
import { interpretationsOf } from './transcripts/interpretations';
import { stepCountOf } from './trials';
import type { Verdict } from './verdict';

export const MAX_TRANSCRIPT_BYTES = CHECK.transcriptBytes;

/** Throws an `InputError` that says why, if there is evidence for neither `right` nor `wrong`. */
export function checkTranscript(bytes: Uint8Array, options: CheckOptions = {}): Verdict {
  const { text, cutAfter } = decodeAndTruncate(bytes);
  const { interpretations, obstacle } = interpretationsOf(text, options);
  const { verdict, trials } = judge(interpretations, options);
  const failure = verdict?.fault === null ? undefined : failureIn(text);
  if (failure && (!verdict || !failure.hasRun))
    throw new InputError(`has no grids to check, but ${failure.description}; mend that first`);
  if (!verdict) throw whyUnreadable(text, trials, options, obstacle);
  if (cutAfter && !holdsWhateverFollows(verdict, options)) {
    const steps = stepCountOf(verdict.trial) - 1;
    throw new InputError(
      `is longer than can be checked: no fault is in the ${formatCount(steps, 'step')} of its first ${formatThousands(cutAfter)} lines; give --steps ${steps} or fewer to judge those alone`,
    );
  }
  return failure && verdict.fault
    ? { ...verdict, fault: { ...verdict.fault, failure: failure.description } }
    : verdict;
}

/**
 * Tests whether the verdict on the beginning of an output would stand without the rest: either all
 * the steps that were asked for are right, or one that is not the last to be read is wrong.
 */
export function holdsWhateverFollows({ trial, fault }: Verdict, { steps }: CheckOptions): boolean {
  return fault
    ? generationsBeforeLast(trial) >= fault.step
    : stepCountOf(trial) >= (steps ?? Infinity);
}

const generationsBeforeLast = (trial: Verdict['trial']): number =>
  stepCountOf(trial) - (trial.run.spans?.at(-1) ?? 1);

/** Decodes the transcript. If it is too long, it is cut after a number of whole lines. */
function decodeAndTruncate(bytes: Uint8Array): { text: string; cutAfter?: number } {
  const whole = decodeFile(bytes);
  let end = 0;
  let lines = 0;
  for (; lines < CHECK.transcriptLines; lines++) {
    const next = whole.indexOf('\n', end) + 1;
    if (next === 0 || next > MAX_TRANSCRIPT_BYTES) break;
    end = next;
  }
  const isCut =
    Math.max(bytes.length, whole.length) > MAX_TRANSCRIPT_BYTES ||
    (lines === CHECK.transcriptLines && end < whole.length);
  return isCut ? { text: whole.toString('utf8', 0, end), cutAfter: lines } : { text: `${whole}` };
}
