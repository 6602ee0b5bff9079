// Finds and reads the pattern that a user names.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { InputError } from '../core/errors';
import type { Pattern } from '../core/pattern';
import type { Rule } from '../core/rule';
import { didYouMean } from '../core/text';
import { bundledRuleFinder, type RuleFinder } from '../formats/bundled-rules';
import { isCode, readCode } from '../formats/codes';
import { readPattern } from '../formats/read';

import { expandHome, fileError, readBytes, sourceName, STANDARD_INPUT } from './files-reading';
import { galleryEntries } from './gallery';
import { libraryPath } from './library';
import { isObjectName, objectPattern } from './named-objects';
import { isRuleName, ruleSample } from './rule-samples';
import { ruleFinder } from './rule-search';

export { writeAtomically } from './files-writing';

export interface LoadOptions {
  /** The rule that the user chose, which overrides the pattern's own. */
  readonly rule?: Rule;
  /** The current world's rule. A pattern that names this rule gets it, even if no file defines it. */
  readonly ruleInUse?: Rule;
}

function createRuleFinder({ ruleInUse }: LoadOptions, ...patternFolders: string[]): RuleFinder {
  const inUse = ruleInUse?.text ? [{ name: ruleInUse.name, read: (): Rule => ruleInUse }] : [];
  return bundledRuleFinder(inUse, ruleFinder(...patternFolders));
}

export const isBuiltInName = (name: string): boolean =>
  !!libraryPath(name) || isObjectName(name) || isRuleName(name);

/** Opens a name from the gallery, even if the current folder has a file of that name. */
export function loadBuiltIn(name: string): Pattern {
  const path = libraryPath(name);
  return (
    (path ? undefined : (objectPattern(name) ?? ruleSample(name))) ?? loadPattern(path ?? name)
  );
}

/**
 * Tests whether the source names an object or a rule. A file or a library pattern of the same name
 * takes precedence.
 */
function meansObjectOrRule(source: string): boolean {
  const meansRule = basename(source) === source && isRuleName(source);
  if (!(meansRule || isObjectName(source)) || libraryPath(source)) return false;
  return statSync(source, { throwIfNoEntry: false })?.isDirectory() ?? true;
}

/** Reads a file, a name from the gallery, an apgcode, a soup's id, or for `-` standard input. */
export function loadPattern(source: string, options: LoadOptions = {}): Pattern {
  try {
    if (isCode(source) && !existsSync(source))
      return readCode(source, options.rule, createRuleFinder(options));
    if (meansObjectOrRule(source)) return loadBuiltIn(source);
    const { path, entry } = splitArchivePath(source) ?? { path: resolvePatternPath(source) };
    const findRule = createRuleFinder(options, dirname(path));
    return readPattern(readBytes(path), { rule: options.rule, findRule, entry });
  } catch (error) {
    throw fileError(sourceName(source), error);
  }
}

/** The file that `loadPattern` has read for this source, or undefined if it has none. */
export function patternFile(source: string): string | undefined {
  if (meansObjectOrRule(source)) return undefined;
  if (isCode(source) && !existsSync(source)) return undefined;
  return splitArchivePath(source)?.path ?? resolvePatternPath(source);
}

/** Reads a pattern that was piped, pasted or passed as text, and so has no folder of its own. */
export function parsePatternText(text: string | Uint8Array, options: LoadOptions = {}): Pattern {
  return readPattern(Buffer.from(text), {
    rule: options.rule,
    findRule: createRuleFinder(options),
  });
}

/** Splits a path such as `all.zip/guns/p46.rle` into the archive and the entry within it. */
function splitArchivePath(source: string): { path: string; entry?: string } | null {
  const [, archive, entry] = /^(.*?\.zip)[/\\](.+)$/i.exec(expandHome(source)) ?? [];
  const isFile = archive && statSync(archive, { throwIfNoEntry: false })?.isFile();
  return isFile ? { path: archive, entry: entry.replaceAll('\\', '/') } : null;
}

/** A file takes precedence over a library pattern of the same name, but a folder does not. */
function resolvePatternPath(source: string): string {
  if (source === STANDARD_INPUT) return source;
  const path = expandHome(source);
  if (basename(path) !== source) return path;
  const found = statSync(path, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) return path;
  const libraryFile = libraryPath(source);
  if (libraryFile || found) return libraryFile ?? path;
  const names = galleryEntries().map(({ name }) => name);
  const hint = didYouMean(source.replace(/\.(rle|cells|lif|mc)$/i, ''), names);
  throw new InputError(`no such file or library pattern${hint}`);
}
