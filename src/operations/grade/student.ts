// Grades one student: copies their files to a working copy, builds them, and runs each test case.
import { InputError } from '../../core/errors';
import { MEGABYTE } from '../../core/limits';
import { formatList } from '../../core/text';
import {
  type Assignment,
  fillPlaceholders,
  usesPlaceholder,
} from '../../grading/assignments/assignment';
import { endingOf } from '../../grading/assignments/endings';
import {
  type CaseResult,
  type Mark,
  markOfRuns,
  markWithoutRuns,
} from '../../grading/assignments/marks';
import { readOutput, readUnfinishedOutput } from '../../grading/assignments/reading';
import type { TestCase } from '../../grading/assignments/test-cases';
import type { StateGrid } from '../../grading/grid';
import { shellQuote } from '../../grading/submissions/languages';
import { hasMainName, type Program } from '../../grading/submissions/programs';
import type { Isolation } from '../../platform/sandbox/isolation';
import { WorkingCopy } from '../../platform/sandbox/working-copy';
import { carryOutPlan, missingCommandIn, planBuild, tryBuilds } from './build';
import type { SubmittedFile } from './submissions';

export interface Grader {
  readonly assignment: Assignment;
  readonly testCases: readonly TestCase[];
  readonly isolation: Isolation;
  readonly signal: AbortSignal;
}

const MEMORY_BYTES = 512 * MEGABYTE;
/** The limit on output grows with a large assignment, allowing for a colour code on every cell. */
const [MIN_OUTPUT_BYTES, OUTPUT_BYTES_PER_CELL] = [MEGABYTE, 32];
/** In a folder with more programs than this, the less likely ones are not tried. */
const MAX_PROGRAMS = 4;

interface Attempt {
  readonly program: Program;
  readonly mark: Mark;
  readonly printsSteps: boolean;
}

export async function gradeStudent(files: readonly SubmittedFile[], grader: Grader): Promise<Mark> {
  const { assignment, isolation, signal } = grader;
  const nothingFound = markWithoutRuns(
    'review',
    'No program was found in C, C++, Java, Python or JavaScript, and no Makefile made one.',
  );
  if (files.length === 0) return nothingFound;
  const copy = new WorkingCopy(isolation);
  try {
    copy.fill(files);
    const built = await carryOutPlan(planBuild(files, assignment), copy, assignment, signal);
    if ('status' in built) return built;
    const attempts: Attempt[] = [];
    for (const program of built.slice(0, MAX_PROGRAMS))
      attempts.push(await tryProgram(program, copy, grader));
    if (built.length > attempts.length && !attempts.some(({ printsSteps }) => printsSteps)) {
      const remark = `None of the ${MAX_PROGRAMS} programs that were tried, out of ${built.length}, prints generations.`;
      return markWithoutRuns('review', remark);
    }
    return attempts.length > 0 ? chooseMark(attempts) : nothingFound;
  } finally {
    copy.remove();
  }
}

/**
 * Of several programs, the submission is the one that prints generations or, failing that, the one
 * whose name says so. If that leaves some with different marks, a person must choose.
 */
function chooseMark(attempts: readonly Attempt[]): Mark {
  const [{ program, mark }, ...rivals] =
    [
      attempts.filter(({ printsSteps }) => printsSteps),
      attempts.filter((attempt) => hasMainName(attempt.program.name)),
    ].find(({ length }) => length > 0) ?? attempts;
  const outcomeOf = ({ status, earned }: Mark): string => JSON.stringify([status, earned]);
  if (rivals.every((rival) => outcomeOf(rival.mark) === outcomeOf(mark)))
    return { ...mark, details: [`Program: ${program.name}`, ...mark.details] };
  const choices = attempts.map((one) => `${one.program.name} (${one.mark.status})`);
  const remark = `It is not clear which program to mark: ${formatList(choices, 'or')}.`;
  return markWithoutRuns('review', remark);
}

async function tryProgram(program: Program, copy: WorkingCopy, grader: Grader): Promise<Attempt> {
  const { assignment, testCases, signal } = grader;
  const failure = await tryBuilds(program.builds, copy, assignment, signal);
  if (failure) return { program, mark: failure, printsSteps: false };
  const results: CaseResult[] = [];
  for (const testCase of testCases) {
    // After a timeout with no step to show, more cases for the same part would only take time.
    const isLost = ({ testCase: { decides }, ending, reading }: CaseResult): boolean =>
      decides === testCase.decides && ending.kind === 'timeout' && reading.steps === 0;
    if (!results.some(isLost)) results.push(await runCase(program, testCase, copy, grader));
  }
  const printsSteps = results.some(({ reading }) => reading.steps > 0);
  return { program, mark: markOfRuns(results, assignment), printsSteps };
}

async function runCase(
  program: Program,
  testCase: TestCase,
  copy: WorkingCopy,
  { assignment, signal }: Grader,
): Promise<CaseResult> {
  const { steps, seconds, run } = assignment;
  const { width = 0, height = 0 } = testCase.size ?? {};
  const grid = testCase.start ? gridText(testCase.start, assignment) : '';
  const values = { grid, file: copy.dataFile, rows: height, columns: width, steps };
  // Input that is not empty ends with a newline, as it would if it were typed.
  const input = fillPlaceholders(assignment.input, (name) => `${values[name]}`).replace(
    /(?<=[^\n])$/,
    '\n',
  );
  const file = usesPlaceholder(assignment, 'file') ? `${grid}\n` : undefined;
  const shellWord = (text: string): string => (/^[\w./-]+$/.test(text) ? text : shellQuote(text));
  const result = await copy.run({
    script: run ? fillPlaceholders(run, (name) => shellWord(`${values[name]}`)) : program.run,
    input,
    data: file,
    seconds,
    memoryBytes: MEMORY_BYTES,
    outputBytes: Math.max(MIN_OUTPUT_BYTES, OUTPUT_BYTES_PER_CELL * width * height * (steps + 1)),
    signal,
    hasEnough(output) {
      // A grid that is half printed can look like a wrong one, so a wrong step is not yet enough.
      const reading = readUnfinishedOutput(output, testCase, assignment);
      const isRight = reading.isInsideRight && reading.isRingRight;
      return reading.steps > steps || (reading.steps === steps && isRight);
    },
  });
  // A shell exits with 127 when it cannot find a command.
  const missing = result.status === 127 && missingCommandIn(result.stderr);
  if (missing && run?.includes(missing))
    throw new InputError(`the assignment's run needs ${missing}, which is not installed`);
  const read = result.stoppedBy ? readUnfinishedOutput : readOutput;
  const reading = read(result.stdout, testCase, assignment);
  const ending = endingOf(result, reading, testCase, assignment);
  return { testCase, input, file, result, reading, ending };
}

function gridText({ width, height, states }: StateGrid, { symbols }: Assignment): string {
  const rowAt = (y: number): string =>
    Array.from(states.subarray(y * width, (y + 1) * width), (state) => symbols[state]).join('');
  return Array.from({ length: height }, (_, y) => rowAt(y)).join('\n');
}
