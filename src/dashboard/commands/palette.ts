// The `:` line. A command can be typed there by name, with its arguments, or chosen from the
// palette: a list of every command, filtered by the words that have been typed.
import { InputError } from '../../core/errors';
import { didYouMean } from '../../core/text';
import { type Command, type Context, keyLabel, usageOf } from './command';
import { NUMBER, runCommand } from './invoke';
import { startingWith } from './parameters';
import type { Suggestions } from './shell';

const lowerCaseName = ({ name }: Command): string => name.toLowerCase();

function commandNamed(commands: readonly Command[], name: string): Command | undefined {
  return commands.find(
    (command) => lowerCaseName(command) === (name === 'q' ? 'quit' : name.toLowerCase()),
  );
}

/** Splits a line into its first word and the rest. */
function splitLine(line: string): [name: string, argumentText: string] {
  const [, name = '', argumentText = ''] = /^:?\s*(\S+)(.*)$/.exec(line) ?? [];
  return [name, argumentText];
}

/**
 * Finds the commands in which every typed word is a key binding, a part of the name, or the start of a word
 * of the description. A command whose key was typed comes first, and then those matched by name.
 */
function search(commands: readonly Command[], typed: string): Command[] {
  const words = typed.toLowerCase().split(/\s+/);
  const hasKey = ({ keys }: Command, key: string): boolean =>
    keys.some((own) => own === key || keyLabel(own) === key);
  const mentions = (command: Command, word: string): boolean =>
    lowerCaseName(command).includes(word) ||
    hasKey(command, word) ||
    `${command.group} ${command.help}`
      .toLowerCase()
      .split(/\s+/)
      .some((own) => own.startsWith(word));
  // A command's rank is the index of the first test that it passes.
  const rank = (command: Command): number => {
    const name = lowerCaseName(command);
    const wanted = words.join('');
    return [
      hasKey(command, typed),
      name === wanted,
      name.startsWith(wanted),
      name.includes(wanted),
      true,
    ].indexOf(true);
  };
  return commands
    .filter((command) => hasKey(command, typed) || words.every((word) => mentions(command, word)))
    .sort((a, b) => rank(a) - rank(b));
}

function suggestionsFor(commands: readonly Command[], typed: string): Suggestions {
  const [name, argumentText] = splitLine(typed);
  const found = name ? search(commands, (name + argumentText).trim()) : commands;
  const named = commandNamed(commands, name);
  // "clear the board" is a search, since the command `clear` takes no arguments.
  const isSearch = !named || (!named.parameters && !!argumentText.trim() && found.length > 0);
  const listed = isSearch ? found : [named, ...found.filter((command) => command !== named)];
  return {
    hasDefault: name !== '',
    rows: listed.map((command) => ({
      answer: command === named && !isSearch ? typed : lowerCaseName(command),
      label: usageOf(command).slice(':'.length),
      key: command.keys.length > 0 ? keyLabel(command.keys[0]) : '',
      detail: command.help,
    })),
  };
}

/** Prompts for a `:` line, and runs the command that it names. */
export async function runCommandLine(
  context: Context,
  commands: readonly Command[],
): Promise<void> {
  const names = commands.map(lowerCaseName);
  const line = await context.shell.ask({
    label: ':',
    historyKey: 'command',
    suggestions: (typed) => suggestionsFor(commands, typed),
    completions(typed) {
      // The prefix is the command's name and any numbers after it. The rest is to be completed.
      const [, prefix, name, partial] =
        new RegExp(`^(:?\\s*(\\S+)\\s+(?:${NUMBER}\\s+)*)(.*)$`).exec(typed) ?? [];
      if (!prefix) return startingWith(typed.trim(), names).sort();
      const parameter = commandNamed(commands, name)?.parameters?.find(
        ({ completions }) => completions,
      );
      const completions = parameter?.completions?.(partial, context.controller) ?? [];
      return completions.map((text) => prefix + text);
    },
  });
  const [name, argumentText] = splitLine(line);
  const command = commandNamed(commands, name);
  if (!command) throw new InputError(`unknown command "${name}"${didYouMean(name, names)}`);
  await runCommand(context, command, argumentText);
}
