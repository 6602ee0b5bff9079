import { extname, resolve } from 'node:path';
import { isatty } from 'node:tty';
import type { CommandModule } from 'yargs';
import { InputError, withErrorContext } from '../../core/errors';
import { parseCount } from '../../core/numbers';
import { formatList } from '../../core/text';
import { runToCompletion } from '../../core/work';
import { MAX_TRANSCRIPT_BYTES } from '../../grading/check';
import { MOVE_ORDERS, parseMoveOrder } from '../../grading/mistakes/wanderers';
import type { CheckOptions } from '../../grading/options';
import { checkRuleIsDecidable } from '../../grading/passes';
import { type Grade, REPORTS, tableOf } from '../../grading/reports/grades';
import { withStart } from '../../grading/start';
import { writeAtomically } from '../../platform/files';
import { expandHome, readBytes } from '../../platform/files-reading';
import { filesAt } from '../../platform/transcripts';
import { checkOwnFiles, checkWritable } from '../destination';
import { printJson, printLine, tell } from '../io/output';
import { markAll, type Marked } from '../marking';
import { openPattern, sourceName, STANDARD_STREAM } from '../scene';
import { parsed, WORLD_OPTIONS, type WorldArguments, worldOptionsOf } from '../world-options';

interface CheckArguments extends Pick<WorldArguments, 'rule' | 'set' | 'edges' | 'size'> {
  readonly transcripts?: string[];
  readonly start?: string;
  readonly steps?: string;
  readonly alive?: string;
  readonly dead?: string;
  readonly reading?: string;
  readonly show?: boolean;
  readonly report?: string;
  readonly json?: boolean;
}

const STATUS = { right: 0, wrong: 1, unreadable: 2 };
/** Room for three 20x20 grids. */
const COLUMNS_WITHOUT_A_SCREEN = 132;

const text = (describe: string) => ({ type: 'string', requiresArg: true, describe }) as const;

export const checkCommand: CommandModule<object, CheckArguments> = {
  command: 'check [transcripts..]',
  describe: "Check each step in the grids that your own program printed, or a whole class's",
  builder: (yargs) =>
    yargs
      .positional('transcripts', {
        type: 'string',
        array: true,
        describe: 'Files, folders, or - for standard input',
      })
      .options({
        start: text('The grid that the program was given; its output need not repeat it'),
        steps: text('How many steps were asked for'),
        alive: text("The program's symbols for live cells, if they cannot be worked out"),
        dead: text('Likewise for dead cells'),
        reading: text(
          `When farmers move: ${formatList(MOVE_ORDERS, 'or')}; any that fits unless set`,
        ),
        show: { type: 'boolean', describe: 'Print the grids as they were read' },
        report: text("Also write a .csv, a JUnit .xml or Gradescope's .json"),
        json: { type: 'boolean', describe: 'Answer in a line of JSON for each transcript' },
        rule: { ...WORLD_OPTIONS.rule, describe: 'Life or Livestock, whichever fits, unless set' },
        set: WORLD_OPTIONS.set,
        edges: { ...WORLD_OPTIONS.edges, describe: 'wrap or dead, whichever fits, unless set' },
        size: { ...WORLD_OPTIONS.size, describe: 'WIDTHxHEIGHT, if it cannot be worked out' },
      })
      .example('python life.py | $0 check - --edges wrap', '')
      .example('$0 check outputs --start cases/1-8x8.in --steps 5 --report marks.csv', ''),

  async handler(args) {
    const options = optionsOf(args);
    const named = args.transcripts?.length ? args.transcripts : pipedInput();
    const writeReport = reportWriter(args, named);
    const isReport = (file: string): boolean =>
      !!args.report && resolve(expandHome(file)) === resolve(expandHome(args.report));
    const files = named.flatMap(filesAt).filter((file) => !isReport(file));
    if (files.length === 0) throw new InputError(`${formatList(named, 'and')}: no file to check`);
    const isClass = files.length > 1 || files[0] !== named[0];

    const { json, show } = args;
    const columns = process.stdout.columns || COLUMNS_WITHOUT_A_SCREEN;
    const marks: Grade[] = [];
    for await (const marked of markAll(files, { options, isClass, json, show, columns })) {
      say(marked, isClass);
      marks.push(marked.mark);
    }
    process.exitCode = marks.reduce((most, { verdict }) => Math.max(most, STATUS[verdict]), 0);
    writeReport(marks);
    if (isClass && !args.json) for (const line of tableOf(marks)) printLine(line);
  },
};

function pipedInput(): string[] {
  const isPiped = !isatty(0) && readBytes(STANDARD_STREAM, MAX_TRANSCRIPT_BYTES + 1).length > 0;
  if (isPiped) return [STANDARD_STREAM];
  throw new InputError('name a transcript or a folder, or - for standard input');
}

function optionsOf(args: CheckArguments): CheckOptions {
  const { rule, size, edges } = worldOptionsOf(args);
  const { alive, dead, start } = args;
  if (args.set && !rule) throw new InputError('--set needs a --rule');
  if (alive === '' || dead === '') throw new InputError('--alive and --dead each need a symbol');
  if (alive !== undefined && alive === dead)
    throw new InputError('--alive and --dead are the same');
  const steps = parsed('--steps', args.steps, (given) => Number(parseCount(given)));
  const reading = parsed('--reading', args.reading, parseMoveOrder);
  const given = { rule, size, edges, alive, dead, steps, reading };
  const options =
    start === undefined
      ? given
      : withErrorContext('--start', () => withStart(given, openPattern(start, rule)));
  if (options.rule) checkRuleIsDecidable(options.rule);
  return options;
}

/** Refuses at once a report that could not be written. */
function reportWriter(
  { report, start }: CheckArguments,
  named: readonly string[],
): (marks: readonly Grade[]) => void {
  if (report === undefined) return () => {};
  const linesOf = REPORTS[extname(report).toLowerCase()];
  if (!linesOf)
    throw new InputError(`--report: name a ${formatList(Object.keys(REPORTS), 'or')} file`);
  checkOwnFiles({ report }, [...named, start]);
  checkWritable(report);
  return (marks) => runToCompletion(writeAtomically(report, [`${linesOf(marks).join('\n')}\n`]));
}

function say({ mark, facts, lines = [] }: Marked, isClass: boolean): void {
  if (facts) printJson(facts);
  for (const line of lines) printLine(line);
  if (mark.verdict === 'unreadable' && !isClass)
    tell(`${sourceName(mark.file)}: ${mark.feedback[0]}`);
}
