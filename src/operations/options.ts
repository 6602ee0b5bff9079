// An option is declared once, as a record with its help text and its parser. The command line builds
// its flags from these records, and the library reads its arguments with the same ones. Values are
// parsed from text, so that a count such as 2^100 never passes through a floating-point number.
import { InputError, withErrorContext } from '../core/errors';
import { parseCount } from '../core/numbers';

export interface Option<Value> {
  /** A `flag` takes no value, and a `list` may be repeated. Otherwise the last value given wins. */
  readonly kind: 'flag' | 'value' | 'optional value' | 'list';
  readonly help: string;
  /** A one-letter name for the command line. */
  readonly alias?: string;
  /** The heading that it is listed under in the help. */
  readonly group?: string;
  /** Turns the texts that were given, if any, into the option's value. */
  read(texts: readonly string[]): Value;
}

/** Options by their names in camel case. On the command line, `keepGoing` is `--keep-going`. */
export type Options = Readonly<Record<string, Option<unknown>>>;

export type OptionValues<Declared extends Options> = {
  readonly [Name in keyof Declared]: ReturnType<Declared[Name]['read']>;
};

type Parser<Value> = (text: string) => Value;

export function flagOption(help: string): Option<boolean> {
  return { kind: 'flag', help, read: (texts) => texts.at(-1) === 'true' };
}

export function valueOption<Value>(help: string, parse: Parser<Value>): Option<Value | undefined> {
  return {
    kind: 'value',
    help,
    read: (texts) => (texts.length > 0 ? parse(texts[texts.length - 1]) : undefined),
  };
}

/** An option that may be given with no value, which reads as `true`. */
export function optionalValueOption<Value>(
  help: string,
  parse: Parser<Value>,
): Option<Value | true | undefined> {
  const option = valueOption(help, (text) => (text === '' ? true : parse(text)));
  return { ...option, kind: 'optional value' };
}

export function listOption<Value>(help: string, parse: Parser<Value>): Option<Value[]> {
  return { kind: 'list', help, read: (texts) => texts.map((text) => parse(text)) };
}

/** An option whose value is the path of a file. */
export function fileOption(help: string): Option<string | undefined> {
  return valueOption(help, (path) => {
    if (path === '') throw new InputError('give the name of a file');
    return path;
  });
}

/** Makes an option compulsory. `advice` is the error message for when it is left out. */
export function required<Value>(option: Option<Value | undefined>, advice: string): Option<Value> {
  return {
    ...option,
    read(texts): Value {
      const value = option.read(texts);
      if (value === undefined) throw new InputError(advice);
      return value;
    },
  };
}

export function withDefault<Value>(option: Option<Value | undefined>, value: Value): Option<Value> {
  return { ...option, read: (texts) => option.read(texts) ?? value };
}

/** Lists the options under one heading in the help. */
export function inGroup<Declared extends Options>(group: string, options: Declared): Declared {
  const entries = Object.entries(options).map(([name, option]) => [name, { ...option, group }]);
  return Object.fromEntries(entries);
}

export function parsePositiveCount(text: string): bigint {
  const count = parseCount(text);
  if (count === 0n) throw new InputError('give at least 1');
  return count;
}

/** Parses every declared option. An error begins with the option's name, as `label` writes it. */
export function readOptions<Declared extends Options>(
  declared: Declared,
  given: (name: string) => unknown,
  label: (name: string) => string,
): OptionValues<Declared> {
  const values = Object.entries(declared).map(([name, option]) => {
    const texts = [given(name) ?? []].flat().map(String);
    return [name, withErrorContext(label(name), () => option.read(texts))];
  });
  return Object.fromEntries(values);
}
