// From a line of text to a command's run, asking on the way for whatever is missing.
import { InputError } from '../../core/errors';
import { didYouMean } from '../../core/text';
import { type Command, type CommandParameter, type Context, usageOf } from './command';
import { startingWith } from './parameters';

const NUMBER = '-?\\d[\\d,.^e+%-]*';
const unquoted = (text: string): string => /^(["'])(.*)\1$/.exec(text)?.[2] ?? text;
const wordsIn = ({ name }: CommandParameter): number => name.split(' ').length;

const leadingNumbers = (text: string, most: number): string =>
  new RegExp(`^(${NUMBER}(\\s+|$)){0,${most}}`).exec(text)?.[0] ?? '';

const withoutTrailingNumbers = (text: string, most: number): string =>
  text.replace(new RegExp(`(\\s+${NUMBER}){1,${most}}$`), '');

/**
 * A text for each parameter, empty where it is missing. A file's name may hold spaces:
 * `my gun.rle 3 4` is `my gun.rle` and `3 4`.
 */
function split(command: Command, text: string): string[] {
  let rest = text.trim();
  const texts = (command.parameters ?? []).map((parameter, index, all) => {
    const next = all[index + 1];
    let own = rest;
    if (next && parameter.isNumeric) own = leadingNumbers(rest, wordsIn(parameter));
    else if (next) own = withoutTrailingNumbers(rest, wordsIn(next));
    rest = rest.slice(own.length).trim();
    return unquoted(own.trim());
  });
  if (rest) throw new InputError(`${usageOf(command)} takes no arguments`);
  return texts;
}

export const invoke = (context: Context, command: Command, argumentText = ''): void =>
  start(context, command, argumentText, false);

export const invokeFromMenu = (context: Context, command: Command): void =>
  start(context, command, '', true);

function start(
  context: Context,
  command: Command,
  argumentText: string,
  isFromMenu: boolean,
): void {
  const { controller, shell } = context;
  const obstacle = command.disabledReason?.(controller);
  if (obstacle) throw new InputError(`${command.name}: ${obstacle}`);
  const texts = split(command, argumentText);

  function gather(values: unknown[]): void {
    const parameter = command.parameters?.[values.length];
    if (!parameter) return command.run(context, ...values);
    const text = texts[values.length];
    const value = text
      ? parameter.parse(text, controller)
      : parameter.defaultValue?.(controller, values);
    const offer = isFromMenu ? parameter.fromMenu?.(controller) : undefined;
    if (value !== undefined && !offer) return gather([...values, value]);
    shell.ask({
      label: `${command.name} ${parameter.name}: `,
      topic: parameter.name,
      likely: offer ?? parameter.prefill?.(controller),
      hint: parameter.hint,
      completions: (typed) => parameter.completions?.(typed, controller) ?? [],
      answer: (answer) => gather([...values, parameter.parse(unquoted(answer), controller)]),
    });
  }

  gather([]);
}

const nameOf = ({ name }: Command): string => name.toLowerCase();

/** Asks for a `:` line, and runs it. */
export function askForLine(context: Context, commands: readonly Command[]): void {
  const named = (name: string): Command | undefined =>
    commands.find((command) => nameOf(command) === (name === 'q' ? 'quit' : name.toLowerCase()));

  context.shell.ask({
    label: ':',
    topic: 'command',
    hint(typed) {
      const [name] = typed.trim().toLowerCase().split(/\s/);
      if (!name) return 'Tab completes; "help WORD" finds a command';
      const begun = startingWith(name, commands.map(nameOf).sort());
      const meant = named(begun.length === 1 ? begun[0] : name);
      return meant ? `${usageOf(meant).slice(1)}  ${meant.help}` : begun.join('  ');
    },
    completions(typed) {
      const [, head, name, last] =
        new RegExp(`^(\\s*(\\S+)\\s+(?:${NUMBER}\\s+)*)(.*)$`).exec(typed) ?? [];
      if (!head) return startingWith(typed.trim(), commands.map(nameOf).sort());
      const parameter = named(name)?.parameters?.find((one) => one.completions);
      return (parameter?.completions?.(last, context.controller) ?? []).map((text) => head + text);
    },
    answer(line) {
      const [, name = '', rest] = /^:?\s*(\S+)(.*)$/.exec(line) ?? [];
      const command = named(name);
      if (!command)
        throw new InputError(`unknown command "${name}"${didYouMean(name, commands.map(nameOf))}`);
      invoke(context, command, rest);
    },
  });
}
