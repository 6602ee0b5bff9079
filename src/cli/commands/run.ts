import type { CommandModule } from 'yargs';
import { InputError, withErrorContext } from '../../core/errors';
import { parseCount } from '../../core/numbers';
import { sanitiseText } from '../../core/text';
import { chartFormatOf } from '../../platform/picture-files';
import { PAPER } from '../../render/themes';
import type { WorldOptions } from '../../rules/setup';
import { checkOwnFiles, destinationOf, FORMAT_OPTION } from '../destination';
import { printJson, printLine, stdout, tell } from '../io/output';
import {
  checkPictureOptions,
  PICTURE_OPTIONS,
  type PictureArguments,
  pictureStyleOf,
} from '../pictures';
import { summaryOf, universeToJson } from '../report';
import { inputIsRedirected, openScene, sourceName, STANDARD_STREAM } from '../scene';
import { type Plan, simulate } from '../simulation';
import {
  memoryBytesOf,
  parsed,
  WORLD_OPTIONS,
  type WorldArguments,
  worldOptionsOf,
} from '../world-options';

interface RunArguments extends WorldArguments, PictureArguments {
  readonly patterns?: string[];
  readonly generations: string;
  readonly print?: boolean;
  readonly out?: string;
  readonly format?: string;
  readonly csv?: string;
  readonly plot?: string;
  readonly every?: string;
  readonly json?: boolean;
}

const VALUE = { type: 'string', requiresArg: true } as const;

export const runCommand: CommandModule<object, RunArguments> = {
  command: 'run [patterns..]',
  describe: 'Run patterns without a screen',
  builder: (yargs) =>
    yargs
      .positional('patterns', {
        type: 'string',
        array: true,
        describe: 'Files, library names, or - for standard input',
      })
      .options({
        generations: {
          ...VALUE,
          alias: 'n',
          demandOption: 'say how far to run, like -n 100',
          describe: 'How far to advance: 1000, 1,000, 1e9 or 2^100',
        },
        print: { type: 'boolean', describe: 'Print every generation, the first included' },
        out: {
          ...VALUE,
          describe:
            'Save the last generation in this file, or -; .png and .svg draw it, and .gif the whole run',
        },
        format: FORMAT_OPTION,
        csv: { ...VALUE, describe: "Write each generation's population to this file, or -" },
        plot: { ...VALUE, describe: 'Draw the populations in this .png or .svg file' },
        every: {
          ...VALUE,
          describe: 'Generations between rows of --csv, frames of a GIF or points of --plot',
        },
        ...PICTURE_OPTIONS,
        json: { type: 'boolean', describe: 'Describe each result in a line of JSON' },
      })
      .options(WORLD_OPTIONS)
      .example('$0 run acorn -n 5206', '')
      .example('$0 run gun.rle -n 2^100 --out far.mc', '')
      .example('$0 run acorn -n 300 --out acorn.gif --plot acorn.png', '')
      .example('$0 run --rule Pasture -n 2000 --csv herds.csv', ''),

  async handler(args) {
    const options = worldOptionsOf(args);
    const plan = planOf(args);
    const sources = sourcesOf(args, options);
    checkFiles(sources, plan, options.rule?.file);
    for (const source of sources) {
      try {
        await runOne(source, options, plan, args);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (args.json) printJson({ file: source ?? null, error: error.message });
        stdout.flush();
        tell(error.message);
        process.exitCode = 2;
      }
      stdout.flush();
    }
  },
};

async function runOne(
  source: string | undefined,
  options: WorldOptions,
  plan: Plan,
  { json, patterns = [] }: RunArguments,
): Promise<void> {
  const label = source && patterns.length > 1 ? `${sanitiseText(sourceName(source))}: ` : '';
  const universe = await simulate(openScene(source, options), plan).catch((error: Error) => {
    error.message = label + error.message;
    throw error;
  });
  const hasSpoken = plan.printEvery || [plan.out?.path, plan.csv?.path].includes(STANDARD_STREAM);
  if (json) printJson({ file: source ?? null, ...universeToJson(universe) });
  else if (!hasSpoken) printLine(label + summaryOf(universe));
}

function planOf(args: RunArguments): Plan {
  const every = parsed('--every', args.every, parseCount) ?? 1n;
  if (every === 0n) throw new InputError('--every: give at least 1');
  for (const flag of ['out', 'csv', 'plot'] as const) {
    if (args[flag] === '') throw new InputError(`--${flag}: give the name of a file`);
  }
  const stream = (path = STANDARD_STREAM): string =>
    path === '/dev/stdout' ? STANDARD_STREAM : path;
  const out =
    args.out || args.format !== undefined ? destinationOf(stream(args.out), args) : undefined;
  const isFilmed = out?.picture?.format === 'gif';
  if (args.every && !args.csv && !args.print && !args.plot && !isFilmed)
    throw new InputError('--every needs --csv, --print, --plot or a GIF');
  if (args.plot) chartFormatOf(args.plot);
  checkPictureOptions(args, !!out?.picture, !!args.plot);
  const plotTheme = args.theme ? pictureStyleOf(args).theme : PAPER;
  return {
    generations: withErrorContext('-n', () => parseCount(args.generations)),
    memoryBytes: memoryBytesOf(args),
    printEvery: !args.print ? undefined : args.csv ? 1n : every,
    csv: args.csv ? { path: stream(args.csv), every } : undefined,
    plot: args.plot ? { path: args.plot, every, theme: plotTheme } : undefined,
    filmEvery: isFilmed ? every : undefined,
    out,
  };
}

/** Undefined stands for a world that starts from no pattern. */
function sourcesOf({ patterns }: RunArguments, { random }: WorldOptions): (string | undefined)[] {
  if (patterns?.length) return patterns;
  return [random === undefined && inputIsRedirected() ? STANDARD_STREAM : undefined];
}

/** Refuses what would write one thing over another. */
function checkFiles(
  sources: readonly (string | undefined)[],
  { out, csv, plot }: Plan,
  ruleFile?: string,
): void {
  const isFile = (path?: string): boolean => !!path && path !== STANDARD_STREAM;
  if (sources.length > 1 && (csv || plot || isFile(out?.path))) {
    throw new InputError(
      `${csv ? '--csv' : plot ? '--plot' : '--out'} takes one pattern, not ${sources.length}`,
    );
  }
  // A run may be saved over the pattern that it began with.
  checkOwnFiles({ out: out?.path }, [ruleFile]);
  checkOwnFiles({ csv: csv?.path, plot: plot?.path }, [sources[0], out?.path, ruleFile]);
}
