// The grade operation, which builds and runs every student's program on an assignment's test cases,
// and writes the marks and a page of feedback for each student.
import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { InputError, withErrorContext } from '../../core/errors';
import { formatList, sanitiseText } from '../../core/text';
import { runToCompletion } from '../../core/work';
import type { Assignment } from '../../grading/assignments/assignment';
import {
  feedbackOf,
  MARK_REPORTS,
  marksCsv,
  type StudentMark,
} from '../../grading/assignments/mark-reports';
import { markWithoutRuns } from '../../grading/assignments/marks';
import { testCasesOf } from '../../grading/assignments/test-cases';
import { expandHome, fileError } from '../../platform/files-reading';
import { checkOutputs, writeAtomically } from '../../platform/files-writing';
import { Isolation } from '../../platform/sandbox/isolation';
import { shippedPath } from '../../runtime/package-root';
import { threadLimit } from '../../runtime/threads';
import type { OperationContext } from '../operation';
import { fileOption, flagOption, type OptionValues, withDefault } from '../options';
import { THREAD_OPTIONS } from '../thread-options';
import { loadAssignment } from './assignments';
import { checkTools, planBuild } from './build';
import { gradeStudent } from './student';
import { listSubmissions, readSubmission, type SubmittedFile } from './submissions';

export const GRADE_OPTIONS = {
  out: withDefault(
    fileOption('The folder for marks.csv and feedback; grades unless set'),
    'grades',
  ),
  one: flagOption("The folder holds one student's files, not a class"),
  report: fileOption("Also write a .csv, a JUnit .xml or Gradescope's .json"),
  noSandbox: flagOption('Run the programs without bubblewrap, with access to your files'),
  threads: {
    ...THREAD_OPTIONS.threads,
    help: 'How many programs run at once; one for each core unless set',
  },
  json: flagOption('Answer in a line of JSON for each student'),
};

export async function gradeClass(
  assignmentName: string,
  folder: string,
  options: OptionValues<typeof GRADE_OPTIONS>,
  context: OperationContext,
): Promise<{ assignment: Assignment; marks: StudentMark[] }> {
  const { out, one, report, noSandbox, threads = threadLimit() } = options;
  const assignment = loadAssignment(assignmentName);
  const formatReport = report && MARK_REPORTS[extname(report).toLowerCase()];
  if (report && !formatReport)
    throw new InputError(`--report: name a ${formatList(Object.keys(MARK_REPORTS), 'or')} file`);
  const [marksFile, feedbackFolder] = [join(out, 'marks.csv'), join(out, 'feedback')];
  const absolute = (path: string): string => resolve(expandHome(path));
  // Outputs are left out of the submissions. The report counts as one only with `--one`, where it is
  // often written into the student's folder. Otherwise a student's file of that name must not be replaced.
  const outputs = [out, marksFile, feedbackFolder, ...(one && report ? [report] : [])].map(
    absolute,
  );
  const submissions = listSubmissions(folder, { one, outputs }, context);
  // Lifeboard itself is hidden too, since a program could ask it for the answers.
  const privatePaths = [folder, out, dirname(assignmentName), shippedPath()].map(absolute);
  const isolation = new Isolation(!noSandbox, privatePaths);

  const students = submissions.map((submission) => {
    const { student } = submission;
    const files = filesOrProblem(() => readSubmission(submission, outputs));
    if (Array.isArray(files))
      withErrorContext(student, () =>
        checkTools(planBuild(files, assignment), assignment, isolation),
      );
    return { student, files };
  });
  const feedbackFile = (student: string): string => join(feedbackFolder, `${student}.txt`);
  makeFolder(feedbackFolder);
  const inputs = students.flatMap(({ files }) => (Array.isArray(files) ? files : []));
  checkOutputs({ 'marks.csv': marksFile, '--report': report }, [
    assignmentName,
    assignment.rule.file,
    ...inputs.map(({ source }) => source),
  ]);
  for (const { student } of students) checkOutputs({ feedback: feedbackFile(student) });

  const testCases = testCasesOf(assignment);
  const marks = await mapConcurrently(
    students,
    threads,
    context,
    async ({ student, files }, signal) => ({
      student,
      ...(Array.isArray(files)
        ? await gradeStudent(files, { assignment, testCases, isolation, signal })
        : markWithoutRuns('review', files)),
    }),
  );

  // Feedback shows right answers, so none of it is written until every program has ended.
  for (const mark of marks) writeLines(feedbackFile(mark.student), feedbackOf(mark, assignment));
  const rows = marksCsv(marks, assignment);
  keepOldMarks(absolute(marksFile), rows, context);
  writeLines(marksFile, rows);
  if (report && formatReport) writeLines(report, formatReport(marks, assignment));
  return { assignment, marks };
}

/** One submission that cannot be read must not stop the class, so its error becomes a remark. */
function filesOrProblem(read: () => SubmittedFile[]): SubmittedFile[] | string {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return sanitiseText(`${error.message}.`);
    throw error;
  }
}

/** Grades a few students at a time. After a failure it stops the rest, and waits for their clean-up. */
async function mapConcurrently<Item, Result>(
  items: readonly Item[],
  concurrency: number,
  context: OperationContext,
  work: (item: Item, signal: AbortSignal) => Promise<Result>,
): Promise<Result[]> {
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, context.signal ?? failure.signal]);
  const results: Result[] = [];
  const queue = items.entries();
  let done = 0;
  const showProgress = (): void =>
    context.progress?.({
      text: `Graded ${done} of ${items.length}`,
      fraction: done / items.length,
    });
  const takeItems = async (): Promise<void> => {
    for (const [index, item] of queue) {
      signal.throwIfAborted();
      results[index] = await work(item, signal);
      done++;
    }
  };
  const timer = setInterval(showProgress, 200);
  await Promise.all(
    Array.from({ length: concurrency }, () => takeItems().catch((error) => failure.abort(error))),
  );
  clearInterval(timer);
  signal.throwIfAborted();
  return results;
}

/** The teacher may have typed marks into the old file, such as those of the students in review. */
function keepOldMarks(path: string, rows: readonly string[], context: OperationContext): void {
  if (!existsSync(path) || readFileSync(path, 'utf8') === `${rows.join('\n')}\n`) return;
  const copyAt = (number: number): string => join(dirname(path), `marks-old-${number}.csv`);
  let number = 1;
  while (existsSync(copyAt(number))) number++;
  copyFileSync(path, copyAt(number));
  context.note?.(`the earlier marks.csv is kept as marks-old-${number}.csv`);
}

function makeFolder(path: string): void {
  try {
    mkdirSync(expandHome(path), { recursive: true });
  } catch (error) {
    throw fileError(path, error);
  }
}

function writeLines(path: string, lines: readonly string[]): void {
  runToCompletion(writeAtomically(path, [`${lines.join('\n')}\n`]));
}
