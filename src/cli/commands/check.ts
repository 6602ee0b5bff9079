import { isatty } from 'node:tty';
import { InputError } from '../../core/errors';
import { tableOf } from '../../grading/reports/grades';
import { CHECK_OPTIONS, checkFiles } from '../../operations/check/check';
import { type CheckResult, readTranscript } from '../../operations/check/transcript';
import { sourceName, STANDARD_INPUT } from '../../platform/files-reading';
import { messageReporter } from '../io/operation';
import { finishFilesIfPipeCloses, printJson, printLine, printMessage } from '../io/output';
import { subcommand } from '../subcommand';

/** The command exits with the highest status that any transcript earns. */
const EXIT_STATUS = { right: 0, wrong: 1, unreadable: 2 };

export const checkCommand = subcommand({
  name: 'check',
  summary: "Check each step in the grids that your own program printed, or a whole class's",
  operands: { usage: '[transcripts..]', help: 'Files, folders, or - for standard input' },
  options: CHECK_OPTIONS,
  examples: [
    'python life.py | $0 check - --edges wrap',
    '$0 check outputs --start cases/1-8x8.in --steps 5 --report marks.csv',
  ],

  async run(options, operands) {
    const paths = operands.length > 0 ? operands : [pipedTranscript(options.steps)];
    finishFilesIfPipeCloses([options.report]);
    const { grades, isClass } = await checkFiles(paths, options, {
      ...messageReporter,
      columns: process.stdout.columns || undefined,
      onResult: printResult,
    });
    process.exitCode = grades.reduce((max, { verdict }) => Math.max(max, EXIT_STATUS[verdict]), 0);
    if (isClass && !options.json) for (const line of tableOf(grades)) printLine(line);
  },
});

/**
 * Chooses standard input if something was piped in. Reading it here loses nothing, because its bytes
 * are cached. With `--steps` it is not read here, because its program may never end.
 */
function pipedTranscript(steps?: number): string {
  if (!isatty(0) && (steps !== undefined || readTranscript(STANDARD_INPUT).length > 0))
    return STANDARD_INPUT;
  throw new InputError('name a transcript or a folder, or - for standard input');
}

function printResult({ grade, json, lines = [] }: CheckResult, isClass: boolean): void {
  if (json) printJson(json);
  for (const line of lines) printLine(line);
  if (grade.verdict === 'unreadable' && !isClass)
    printMessage(`${sourceName(grade.file)}: ${grade.feedback[0]}`);
}
