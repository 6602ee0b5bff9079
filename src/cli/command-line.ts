// Parses the arguments, runs the subcommand that they name, and sets the exit status.
import { availableParallelism } from 'node:os';
import yargs from 'yargs/yargs';
import type { Argv, CommandModule } from 'yargs';
import { version } from '../../package.json';
import { InputError } from '../core/errors';
import { didYouMean } from '../core/text';
import { readOptions } from '../operations/options';
import { THREAD_OPTIONS } from '../operations/thread-options';
import { ClosedPipe, Interrupted } from '../platform/interruptions';
import { stdout } from '../platform/text-output';
import { limitThreads } from '../runtime/threads';
import { checkKernelsCanRun } from '../runtime/wasm';
import { printLine, printMessage, STATUS_BAD_INPUT } from './io/output';
import { endWithParent, needsRestart, restart } from './io/restart';
import { toYargsOption, UsageError } from './subcommand';

/** `EX_SOFTWARE` in sysexits.h. */
const STATUS_INTERNAL_ERROR = 70;

/** Every subcommand takes `--threads`, which sets a limit for the whole process. */
function applyThreadLimit(given: unknown): void {
  const { threads } = readOptions(
    { threads: THREAD_OPTIONS.threads },
    () => given,
    () => '--threads',
  );
  limitThreads(threads ?? availableParallelism());
}

function createParser(commands: CommandModule[]): Argv {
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
    .option('threads', toYargsOption(THREAD_OPTIONS.threads))
    .middleware((given) => {
      applyThreadLimit(given.threads);
      if (!given.help && !given.version) checkKernelsCanRun();
    })
    .command(commands)
    .version(version)
    .alias('help', 'h')
    .strictOptions()
    .wrap(80)
    .fail((message, error) => {
      throw error && error.name !== 'YError'
        ? error
        : new UsageError(message.replaceAll('\n', '; '));
    });
}

/** A misspelt subcommand is parsed as the dashboard's pattern, so it shows up as a usage error. */
function usageHint([first = '']: readonly string[], commands: readonly CommandModule[]): string {
  const names = commands.flatMap(({ command }) => /^[a-z]+/.exec(`${command}`) ?? []);
  const mayBeMisspelt = !first.startsWith('-') && !names.includes(first);
  return (mayBeMisspelt && didYouMean(first, names)) || '; see --help';
}

/** Prints why a command ended early, and returns the exit status. */
function reportError(error: unknown): number {
  if (error instanceof ClosedPipe) return 0;
  if (error instanceof InputError || error instanceof Interrupted) {
    printMessage(error.message);
    return error instanceof Interrupted ? error.exitStatus : STATUS_BAD_INPUT;
  }
  console.error('lifeboard: internal error:', error);
  return STATUS_INTERNAL_ERROR;
}

export async function runCommandLine(
  args: readonly string[],
  commands: CommandModule[],
): Promise<void> {
  if (needsRestart()) return restart(args);
  endWithParent();
  try {
    try {
      // Given a callback, yargs hands over its help text instead of printing it and exiting.
      await createParser(commands).parseAsync([...args], {}, (error, _args, help) => {
        if (!error && help) printLine(help);
      });
    } finally {
      stdout.flush();
    }
  } catch (error) {
    if (error instanceof UsageError) error.message += usageHint(args, commands);
    process.exitCode = reportError(error) || process.exitCode;
  }
}
