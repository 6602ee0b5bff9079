// Parses the arguments, hands them to a command, and turns how that ends into an exit status.
import yargs from 'yargs/yargs';
import type { Argv, CommandModule } from 'yargs';
import { version } from '../../package.json';
import { InputError } from '../core/errors';
import { didYouMean } from '../core/text';
import { checkKernelsCanRun } from '../runtime/wasm';
import { ClosedPipe, printLine, stdout, tell } from './io/output';
import { endWithParent, needsRestart, restart } from './io/restart';
import { Interrupted } from './io/signals';
import { maskOperands, tidyArguments } from './operands';
import { applyThreadLimit, THREAD_OPTIONS } from './thread-options';

const [BAD_INPUT, BUG] = [2, 70];

/** A misspelt subcommand reads as the dashboard's pattern, followed by arguments too many. */
function usageError(
  message: string,
  [first = '']: readonly string[],
  commands: readonly CommandModule[],
): InputError {
  const names = commands.flatMap(({ command }) => /^[a-z]+/.exec(`${command}`) ?? []);
  const hint = first.startsWith('-') || names.includes(first) ? '' : didYouMean(first, names);
  return new InputError(message.replaceAll('\n', '; ') + (hint || '; see --help'));
}

function commandLine(args: readonly string[], commands: CommandModule[]): Argv {
  // yargs lays out the help after every command, wanted or not, and wrapping it is slow.
  const asksForHelp = args.some((arg) => /^(-h|--help|help)\b/.test(arg));
  return yargs()
    .scriptName('lifeboard')
    .locale('en')
    .parserConfiguration({
      'boolean-negation': false,
      'camel-case-expansion': false,
      'dot-notation': false,
      'parse-numbers': false,
      'parse-positional-numbers': false,
    })
    .middleware(tidyArguments, true)
    .option('threads', THREAD_OPTIONS.threads)
    .middleware((given) => {
      applyThreadLimit(given);
      if (!given.help && !given.version) checkKernelsCanRun();
    })
    .command(commands)
    .version(version)
    .alias('help', 'h')
    .strict()
    .wrap(asksForHelp ? 80 : null)
    .fail((message, error) => {
      throw error && error.name !== 'YError' ? error : usageError(message, args, commands);
    });
}

/** Reports why a command ended early, and gives the exit status. */
function statusAfter(error: unknown): number {
  if (error instanceof ClosedPipe) return 0;
  if (error instanceof InputError || error instanceof Interrupted) {
    tell(error.message);
    return error instanceof Interrupted ? error.exitStatus : BAD_INPUT;
  }
  console.error('lifeboard: internal error:', error);
  return BUG;
}

export async function runCommandLine(
  args: readonly string[],
  commands: CommandModule[],
): Promise<void> {
  if (needsRestart()) return restart(args);
  endWithParent();
  try {
    try {
      // Given a callback, yargs hands over its help instead of printing it and exiting.
      await commandLine(args, commands).parseAsync(maskOperands(args), {}, (error, _args, help) => {
        if (!error && help) printLine(help);
      });
    } finally {
      stdout.flush();
    }
  } catch (error) {
    process.exitCode = statusAfter(error) || process.exitCode;
  }
}
