// What a command is. Each one is declared once, and the menu, the hotkeys, the `:` line, the help
// and docs/keys.md are all derived from that declaration.
import type { Controller } from '../controller/controller';
import type { Shell } from './shell';

/** The heading under which the help lists a command. */
export type Group =
  | 'Core'
  | 'Learn'
  | 'Time'
  | 'Edit'
  | 'Build'
  | 'World'
  | 'Model'
  | 'Study'
  | 'Share'
  | 'View'
  | 'Move'
  | 'Program';

/** What a command can act on. */
export interface Context {
  readonly controller: Controller;
  readonly shell: Shell;
}

/** One argument of a command. */
export interface CommandParameter<Value = unknown> {
  /**
   * The placeholder that the help shows. A parameter of several numbers has a word for each: `X Y`.
   */
  readonly name: string;
  /**
   * Whether the argument consists of numbers, which tells where it ends and the next one begins.
   */
  readonly isNumeric?: boolean;
  /** A word such as `--delay` that comes before the argument, which may then stand anywhere. */
  readonly flag?: string;
  /** Advice to show above the prompt. */
  readonly hint?: string;
  parse(text: string, controller: Controller): Value;
  /** The value to use when the argument is left out. If there is none, the user is prompted. */
  defaultValue?(controller: Controller, earlierValues: readonly unknown[]): Value | undefined;
  /**
   * Makes the menu prompt for this argument even though it has a default, starting with this text.
   */
  menuPrefill?(controller: Controller): string;
  /** The text that the prompt starts with, unless `menuPrefill` applies. */
  prefill?(controller: Controller): string;
  /** The candidates for Tab completion of the typed text. */
  completions?(typed: string, controller: Controller): string[];
}

export interface Command<Values extends unknown[] = unknown[]> {
  /** The name in the menu. On the `:` line it can be typed in any letter case. */
  readonly name: string;
  readonly group: Group;
  readonly keys: readonly string[];
  /** Further hotkeys, each with the argument text that it passes to the command. */
  readonly keysWithArgument?: Readonly<Record<string, string>>;
  /** A one-line description. */
  readonly help: string;
  readonly parameters?: { readonly [N in keyof Values]: CommandParameter<Values[N]> };
  /** Returns why the command cannot be used at the moment, or false if it can. */
  disabledReason?(controller: Controller): string | false;
  run(context: Context, ...values: Values): void | Promise<void>;
}

/**
 * Declares a command. It exists so that the compiler checks `run` against the parameters' types.
 */
export function command<Values extends unknown[] = []>(declaration: Command<Values>): Command {
  return declaration as Command;
}

/** Returns the command's syntax, such as `:step [N]`. */
export function usageOf({ name, parameters = [] }: Command): string {
  const words = parameters.map((parameter) => {
    const word = parameter.flag ? `${parameter.flag} ${parameter.name}` : parameter.name;
    // A parameter with a `prefill` has a default only at times, as a rectangle does while there is
    // a selection. It is usually prompted for, so it is not shown as optional.
    const isOptional = parameter.defaultValue && !parameter.prefill;
    return isOptional ? `[${word}]` : word;
  });
  return [`:${name.toLowerCase()}`, ...words].join(' ');
}

const ARROWS: Record<string, string> = { up: '↑', down: '↓', left: '←', right: '→' };

/** Formats a key's name for display: `ctrl-r` becomes `Ctrl-R`, and `left` becomes an arrow. */
export function keyLabel(key: string): string {
  if (key.length === 1) return key;
  const parts = key.split('-').map((part) => ARROWS[part] ?? part[0].toUpperCase() + part.slice(1));
  return parts.join('-');
}
