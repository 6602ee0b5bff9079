import type { CommandModule } from 'yargs';
import { describeIdentity, identityToJson, identify } from '../../analysis/identify';
import { InputError } from '../../core/errors';
import type { Scene } from '../../core/pattern';
import { sanitiseText } from '../../core/text';
import { runToCompletion } from '../../core/work';
import { printJson, printLine, stdout, tell } from '../io/output';
import { inputIsRedirected, openScene, sourceName, STANDARD_STREAM } from '../scene';
import {
  memoryBytesOf,
  WORLD_OPTIONS,
  type WorldArguments,
  worldOptionsOf,
} from '../world-options';

export interface StudyArguments extends WorldArguments {
  readonly pattern?: string;
  readonly json?: boolean;
}

export const PATTERN_OPERAND = {
  type: 'string',
  describe: 'A file, a library name, an apgcode, soup:ID, or - for standard input',
} as const;

interface IdentifyArguments extends StudyArguments {
  readonly patterns?: string[];
}

export const identifyCommand: CommandModule<object, IdentifyArguments> = {
  command: 'identify [patterns..]',
  describe: 'Say what a pattern is, or what becomes of it',
  builder: (yargs) =>
    yargs
      .positional('patterns', { ...PATTERN_OPERAND, array: true })
      .options({ json: { type: 'boolean', describe: 'Answer in a line of JSON for each' } })
      .options(WORLD_OPTIONS)
      .example('$0 identify acorn', '')
      .example('$0 identify xq4_153 soup:k_lifeboard7 *.rle --json', '')
      .example('$0 identify --random --size 16x16 --edges infinite', ''),

  handler(args) {
    const { patterns = [] } = args;
    if (patterns.length <= 1) return identifyOne({ ...args, pattern: patterns[0] ?? args.pattern });
    // Bad options are refused once, and not for each pattern.
    worldOptionsOf(args);
    for (const [index, pattern] of patterns.entries()) {
      if (!args.json) printLine(`${index > 0 ? '\n' : ''}${sanitiseText(sourceName(pattern))}:`);
      try {
        identifyOne({ ...args, pattern });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (args.json) printJson({ file: pattern, error: error.message });
        stdout.flush();
        tell(error.message);
        process.exitCode = 2;
      }
      stdout.flush();
    }
  },
};

function identifyOne(args: StudyArguments): void {
  const memoryBytes = memoryBytesOf(args);
  const identity = runToCompletion(identify(sceneToStudy(args), memoryBytes));
  if (args.json) printJson({ file: args.pattern, ...identityToJson(identity) });
  else describeIdentity(identity).forEach((line) => printLine(line));
}

export function sceneToStudy(args: StudyArguments): Scene {
  const options = worldOptionsOf(args);
  if (args.pattern !== undefined || options.random !== undefined)
    return openScene(args.pattern, options);
  if (inputIsRedirected()) return openScene(STANDARD_STREAM, options);
  throw new InputError('name a pattern, or add --random; see --help');
}
