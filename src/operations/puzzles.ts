// Finds the puzzle that a user names: a built-in one from `puzzles/`, or a file. It also remembers
// which ones have been solved.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Puzzle } from '../analysis/puzzle/puzzle';
import { parsePuzzle, type PuzzleLoaders } from '../analysis/puzzle/read';
import { InputError } from '../core/errors';
import type { Pattern } from '../core/pattern';
import type { Rule } from '../core/rule';
import { didYouMean, quoted, searchKey } from '../core/text';
import { decodeFile } from '../formats/encoding';
import { parseYaml } from '../rules/model/yaml';
import { shippedPath } from '../runtime/package-root';
import { expandHome, fileError, readBytes } from '../platform/files-reading';
import { isFile } from '../platform/folders';
import {
  isBuiltInName,
  loadBuiltIn,
  loadPattern,
  parsePatternText,
} from '../platform/pattern-files';
import { loadRuleAndBoard } from '../platform/rules';
import { changeSettings, readSettings } from '../platform/settings';
import type { Environment } from '../platform/user-folders';

export interface BuiltInPuzzle {
  /** Its place in the order of difficulty, from 1. */
  readonly number: number;
  readonly name: string;
  readonly title: string;
  readonly about: string;
  readonly text: string;
}

let builtIn: readonly BuiltInPuzzle[] | undefined;

/** The files are named like `06-stop-the-glider.yaml`, so that they sort from easy to hard. */
export function builtInPuzzles(): readonly BuiltInPuzzle[] {
  return (builtIn ??= readdirSync(shippedPath('puzzles'))
    .sort()
    .map((file, index) => {
      const text = readFileSync(shippedPath('puzzles', file), 'utf8');
      const entries = parseYaml(text, 'puzzle').pairs();
      const [title, about] = ['name', 'about'].map(
        (wanted) => entries.find(([key]) => key.text() === wanted)?.[1].text() ?? '',
      );
      return { number: index + 1, name: file.replace(/^\d+-|\.yaml$/g, ''), title, about, text };
    }));
}

/** Finds a built-in puzzle by its name, its title or its number. */
export function findBuiltInPuzzle(wanted: string): BuiltInPuzzle {
  const all = builtInPuzzles();
  const found = all.find(({ name, title, number }) =>
    [name, title, String(number)].map(searchKey).includes(searchKey(wanted)),
  );
  if (found) return found;
  const names = all.map(({ name }) => name);
  const hint = didYouMean(wanted, names) || '; lifeboard puzzles lists them';
  throw new InputError(`there is no puzzle ${quoted(wanted)}${hint}`);
}

/** A puzzle's world is a built-in name, a file beside the puzzle, or the text of a pattern. */
function loadWorld(text: string, folder: string, rule?: Rule): Pattern {
  const name = text.trim();
  if (!/^[\w./-]+$/.test(name)) return parsePatternText(text, { rule });
  if (isBuiltInName(name)) return loadBuiltIn(name);
  if (isFile(join(folder, name))) return loadPattern(join(folder, name), { rule });
  try {
    return parsePatternText(text, { rule });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The word is not a row of cells, so it is probably a misspelt name. Loading it as a name gives
    // an error that suggests the nearest one.
    return loadBuiltIn(name);
  }
}

/** Files are looked for beside the puzzle, so that they can be handed out together. */
function loadersIn(folder: string): PuzzleLoaders {
  const rule: PuzzleLoaders['rule'] = (text) =>
    loadRuleAndBoard(isFile(join(folder, text)) ? join(folder, text) : text, [folder]);
  return {
    rule,
    pattern: (text, chosenRule) => loadWorld(text, folder, chosenRule),
    isRule(text): boolean {
      try {
        return !text.includes('\n') && !!rule(text);
      } catch (error) {
        if (error instanceof InputError) return false;
        throw error;
      }
    },
  };
}

/** A built-in puzzle takes precedence over a file of the same name; `./NAME` selects the file. */
export function loadPuzzle(source: string): Puzzle {
  const isBuiltIn = builtInPuzzles().some(({ name }) => name === source);
  if (isBuiltIn || !(/[./\\]/.test(source) || isFile(source))) {
    const { name, text } = findBuiltInPuzzle(source);
    return parsePuzzle(text, name, loadersIn(shippedPath('puzzles')));
  }
  try {
    const path = resolve(expandHome(source));
    return parsePuzzle(decodeFile(readBytes(path)).toString(), path, loadersIn(dirname(path)));
  } catch (error) {
    throw fileError(source, error);
  }
}

/** The names of the built-in puzzles, and the paths of the others, that the user has solved. */
export const solvedPuzzles = (env: Environment): string[] => readSettings(env).solved ?? [];

export function rememberSolved(env: Environment, source: string): void {
  changeSettings(env, { solved: [...new Set([...solvedPuzzles(env), source])] });
}
