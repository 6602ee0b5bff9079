// Runs a command: splits its argument text among its parameters, parses each part, and prompts for
// any that are missing. This file also has the `:` line, where commands are typed by name.
import { InputError } from '../../core/errors';
import { didYouMean } from '../../core/text';
import { type Command, type CommandParameter, type Context, usageOf } from './command';
import { startingWith } from './parameters';

/** The source of a regular expression for anything like a number: `-3`, `1,000`, `1e9`, `2^10`. */
const NUMBER = '-?\\d[\\d,.^e+%-]*';

const removeQuotes = (text: string): string => /^(["'])(.*)\1$/.exec(text)?.[2] ?? text;
const wordCount = ({ name }: CommandParameter): number => name.split(' ').length;
const typedName = ({ name }: Command): string => name.toLowerCase();

const leadingNumbers = (text: string, maxCount: number): string =>
  new RegExp(`^(${NUMBER}(\\s+|$)){0,${maxCount}}`).exec(text)?.[0] ?? '';

const withoutTrailingNumbers = (text: string, maxCount: number): string =>
  text.replace(new RegExp(`(\\s+${NUMBER}){1,${maxCount}}$`), '');

/**
 * Returns the text for each parameter, which is empty if the argument was left out. File names may
 * contain spaces, so the split is made where numbers begin or end: `my gun.rle 3 4` becomes
 * `my gun.rle` and `3 4`.
 */
function splitArguments(command: Command, text: string): string[] {
  let rest = text.trim();
  const texts = (command.parameters ?? []).map((parameter, index, parameters) => {
    const next = parameters[index + 1];
    let argument = rest;
    if (next && parameter.isNumeric) argument = leadingNumbers(rest, wordCount(parameter));
    else if (next) argument = withoutTrailingNumbers(rest, wordCount(next));
    rest = rest.slice(argument.length).trim();
    return removeQuotes(argument.trim());
  });
  if (rest) throw new InputError(`${usageOf(command)} takes no arguments`);
  return texts;
}

async function runCommand(
  context: Context,
  command: Command,
  argumentText: string,
  isFromMenu = false,
): Promise<void> {
  const { controller, shell } = context;
  const disabledReason = command.disabledReason?.(controller);
  if (disabledReason) throw new InputError(`${command.name}: ${disabledReason}`);
  const texts = splitArguments(command, argumentText);
  const values: unknown[] = [];
  for (const [index, parameter] of (command.parameters ?? []).entries()) {
    let value = texts[index]
      ? parameter.parse(texts[index], controller)
      : parameter.defaultValue?.(controller, values);
    const menuPrefill = isFromMenu ? parameter.menuPrefill?.(controller) : undefined;
    if (value === undefined || menuPrefill) {
      const answer = await shell.ask({
        label: `${command.name} ${parameter.name}: `,
        historyKey: parameter.name,
        prefill: menuPrefill ?? parameter.prefill?.(controller),
        hint: parameter.hint,
        completions: (typed) => parameter.completions?.(typed, controller) ?? [],
      });
      value = parameter.parse(removeQuotes(answer), controller);
    }
    values.push(value);
  }
  await command.run(context, ...values);
}

/** Starts a command. The controller shows any failure in the status line. */
export function invoke(context: Context, command: Command, argumentText = ''): void {
  context.controller.attempt(() => runCommand(context, command, argumentText));
}

export function invokeFromMenu(context: Context, command: Command): void {
  context.controller.attempt(() => runCommand(context, command, '', true));
}

/** Prompts for a `:` line, and runs the command that it names. */
export async function runCommandLine(
  context: Context,
  commands: readonly Command[],
): Promise<void> {
  const names = commands.map(typedName);
  const findCommand = (name: string): Command | undefined =>
    commands.find((command) => typedName(command) === (name === 'q' ? 'quit' : name.toLowerCase()));

  const line = await context.shell.ask({
    label: ':',
    historyKey: 'command',
    hint(typed) {
      const [name] = typed.trim().toLowerCase().split(/\s/);
      if (!name) return 'Tab completes; "help WORD" finds a command';
      const candidates = startingWith(name, names).sort();
      const command = findCommand(candidates.length === 1 ? candidates[0] : name);
      return command ? `${usageOf(command).slice(1)}  ${command.help}` : candidates.join('  ');
    },
    completions(typed) {
      // The prefix is the command's name and any numbers after it. The rest is to be completed.
      const [, prefix, name, partial] =
        new RegExp(`^(\\s*(\\S+)\\s+(?:${NUMBER}\\s+)*)(.*)$`).exec(typed) ?? [];
      if (!prefix) return startingWith(typed.trim(), names).sort();
      const parameter = findCommand(name)?.parameters?.find(({ completions }) => completions);
      const completions = parameter?.completions?.(partial, context.controller) ?? [];
      return completions.map((text) => prefix + text);
    },
  });
  const [, name = '', argumentText] = /^:?\s*(\S+)(.*)$/.exec(line) ?? [];
  const command = findCommand(name);
  if (!command) throw new InputError(`unknown command "${name}"${didYouMean(name, names)}`);
  await runCommand(context, command, argumentText);
}
