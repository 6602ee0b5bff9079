import type { Argv, CommandModule, Options as YargsOptions } from 'yargs';
import { InputError } from '../core/errors';
import { type Option, type Options, type OptionValues, readOptions } from '../operations/options';

/** Everything that defines a subcommand. Its parsing and its help are derived from this record. */
export interface Subcommand<Declared extends Options> {
  /** `$0` is yargs's name for the command that runs when none is named. */
  readonly name: string;
  readonly summary: string;
  /** The arguments that are not options. Without this, the subcommand takes none. */
  readonly operands?: {
    /** As the help shows them: `<required>`, `[optional]`, and `..` after one that may be repeated. */
    readonly usage: string;
    readonly help: string;
  };
  readonly options: Declared;
  /** Command lines for the help, in which `$0` stands for the program's name. */
  readonly examples: readonly string[];
  run(options: OptionValues<Declared>, operands: string[]): void | Promise<void>;
}

/** A command line of the wrong shape. A hint is added to its message before it is shown. */
export class UsageError extends InputError {}

const flagName = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export function toYargsOption({ kind, help, alias, group }: Option<unknown>): YargsOptions {
  const type = kind === 'flag' ? 'boolean' : 'string';
  return { type, describe: help, alias, group, requiresArg: kind === 'value' || kind === 'list' };
}

function checkOperands(operands: readonly string[], usage = ''): void {
  const expected = usage.split(' ').filter((word) => word !== '');
  const missing = expected.slice(operands.length).find((word) => word.startsWith('<'));
  if (missing) throw new UsageError(`${missing} is missing`);
  if (operands.length > expected.length && !usage.includes('..'))
    throw new UsageError(`unexpected argument "${operands[expected.length]}"`);
}

/**
 * Adapts a subcommand for yargs. The operands are not declared to yargs as positionals, because it
 * drops a lone `-` from those, along with everything after `--`.
 */
export function subcommand<Declared extends Options>(record: Subcommand<Declared>): CommandModule {
  const { name, summary, operands, options, examples } = record;
  const isDefault = name === '$0';
  const usage = ['$0', !isDefault && name, operands?.usage].filter(Boolean).join(' ');
  const label = (option: string): string =>
    options[option].alias ? `-${options[option].alias}` : `--${flagName(option)}`;
  return {
    command: name,
    describe: summary,
    builder(yargs: Argv, showsHelp?: boolean): Argv {
      // yargs lays out the help even when it is not shown, and wrapping it would slow every start.
      if (!showsHelp) yargs.wrap(null);
      const operandHelp = operands && `Arguments: ${operands.help}`;
      // yargs gives the default command a usage line without its operands, which null removes.
      yargs.usage(null as unknown as string);
      yargs.usage([usage, summary, operandHelp].filter(Boolean).join('\n\n'));
      for (const [option, declared] of Object.entries(options))
        yargs.option(flagName(option), toYargsOption(declared));
      for (const example of examples) yargs.example(example, '');
      return yargs;
    },
    handler(args): void | Promise<void> {
      const given = args._.slice(isDefault ? 0 : 1).map(String);
      checkOperands(given, operands?.usage);
      return record.run(
        readOptions(options, (option) => args[flagName(option)], label),
        given,
      );
    },
  };
}
