import type { Controller } from '../controller/controller';
import type { Shell } from './shell';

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

export interface Context {
  readonly controller: Controller;
  readonly shell: Shell;
}

/** One argument of a command. */
export interface CommandParameter<Value = unknown> {
  /** As the help shows it. Where it stands for numbers, it has a word for each: `X Y`. */
  readonly name: string;
  readonly isNumeric?: boolean;
  readonly hint?: string;
  parse(text: string, controller: Controller): Value;
  /** Its value when it is left out. Without one, or given undefined, the user is asked. */
  defaultValue?(controller: Controller, earlier: readonly unknown[]): Value | undefined;
  /** Chosen from the menu, the command asks for it all the same, with this filled in. */
  fromMenu?(controller: Controller): string;
  /** What the question has filled in. */
  prefill?(controller: Controller): string;
  /** What Tab can complete the typed text to. */
  completions?(typed: string, controller: Controller): string[];
}

/** All there is to a command. The menu, hotkeys, `:` line, help and manual derive from it. */
export interface Command<Values extends unknown[] = unknown[]> {
  /** As the menu shows it. The `:` line takes it in any letter case. */
  readonly name: string;
  readonly group: Group;
  readonly keys: readonly string[];
  /** Keys that run it with an argument. */
  readonly presets?: Readonly<Record<string, string>>;
  readonly help: string;
  readonly parameters?: { readonly [N in keyof Values]: CommandParameter<Values[N]> };
  /** Why it cannot be used just now. */
  disabledReason?(controller: Controller): string | false;
  run(context: Context, ...values: Values): void | Promise<void>;
}

/** Checks a command's `run` against its parameters. */
export function command<Values extends unknown[] = []>(record: Command<Values>): Command {
  return record as Command;
}

export function usageOf({ name, parameters = [] }: Command): string {
  const words = parameters.map((one) =>
    one.defaultValue && !one.prefill ? `[${one.name}]` : one.name,
  );
  return [`:${name.toLowerCase()}`, ...words].join(' ');
}

const ARROWS: Record<string, string> = { up: '↑', down: '↓', left: '←', right: '→' };

/** `ctrl-r` as `Ctrl-R`, `left` as an arrow. */
export function keyLabel(key: string): string {
  if (key.length === 1) return key;
  const parts = key.split('-').map((part) => ARROWS[part] ?? part[0].toUpperCase() + part.slice(1));
  return parts.join('-');
}
