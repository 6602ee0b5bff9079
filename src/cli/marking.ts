// Marks transcripts in their order, on several threads where the class is large enough to pay.
import { InputError } from '../core/errors';
import { sanitiseText } from '../core/text';
import { checkTranscript, MAX_TRANSCRIPT_BYTES } from '../grading/check';
import type { CheckOptions } from '../grading/options';
import { type Grade, gradeOf, unreadableGrade } from '../grading/reports/grades';
import { rowsOf } from '../grading/reports/grids';
import { describeVerdict, shownGrids, verdictToJson } from '../grading/reports/report';
import type { Verdict } from '../grading/verdict';
import { expandHome, fileError, isStandardInput, readBytes } from '../platform/files-reading';
import { resultsInOrder } from '../platform/threads';
import { threadLimit } from '../runtime/threads';

export interface Marking {
  readonly options: CheckOptions;
  readonly isClass: boolean;
  readonly json?: boolean;
  readonly show?: boolean;
  readonly columns: number;
}

/** A transcript's mark, and what to print about it. */
export interface Marked {
  readonly mark: Grade;
  readonly facts?: object;
  readonly lines?: readonly string[];
}

/** With fewer, a thread takes longer to start and warm up than it saves. */
const TRANSCRIPTS_PER_THREAD = 40;

export async function* markAll(files: readonly string[], marking: Marking): AsyncGenerator<Marked> {
  const threads = Math.min(threadLimit(), Math.floor(files.length / TRANSCRIPTS_PER_THREAD));
  // What this thread has read of standard input, no other can.
  if (threads < 2 || files.some(isStandardInput)) {
    for (const file of files) yield markFile(file, marking);
    return;
  }
  const batch = { worker: 'marking', settings: marking, jobs: files, threads };
  for await (const ready of resultsInOrder<Marking, string, Marked>(batch)) yield* ready;
}

export function markFile(file: string, { options, isClass, json, show, columns }: Marking): Marked {
  const verdict = verdictOn(file, options);
  if (typeof verdict === 'string')
    return {
      mark: unreadableGrade(file, verdict),
      facts: json ? { file, error: verdict } : undefined,
    };
  const mark = gradeOf(file, verdict);
  if (json) {
    const { grids, rule } = verdict.trial.run;
    const shown = show && { grids: grids.map((grid) => rowsOf(grid, rule)) };
    return { mark, facts: { file, ...verdictToJson(verdict), ...shown } };
  }
  const lines = [
    ...(show && isClass ? [sanitiseText(file)] : []),
    ...(show ? shownGrids(verdict) : []),
    ...(isClass ? [] : describeVerdict(verdict, columns)),
  ];
  return { mark, lines };
}

/** The verdict, or why there is none. */
function verdictOn(file: string, options: CheckOptions): Verdict | string {
  try {
    return checkTranscript(readBytes(expandHome(file), MAX_TRANSCRIPT_BYTES + 1), options);
  } catch (error) {
    const named = fileError('', error);
    if (named instanceof InputError) return named.message.replace(/^: /, '');
    throw named;
  }
}
