// The check operation, which grades one transcript or those of a whole class, and writes a report.
// A transcript is the output of a student's program, with a printed grid for each generation.
import { extname } from 'node:path';
import { InputError, withErrorContext } from '../../core/errors';
import { parseCount } from '../../core/numbers';
import { formatList } from '../../core/text';
import { runToCompletion } from '../../core/work';
import { MOVE_ORDERS, parseMoveOrder } from '../../grading/mistakes/wanderers';
import { type CheckOptions, checkRuleIsDecidable, withStart } from '../../grading/options';
import { type Grade, REPORTS } from '../../grading/reports/grades';
import { isStandardInput, STANDARD_INPUT } from '../../platform/files-reading';
import { checkOutputs, fileIdentity, writeAtomically } from '../../platform/files-writing';
import { listFilesUnder } from '../../platform/folders';
import { resultsInOrder } from '../../platform/threads';
import { threadLimit } from '../../runtime/threads';
import { openPattern } from '../open';
import type { Reporter } from '../operation';
import { fileOption, flagOption, type OptionValues, valueOption } from '../options';
import { THREAD_OPTIONS } from '../thread-options';
import { resolveWorldOptions, WORLD_OPTIONS } from '../world-options';
import { readUntilEnough } from './endless';
import { checkOne, type CheckResult, type CheckSettings, readTranscript } from './transcript';

/** With fewer transcripts than this, a thread takes longer to start and warm up than it saves. */
const MIN_TRANSCRIPTS_PER_THREAD = 40;
/** Matches how each kind of report starts: CSV, JUnit XML and Gradescope JSON. */
const REPORT_START =
  /^\W*file\W+verdict\W+step\W|^<\?xml[^]{0,200}"lifeboard check"|^\{\s*"tests":/;

export const CHECK_OPTIONS = {
  start: fileOption('The grid that the program was given; its output need not repeat it'),
  steps: valueOption('How many steps were asked for', (text) => Number(parseCount(text))),
  alive: valueOption("The program's symbols for live cells, if they cannot be worked out", String),
  dead: valueOption('Likewise for dead cells', String),
  reading: valueOption(
    `When farmers move: ${formatList(MOVE_ORDERS, 'or')}; any that fits unless set`,
    parseMoveOrder,
  ),
  show: flagOption('Print the grids as they were read'),
  report: fileOption("Also write a .csv, a JUnit .xml or Gradescope's .json"),
  force: flagOption('Write the report even over one of the transcripts'),
  json: flagOption('Answer in a line of JSON for each transcript'),
  threads: THREAD_OPTIONS.threads,
  rule: { ...WORLD_OPTIONS.rule, help: 'Life or Livestock, whichever fits, unless set' },
  set: WORLD_OPTIONS.set,
  edges: { ...WORLD_OPTIONS.edges, help: 'wrap or dead, whichever fits, unless set' },
  size: { ...WORLD_OPTIONS.size, help: 'WIDTHxHEIGHT, if it cannot be worked out' },
};

type Options = OptionValues<typeof CHECK_OPTIONS>;

interface CheckContext extends Reporter {
  /** The width of the screen that the results will be shown on. */
  readonly columns?: number;
  /** Called for each transcript in order, as soon as it has been checked. */
  onResult(result: CheckResult, isClass: boolean): void;
}

/** Checks the files at `paths`, and all the files in any folders among them. */
export async function checkFiles(
  paths: readonly string[],
  options: Options,
  context: CheckContext,
): Promise<{ grades: Grade[]; isClass: boolean }> {
  const { report, force, json, show, threads = threadLimit() } = options;
  const grading = resolveCheckOptions(options, context);
  const found = paths.flatMap(listFilesUnder);
  const files = report ? leaveOutReport(found, report, force) : found;
  if (files.length === 0) throw new InputError(`${formatList(paths, 'and')}: no file to check`);
  const isClass = files.length > 1 || files[0] !== paths[0];
  const settings = { grading, isClass, json, show, columns: context.columns };
  const grades: Grade[] = [];
  const isPiped = files.length === 1 && isStandardInput(files[0]) && grading.steps !== undefined;
  const results = isPiped
    ? [checkOne(files[0], settings, await readUntilEnough(process.stdin, grading))]
    : checkInOrder(files, settings, threads);
  for await (const result of results) {
    context.onResult(result, isClass);
    grades.push(result.grade);
  }
  if (report) saveReport(report, grades);
  return { grades, isClass };
}

/** Checks a transcript that is in memory. Its result is named as if it came from standard input. */
export function checkText(contents: Uint8Array, options: Options, reporter: Reporter): CheckResult {
  const { report, json, show } = options;
  const grading = resolveCheckOptions(options, reporter);
  const result = checkOne(STANDARD_INPUT, { grading, isClass: false, json, show }, contents);
  if (report) saveReport(report, [result.grade]);
  return result;
}

/** Loads the rule and the starting grid, and refuses options that would fail later. */
function resolveCheckOptions(options: Options, reporter: Reporter): CheckOptions {
  const { alive, dead, start, steps, reading, report } = options;
  const { rule, size, edges } = resolveWorldOptions(options, reporter);
  if (options.set.length > 0 && !rule) throw new InputError('--set needs a --rule');
  if (alive === '' || dead === '') throw new InputError('--alive and --dead each need a symbol');
  if (alive !== undefined && alive === dead)
    throw new InputError('--alive and --dead are the same');
  let grading: CheckOptions = { rule, size, edges, alive, dead, steps, reading };
  if (start)
    grading = withErrorContext('--start', () =>
      withStart(grading, openPattern(start, rule, reporter)),
    );
  const stated = grading.rule ?? grading.startRule;
  if (stated) checkRuleIsDecidable(stated);
  if (report && !reportFormatter(report))
    throw new InputError(`--report: name a ${formatList(Object.keys(REPORTS), 'or')} file`);
  checkOutputs({ '--report': report }, [start, stated?.file]);
  return grading;
}

/**
 * The report may be kept among the transcripts. If the file at its path is the report of an earlier
 * check, that file is not graded. Any other file there is a student's work, and must not be replaced.
 */
function leaveOutReport(files: string[], report: string, force: boolean): string[] {
  const identity = fileIdentity(report);
  const others = files.filter((file) => !identity || fileIdentity(file) !== identity);
  if (others.length === files.length || holdsReport(report)) return others;
  if (force) return files;
  throw new InputError(
    `--report needs a file of its own, not ${report}, which is a transcript; add --force to replace it`,
  );
}

function holdsReport(path: string): boolean {
  try {
    return REPORT_START.test(readTranscript(path).toString());
  } catch {
    return false;
  }
}

const reportFormatter = (path: string): (typeof REPORTS)[string] =>
  REPORTS[extname(path).toLowerCase()];

function saveReport(path: string, grades: readonly Grade[]): void {
  const lines = reportFormatter(path)(grades);
  runToCompletion(writeAtomically(path, [`${lines.join('\n')}\n`]));
}

async function* checkInOrder(
  files: readonly string[],
  settings: CheckSettings,
  maxThreads: number,
): AsyncGenerator<CheckResult> {
  const threads = Math.min(maxThreads, Math.floor(files.length / MIN_TRANSCRIPTS_PER_THREAD));
  // This thread may have read standard input already, and then no other thread can read it.
  if (threads < 2 || files.some(isStandardInput)) {
    for (const file of files) yield checkOne(file, settings);
    return;
  }
  const batch = { worker: 'check', settings, jobs: files, threads };
  for await (const ready of resultsInOrder<CheckSettings, string, CheckResult>(batch)) yield* ready;
}
