// Searches for a rule by name: among the built-in rules, and as NAME.rule (or Golly's older
// NAME.table or NAME.tree) in a list of folders. `patternFolders` hold the patterns being opened.
import { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from '../core/errors';
import { LIMITS } from '../core/limits';
import type { Rule } from '../core/rule';
import { sanitiseText } from '../core/text';
import { readBundledRule, type RuleFinder } from '../formats/bundled-rules';
import { decodeFile } from '../formats/encoding';
import { savedName } from '../formats/rule-text';
import { parseRule } from '../rules/registry';
import {
  NO_RULE_DEFINED,
  RULE_EXTENSION,
  RULE_EXTENSIONS,
  ruleFileTooLarge,
} from '../rules/table/read';
import { UnknownRuleError } from '../rules/unknown';
import { expandHome, fileError, readBytes } from './files-reading';

/** Only such names are looked up as files, so that a pattern cannot name a path in another folder. */
const PLAIN_FILE_NAME = /^[^./\\:\0][^/\\:\0]{0,199}$/;

let extraFolders: readonly string[] = [];

/** Sets the `--rules` folders for every later search on this thread. */
export function useRuleFolders(folders: readonly string[] = []): void {
  extraFolders = folders;
}

const dataHome = (): string => process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');

/** Golly's folder for the user's own rules, followed by the folders of the rules it ships with. */
function gollyFolders(): string[] {
  const { platform, env } = process;
  if (platform === 'win32') return [join(env.APPDATA ?? homedir(), 'Golly', 'Rules')];
  const installed = ['/usr/local/share/golly/Rules', '/usr/share/golly/Rules'];
  if (platform === 'darwin')
    return [
      join(homedir(), 'Library/Application Support/Golly/Rules'),
      '/Applications/Golly/Rules',
      ...installed,
    ];
  return [join(dataHome(), 'golly/Rules'), join(homedir(), '.golly/Rules'), ...installed];
}

const uniqueAbsolutePaths = (folders: readonly string[]): string[] => [
  ...new Set(folders.map((folder) => resolve(expandHome(folder)))),
];

const userFolders = (patternFolders: readonly string[]): string[] =>
  uniqueAbsolutePaths([
    ...patternFolders,
    '.',
    ...extraFolders,
    join(dataHome(), 'lifeboard', 'rules'),
  ]);

const ruleFolders = (patternFolders: readonly string[]): string[] =>
  uniqueAbsolutePaths([...userFolders(patternFolders), ...gollyFolders()]);

function ruleFilesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((file) => RULE_EXTENSION.test(file));
  } catch {
    return [];
  }
}

/** The names of all the rule files that would be found. */
export function ruleFileNames(): string[] {
  const files = ruleFolders([]).flatMap(ruleFilesIn);
  return [...new Set(files.map((file) => file.replace(RULE_EXTENSION, '')))];
}

/** Returns null for a file that has only colours and icons, with no table or tree. */
export function readRuleAt(path: string): Rule | null {
  let text: string;
  try {
    const bytes = readBytes(expandHome(path), LIMITS.ruleFileBytes + 1);
    if (bytes.length > LIMITS.ruleFileBytes) throw ruleFileTooLarge();
    text = decodeFile(bytes).toString();
  } catch (error) {
    throw fileError(path, error);
  }
  const rule = readBundledRule(text, path);
  return rule && { ...rule, file: resolve(expandHome(path)) };
}

/** Letter case is ignored except to break ties, since files come from case-insensitive systems. */
function ruleFilesNamed(folder: string, name: string): string[] {
  const files = ruleFilesIn(folder);
  return RULE_EXTENSIONS.flatMap((extension) => {
    const wanted = name + extension;
    const matches = files.filter((file) => file.toLowerCase() === wanted.toLowerCase());
    if (matches.length === 0) return [];
    const path = join(folder, matches.includes(wanted) ? wanted : matches[0]);
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? [path] : [];
  });
}

/** Reads the first file of this name that has a table or a tree, trying the folders in order. */
function ruleInFolders(folders: readonly string[], name: string): Rule | null {
  for (const path of folders.flatMap((folder) => ruleFilesNamed(folder, name))) {
    const rule = readRuleAt(path);
    if (rule) return rule;
  }
  return null;
}

const firstRuleFile = (folders: readonly string[], name: string): string | undefined =>
  folders.flatMap((folder) => ruleFilesNamed(folder, name)).at(0);

const withWarning = (rule: Rule, warning: string): Rule => ({
  ...rule,
  warnings: [sanitiseText(warning), ...(rule.warnings ?? [])],
});

/** Parses a built-in rule, and warns if the user has a file of the same name that it hides. */
function builtInRule(name: string, patternFolders: readonly string[]): Rule {
  const rule = parseRule(name);
  const path = PLAIN_FILE_NAME.test(name) && firstRuleFile(userFolders(patternFolders), name);
  if (!path) return rule;
  return withWarning(
    rule,
    `using the built-in ${name}; to use ${path}, give that path as the rule`,
  );
}

/** Finds a built-in rule, or else a rule file. */
export function findRuleByName(name: string, patternFolders: readonly string[]): Rule {
  try {
    return builtInRule(name, patternFolders);
  } catch (error) {
    if (!(error instanceof InputError) || !PLAIN_FILE_NAME.test(name)) throw error;
    const folders = ruleFolders(patternFolders);
    const rule = ruleInFolders(folders, name);
    if (rule) return rule;
    if (!(error instanceof UnknownRuleError)) throw error;
    const fileWithoutRule = firstRuleFile(folders, name);
    if (fileWithoutRule) throw fileError(fileWithoutRule, new InputError(NO_RULE_DEFINED));
    throw error.notFoundIn(folders, folders.flatMap(ruleFilesIn));
  }
}

function builtInOrNull(name: string): Rule | null {
  try {
    return parseRule(name);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/**
 * Finds the rule that a pattern names. Its author may never have heard of our built-in names, so a
 * file beside it or in `--rules` wins over them, unless Lifeboard itself wrote the name.
 */
export function ruleFinder(...patternFolders: string[]): RuleFinder {
  return (name, isSavedByLifeboard) => {
    const builtIn = PLAIN_FILE_NAME.test(name) && builtInOrNull(name);
    const meansBuiltIn = isSavedByLifeboard && builtIn && savedName(builtIn) === name;
    const fromFile =
      builtIn &&
      !meansBuiltIn &&
      ruleInFolders(uniqueAbsolutePaths([...patternFolders, ...extraFolders]), name);
    if (!fromFile) return findRuleByName(name, patternFolders);
    return withWarning(fromFile, `using ${fromFile.file}, not the built-in ${name}`);
  };
}
