// Checks one transcript, which is the text that a student's program printed. This may run on a worker
// thread, so the result is plain data that already holds whatever will be shown.
import { InputError } from '../../core/errors';
import { sanitiseText } from '../../core/text';
import { checkTranscript, MAX_TRANSCRIPT_BYTES } from '../../grading/check';
import type { CheckOptions } from '../../grading/options';
import { type Grade, gradeOf, unreadableGrade } from '../../grading/reports/grades';
import { rowsOf } from '../../grading/reports/grids';
import { describeVerdict, shownGrids, verdictToJson } from '../../grading/reports/report';
import type { Verdict } from '../../grading/verdict';
import { expandHome, fileError, readBytes } from '../../platform/files-reading';

export interface CheckSettings {
  readonly grading: CheckOptions;
  /** A class's transcripts are summed up in a table, and are not described one by one. */
  readonly isClass: boolean;
  readonly json: boolean;
  /** Include the grids as they were read. */
  readonly show: boolean;
  /** The width of the screen that the description is for. */
  readonly columns?: number;
}

export interface CheckResult {
  readonly grade: Grade;
  /** Set if the settings ask for JSON. Otherwise `lines` holds the text to show. */
  readonly json?: object;
  readonly lines?: readonly string[];
}

/** Without a screen, there is room for three 20x20 grids side by side. */
const DEFAULT_COLUMNS = 132;

/** One byte more than the limit is read, so that the checker can tell that it was exceeded. */
export const readTranscript = (file: string): Buffer =>
  readBytes(expandHome(file), MAX_TRANSCRIPT_BYTES + 1);

/** Reads the file, unless its `contents` are given. An unreadable transcript gets a grade too. */
export function checkOne(
  file: string,
  { grading, isClass, json, show, columns = DEFAULT_COLUMNS }: CheckSettings,
  contents?: Uint8Array,
): CheckResult {
  let verdict: Verdict;
  try {
    verdict = checkTranscript(contents ?? readTranscript(file), grading);
  } catch (thrown) {
    const cause = describeError(thrown);
    return { grade: unreadableGrade(file, cause), json: json ? { file, error: cause } : undefined };
  }
  const grade = gradeOf(file, verdict);
  if (json) {
    const { grids, rule } = verdict.trial.run;
    const shown = show && { grids: grids.map((grid) => rowsOf(grid, rule)) };
    return { grade, json: { file, ...verdictToJson(verdict), ...shown } };
  }
  const lines = [
    ...(show && isClass ? [sanitiseText(file)] : []),
    ...(show ? shownGrids(verdict) : []),
    ...(isClass ? [] : describeVerdict(verdict, columns)),
  ];
  return { grade, lines };
}

/** The message of an input or file error, without a file name. Any other error is thrown again. */
function describeError(thrown: unknown): string {
  const error = fileError('', thrown);
  if (error instanceof InputError) return error.message.replace(/^: /, '');
  throw error;
}
