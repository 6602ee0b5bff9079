// Runs a command: splits its argument text among its parameters, parses each part, and prompts for
// any that are missing.
import { InputError } from '../../core/errors';

import { type Command, type CommandParameter, type Context, usageOf } from './command';

/** The source of a regular expression for anything like a number: `-3`, `1,000`, `1e9`, `2^10`. */
export const NUMBER = '-?\\d[\\d,.^e+%-]*';

/** A point as a textbook writes it, `(3,4)` or `(3, 4)`, unless it is part of a longer word. */
const BRACKETED_POINT = new RegExp(
  `(?<![^\\s,)])\\(\\s*(${NUMBER}?)\\s*[,\\s]\\s*(${NUMBER})\\s*\\),?(?![^\\s(])`,
  'g',
);

const removeBrackets = (text: string): string => text.replace(BRACKETED_POINT, ' $1 $2').trim();

const removeQuotes = (text: string): string => /^(["'])(.*)\1$/.exec(text)?.[2] ?? text;
const wordCount = ({ name }: CommandParameter): number => name.split(' ').length;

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
  const takesNumbers = command.parameters?.some(({ isNumeric }) => isNumeric);
  let rest = takesNumbers ? removeBrackets(text) : text.trim();
  const parameters = command.parameters ?? [];
  const flagged = parameters.map(({ flag, name }) => {
    const match = flag && new RegExp(`(?:^|\\s+)${flag}(?:[=\\s]\\s*(\\S+)|$)`).exec(rest);
    if (!match) return '';
    if (!match[1]) throw new InputError(`${flag} needs ${name} after it`);
    rest = rest.replace(match[0], '').trim();
    return match[1];
  });
  const texts = parameters.map((parameter, index) => {
    if (parameter.flag) return flagged[index];
    const next = parameters.slice(index + 1).find(({ flag }) => !flag);
    let argument = rest;
    if (next && parameter.isNumeric) argument = leadingNumbers(rest, wordCount(parameter));
    else if (next) argument = withoutTrailingNumbers(rest, wordCount(next));
    rest = rest.slice(argument.length).trim();
    return removeQuotes(argument.trim());
  });
  if (rest) throw new InputError(`${usageOf(command)} takes no arguments`);
  return texts;
}

export async function runCommand(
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
      const text = parameter.isNumeric ? removeBrackets(answer) : removeQuotes(answer);
      value = parameter.parse(text, controller);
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
