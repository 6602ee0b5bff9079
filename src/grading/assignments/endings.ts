// Says how a run ended: normally, in a crash, in a timeout, or in a way that needs a person to look.
// It weighs the exit status and the error messages against what the program managed to print.
// A `Reading` is what was found in that output (see reading.ts).
import { constants } from 'node:os';
import { formatCount } from '../../core/numbers';
import type { RunResult } from '../../platform/sandbox/supervise';
import type { Assignment } from './assignment';
import type { Reading } from './reading';
import type { TestCase } from './test-cases';

export interface Ending {
  readonly kind: 'normal' | 'crash' | 'timeout' | 'review';
  /** A sentence for the student. */
  readonly explanation?: string;
}

const CRASH_SIGNALS = {
  SIGSEGV: 'a segmentation fault',
  SIGABRT: 'an abort',
  SIGFPE: 'an arithmetic error, such as a division by zero',
  SIGBUS: 'a bus error',
  SIGILL: 'an illegal instruction',
  SIGKILL: 'the signal SIGKILL',
  SIGXFSZ: 'a file that passed the limit on size',
};
/** Lines that Java prints at every start, and that `system("cls")` or `system("pause")` causes. */
const HARMLESS_LINE =
  /^(Picked up JAVA_TOOL_OPTIONS|sh: .*\b(cls|pause|color): .*not found).*\n/gim;
/** How Python, Java and Node report an uncaught exception. In C++ it ends the program with a signal. */
const UNCAUGHT_EXCEPTION = /Traceback \(most recent|Exception in thread|^Node\.js v\d|^\s+at /m;
const END_OF_INPUT = /^EOFError|NoSuchElementException.*\n\s*at .*Scanner/m;
/** The program needs a library, a screen or a terminal that the student's own computer may well have. */
const MISSING_FACILITY =
  /^ModuleNotFoundError|Cannot find (module|package) '[^./]|HeadlessException|no display name|Error opening terminal|^_curses\.error|^termios\.error|std(in|out)\.\w+ is not a function|ASan runtime|AddressSanitizer failed to allocate/m;

export const errorTextOf = ({ stderr }: RunResult): string => stderr.replace(HARMLESS_LINE, '');

export function endingOf(
  result: RunResult,
  reading: Reading,
  testCase: TestCase,
  assignment: Assignment,
): Ending {
  const failure = failureOf(result, reading, assignment);
  // After a crash or a timeout, unreadable output matters only if it could hold the whole answer.
  if (reading.doubt && (!failure || couldHoldAnswer(result.stdout, testCase, assignment))) {
    // `doubt` is a sentence that may end with advice on the options of `check`. That advice is
    // removed, because `grade` has no such options.
    const cause = reading.doubt.replace(/;[^;]*--[a-z].*/, '');
    return { kind: 'review', explanation: `The output could not be judged (${cause}).` };
  }
  return failure ?? { kind: 'normal' };
}

function failureOf(
  result: RunResult,
  { hasAllSteps }: Reading,
  { seconds }: Assignment,
): Ending | undefined {
  const { stoppedBy, status } = result;
  if (stoppedBy === 'memory')
    return { kind: 'crash', explanation: 'The program was stopped for using too much memory.' };
  if (stoppedBy) {
    const limit = stoppedBy === 'output' ? 'the limit on output' : formatCount(seconds, 'second');
    const explanation = `The program was stopped at ${limit}, before it had printed every generation.`;
    return hasAllSteps ? undefined : { kind: 'timeout', explanation };
  }
  if (status === 0) return undefined;

  const errors = errorTextOf(result);
  if (END_OF_INPUT.test(errors)) {
    // If every step was printed, the program was only waiting at a "Press Enter to quit". If not, a
    // right program may have stopped at a menu of its own, so a person must look.
    const explanation = 'The program asked for more input than the assignment gives.';
    return hasAllSteps ? undefined : { kind: 'review', explanation };
  }
  if (MISSING_FACILITY.test(errors))
    return { kind: 'review', explanation: 'The program needs something that it was not given.' };
  // A shell reports death by a signal as 128 plus the number of the signal.
  const [, cause] =
    Object.entries(CRASH_SIGNALS).find(
      ([name]) => status === 128 + constants.signals[name as NodeJS.Signals],
    ) ?? [];
  // A program that finishes its work with no exception has not crashed, whatever its `main` returns.
  if (!cause && hasAllSteps && !UNCAUGHT_EXCEPTION.test(errors)) return undefined;
  const explanation = `The program crashed with ${cause ?? `exit status ${status}`}.`;
  return { kind: 'crash', explanation };
}

/** The fewest rows that a grid is assumed to have, when the program chooses its own size. */
const MIN_ROWS = 3;

/**
 * Tests whether the output is long and varied enough to hold every grid. Variety matters because an
 * endless loop that repeats a prompt also prints many lines.
 */
function couldHoldAnswer(output: Buffer, { size }: TestCase, { steps }: Assignment): boolean {
  const lines = output.toString().split('\n');
  const rows = size?.height ?? MIN_ROWS;
  return lines.length >= steps * rows && new Set(lines).size >= rows;
}
