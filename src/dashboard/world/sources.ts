import { InputError, withErrorContext } from '../../core/errors';
import type { Pattern } from '../../core/pattern';
import type { Rule } from '../../core/rule';
import { readCode } from '../../formats/codes';
import { RuleNeededError } from '../../formats/rle/header';
import { tryStat } from '../../platform/folders';
import {
  loadBuiltIn,
  type LoadOptions,
  loadPattern,
  parsePatternText,
} from '../../platform/pattern-files';
import { loadPuzzle } from '../../operations/puzzles';
import { readResumePattern } from '../../platform/resume-file';
import { shippedPath } from '../../runtime/package-root';

/** Where the dashboard gets a pattern from. A `library` name is never taken for a file's. */
export type PatternSource =
  | { readonly path: string }
  | { readonly library: string }
  | { readonly puzzle: string }
  | { readonly pasted: string }
  | { readonly resumeCopy: string }
  | { readonly code: string; readonly rule: Rule };

function patternOfPuzzle(name: string): Pattern {
  const { cells, world, notes } = loadPuzzle(name).scene;
  return { ...world, cells, frame: cells.bounds, notes, warnings: [] };
}

export function patternFrom(source: PatternSource, options?: LoadOptions): Pattern {
  if ('pasted' in source)
    return withErrorContext('the pasted text', () => parsePatternText(source.pasted, options));
  if ('code' in source) return readCode(source.code, source.rule);
  if ('resumeCopy' in source) return readResumePattern(source.resumeCopy).pattern;
  if ('puzzle' in source) return patternOfPuzzle(source.puzzle);
  if ('library' in source) return loadBuiltIn(source.library);
  return loadPattern(rejectStdin(source.path), options);
}

/** Reads a pattern to add to a world. Many-state RLE that names no rule gets the world's rule. */
export function patternFor(rule: Rule, source: PatternSource): Pattern {
  try {
    return patternFrom(source, { ruleInUse: rule });
  } catch (error) {
    if (error instanceof RuleNeededError) return patternFrom(source, { rule });
    throw error;
  }
}

export function rejectStdin(path: string): string {
  if (path !== '-' && path !== '/dev/stdin') return path;
  throw new InputError('standard input is the keyboard here; name a file');
}

/** The source's path if it is a regular file of the user's own, which a save may then replace. */
export function fileOf(source: PatternSource): string | null {
  const isOwn = 'path' in source && !source.path.startsWith(shippedPath('patterns'));
  return isOwn && tryStat(source.path)?.isFile() ? source.path : null;
}
