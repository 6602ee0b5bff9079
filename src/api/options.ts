// Reads the options of a library function with the same records as the command line. Each value is
// first turned into the text that would be typed there, so both accept and refuse the same things.
import { InputError } from '../core/errors';
import { didYouMean } from '../core/text';
import { type Option, type Options, type OptionValues, readOptions } from '../operations/options';
import { useRuleFolders } from '../platform/rule-search';

export function readLibraryOptions<Declared extends Options>(
  declared: Declared,
  given: object,
): OptionValues<Declared> {
  const names = Object.keys(declared);
  const texts = new Map<string, string[]>();
  for (const [name, value] of Object.entries(given)) {
    if (!names.includes(name))
      throw new InputError(`there is no option "${name}"${didYouMean(name, names)}`);
    if (value !== undefined && value !== null)
      texts.set(name, toTexts(name, declared[name], value));
  }
  return readOptions(
    declared,
    (name) => texts.get(name),
    (name) => name,
  );
}

/** The folders of `rules` are a setting of the whole thread, which must not outlive one call. */
export function withOwnRuleFolders<Result>(prepare: () => Result): Result {
  try {
    return prepare();
  } finally {
    useRuleFolders([]);
  }
}

function toTexts(name: string, { kind }: Option<unknown>, value: unknown): string[] {
  const toText = (item: unknown): string => {
    if (['string', 'number', 'bigint'].includes(typeof item)) return String(item);
    throw new InputError(`${name}: give text or a number`);
  };
  if (kind === 'flag') {
    if (/^(true|false)$/.test(String(value))) return [String(value)];
    throw new InputError(`${name}: give true or false`);
  }
  if (kind === 'optional value' && typeof value === 'boolean') return value ? [''] : [];
  if (typeof value !== 'object' || value === null) return [toText(value)];
  if (kind === 'list') {
    if (Array.isArray(value)) return value.map(toText);
    // `{ hunt: [0.2, 0.3] }` becomes `hunt=0.2,0.3`.
    const entries = value instanceof Map ? [...value] : Object.entries(value);
    return entries.map(([key, values]) => `${key}=${[values].flat().map(toText).join(',')}`);
  }
  if ('width' in value && 'height' in value)
    return [`${toText(value.width)}x${toText(value.height)}`];
  return [toText(value)];
}
