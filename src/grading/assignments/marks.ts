// Turns the runs of one student's program into a mark: a status, the parts of the points that were
// earned, and a page of feedback.
// The parts are listed in assignment.ts, and "ring" means the outermost cells (see cell-checks.ts).
import { formatSize } from '../../core/geometry';
import { formatList, sanitiseText } from '../../core/text';
import type { RunResult } from '../../platform/sandbox/supervise';
import { type Assignment, type Part, PARTS } from './assignment';
import { type Ending, errorTextOf } from './endings';
import type { Reading } from './reading';
import type { TestCase } from './test-cases';

/** A student gets the first of these that applies. */
export const STATUSES = ['no-build', 'review', 'crash', 'timeout', 'wrong', 'right'] as const;
export type Status = (typeof STATUSES)[number];

export interface CaseResult {
  readonly testCase: TestCase;
  /** The text of standard input, and that of `{file}` if the assignment uses it. */
  readonly input: string;
  readonly file?: string;
  readonly result: RunResult;
  readonly reading: Reading;
  readonly ending: Ending;
}

export interface Mark {
  readonly status: Status;
  /** Whether each part was earned. It is null where a person must decide. */
  readonly earned: Readonly<Record<Part, boolean | null>>;
  /** The kinds of mistake that were recognised, such as `no-wrap`. */
  readonly mistakes: readonly string[];
  /** One sentence on what went wrong, or nothing if all is right. */
  readonly remark: string;
  /** The lines of the feedback that follow the points. */
  readonly details: readonly string[];
}

const QUOTED_LINES = 20;
/** A person who reviews a program needs to see its grids from the start. */
const REVIEWED_LINES = 200;
const QUOTED_COLUMNS = 200;

/** The points that a mark is worth, or null if a person must decide. */
export const pointsOf = ({ status, earned }: Mark, assignment: Assignment): number | null =>
  status === 'review'
    ? null
    : totalOf(
        PARTS.filter((part) => earned[part]),
        assignment,
      );

/** The sum is rounded so that parts such as 0.1 and 0.2 give 0.3. */
export const totalOf = (parts: readonly Part[], { points }: Assignment): number =>
  Number(parts.reduce((sum, part) => sum + points[part], 0).toPrecision(12));

/** The mark of a program that was never run. `messages` are the compiler's. */
export function markWithoutRuns(
  status: 'no-build' | 'review',
  remark: string,
  messages = '',
): Mark {
  const all = status === 'review' ? null : false;
  const earned = { runs: all, rules: all, edges: all, steps: all };
  const details = [remark, ...quote('The build said:', linesOf(messages).slice(0, QUOTED_LINES))];
  return { status, earned, mistakes: [], remark, details };
}

/** The species that a program never places in a start of its own, and whose rules were never tested. */
function untestedSpecies(results: readonly CaseResult[], { rule }: Assignment): string[] {
  const isTested = (state: number): boolean =>
    results.some(({ testCase, reading }) => testCase.start || reading.states.has(state));
  return rule.states
    .filter(({ role }, state) => role === 'species' && !isTested(state))
    .map(({ plural }) => plural);
}

export function markOfRuns(results: readonly CaseResult[], assignment: Assignment): Mark {
  const { points } = assignment;
  const decide = (part: Part): boolean | null => {
    const answers = results.map((one) => earnsPart(one, part));
    return answers.includes(false) ? false : answers.includes(null) ? null : true;
  };
  const earned = {
    runs: decide('runs'),
    rules: decide('rules'),
    edges: decide('edges'),
    steps: decide('steps'),
  };
  const lostPoints = PARTS.some((part) => points[part] > 0 && !earned[part]);
  const status =
    STATUSES.find((one) => results.some(({ ending }) => ending.kind === one)) ??
    (lostPoints ? 'wrong' : 'right');
  const mistakes = [...new Set(results.flatMap(({ reading }) => reading.mistakes))];
  const failed = results.filter((one) => PARTS.some((part) => !earnsPart(one, part)));
  const worst = failed.find(({ ending }) => ending.kind === status) ?? failed[0];
  // One case of each kind of failure is shown, since the others would only repeat it.
  const kindOf = ({ ending, reading }: CaseResult): string => `${ending.kind} ${reading.mistakes}`;
  const shown = failed.filter((one) => one === failed.find((two) => kindOf(two) === kindOf(one)));
  const titleOf = (one: CaseResult): string =>
    `Case ${results.indexOf(one) + 1}${describeCase(one.testCase)}`;
  const details = [
    ...results.map((one) => `${titleOf(one)}: ${failed.includes(one) ? summaryOf(one) : 'right'}`),
    ...shown.flatMap((one) => ['', `--- ${titleOf(one)} ---`, ...describeFailure(one)]),
  ];
  const untested = status === 'right' ? untestedSpecies(results, assignment) : [];
  if (untested.length > 0) {
    const remark = `The program never shows any ${formatList(untested, 'or')}, so their rules were not put to the test.`;
    const undecided = { ...earned, rules: null };
    return { status: 'review', earned: undecided, mistakes, remark, details: [remark, ...details] };
  }
  return { status, earned, mistakes, remark: worst ? summaryOf(worst) : '', details };
}

/** Whether one case allows a part to be earned. A case allows any part that it does not test. */
function earnsPart({ testCase, reading, ending }: CaseResult, part: Part): boolean | null {
  const { decides } = testCase;
  if ((part === 'rules' || part === 'edges') && decides !== 'both' && decides !== part) return true;
  if (part === 'runs' && ending.kind !== 'review') return ending.kind !== 'crash';
  if (ending.kind === 'review') return null;
  if (part === 'steps') return reading.hasAllSteps;
  if (decides !== 'both') return reading.isInsideRight && reading.isRingRight;
  return part === 'rules' ? reading.isInsideRight : reading.isRingRight;
}

function describeCase({ size, decides }: TestCase): string {
  const purpose = { rules: ', clear of the edges', edges: ', across the edges', both: '' }[decides];
  return size ? ` (${formatSize(size)}${purpose})` : '';
}

function summaryOf({ ending, reading }: CaseResult): string {
  if (ending.explanation) return ending.explanation;
  return reading.isInsideRight && reading.isRingRight
    ? 'What was printed is right, but some generations were left out.'
    : reading.report[0];
}

function describeFailure(failure: CaseResult): string[] {
  const { input, file, result, reading, ending } = failure;
  const lastLines = (text: string): string[] => linesOf(text).slice(-QUOTED_LINES);
  const output = ending.kind === 'normal' ? '' : result.stdout.toString();
  return [
    summaryOf(failure),
    ...quote('Its last error messages:', lastLines(errorTextOf(result))),
    ...(ending.kind === 'review'
      ? quote('Its output begins:', linesOf(output).slice(0, REVIEWED_LINES))
      : quote('Its last lines of output:', lastLines(output))),
    ...quote('Its input:', linesOf(input)),
    ...quote('The file that it was given:', linesOf(file ?? '')),
    ...(reading.report.length > 0 ? ['', ...reading.report] : []),
  ];
}

const linesOf = (text: string): string[] => (text.trim() ? text.trimEnd().split('\n') : []);

function quote(heading: string, lines: readonly string[]): string[] {
  const indented = lines.map((line) => `    ${sanitiseText(line.slice(0, QUOTED_COLUMNS))}`);
  return lines.length > 0 ? ['', heading, ...indented] : [];
}
