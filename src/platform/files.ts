// Patterns on their way to and from the file system.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { InputError } from '../core/errors';
import type { Pattern } from '../core/pattern';
import type { Rule } from '../core/rule';
import { didYouMean, nameKey } from '../core/text';
import { bundledRuleFinder, type RuleFinder } from '../formats/bundled-rules';
import { isCode, readCode } from '../formats/codes';
import { readPattern } from '../formats/read';
import { namedRules } from '../rules/registry';
import { expandHome, fileError, readBytes, sourceName, STANDARD_INPUT } from './files-reading';
import { writeAtomically } from './files-writing';
import { libraryNames, libraryPath } from './library';
import { ruleFinder } from './rule-search';

export { expandHome, writeAtomically };

export interface LoadOptions {
  /** The user's rule, which wins over the pattern's. */
  readonly rule?: Rule;
  /** The rule of the world that the pattern is for. It answers to its name, with or without a file. */
  readonly ruleInUse?: Rule;
}

function finderFor({ ruleInUse }: LoadOptions, ...beside: string[]): RuleFinder {
  const inUse = ruleInUse?.text ? [{ name: ruleInUse.name, read: (): Rule => ruleInUse }] : [];
  return bundledRuleFinder(inUse, ruleFinder(...beside));
}

/** Reads a file, a pattern of the library, an apgcode, a soup's id, or for `-` standard input. */
export function loadPattern(source: string, options: LoadOptions = {}): Pattern {
  try {
    if (isCode(source) && !existsSync(source))
      return readCode(source, options.rule, finderFor(options));
    const { path, entry } = placeInArchive(source) ?? { path: pathOf(source) };
    const findRule = finderFor(options, dirname(path));
    return readPattern(readBytes(path), { rule: options.rule, findRule, entry });
  } catch (error) {
    throw fileError(sourceName(source), error);
  }
}

/** The file that `loadPattern` has read for this source, or undefined if it was a code. */
export function patternFile(source: string): string | undefined {
  if (isCode(source) && !existsSync(source)) return undefined;
  return placeInArchive(source)?.path ?? pathOf(source);
}

/** Reads a pattern that is in no folder: it was piped, pasted or passed as text. */
export function patternOfText(text: string | Uint8Array, options: LoadOptions = {}): Pattern {
  return readPattern(Buffer.from(text), { rule: options.rule, findRule: finderFor(options) });
}

/** `all.zip/guns/p46.rle` is a pattern in an archive. */
function placeInArchive(source: string): { path: string; entry?: string } | null {
  const [, archive, entry] = /^(.*?\.zip)[/\\](.+)$/i.exec(expandHome(source)) ?? [];
  const isFile = archive && statSync(archive, { throwIfNoEntry: false })?.isFile();
  return isFile ? { path: archive, entry: entry.replaceAll('\\', '/') } : null;
}

/** A file comes before a pattern of the library that has the same name; a folder does not. */
function pathOf(source: string): string {
  if (source === STANDARD_INPUT) return source;
  const path = expandHome(source);
  if (basename(path) !== source) return path;
  const found = statSync(path, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) return path;
  const shipped = libraryPath(source);
  if (shipped || found) return shipped ?? path;
  const rule = namedRules().find(({ name }) => nameKey(name) === nameKey(source));
  if (rule)
    throw new InputError(
      `is a rule, not a pattern; give it with --rule, or :rule in the dashboard`,
    );
  const hint = didYouMean(source.replace(/\.(rle|cells|lif|mc)$/i, ''), libraryNames());
  throw new InputError(`no such file or library pattern${hint}`);
}
