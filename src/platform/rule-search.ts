// Where NAME.rule, or the older NAME.table or NAME.tree, is looked for.
import { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from '../core/errors';
import { LIMITS } from '../core/limits';
import type { Rule } from '../core/rule';
import { sanitiseText } from '../core/text';
import { type RuleFinder, ruleIn } from '../formats/bundled-rules';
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

/** A name in a pattern file must not lead to another folder. */
const FILE_NAME = /^[^./\\:\0][^/\\:\0]{0,199}$/;

let chosenFolders: readonly string[] = [];

/** Sets the folders of `--rules`, for all that this thread opens from here on. */
export function useRuleFolders(folders: readonly string[] = []): void {
  chosenFolders = folders;
}

const dataHome = (): string => process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');

/** Golly's folder for the user's own rules, and then those that it is installed with. */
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

const resolved = (folders: readonly string[]): string[] => [
  ...new Set(folders.map((folder) => resolve(expandHome(folder)))),
];

const userFolders = (beside: readonly string[]): string[] =>
  resolved([...beside, '.', ...chosenFolders, join(dataHome(), 'lifeboard', 'rules')]);

const ruleFolders = (beside: readonly string[]): string[] =>
  resolved([...userFolders(beside), ...gollyFolders()]);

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

/** Null for a file of colours and icons alone. */
export function readRuleAt(path: string): Rule | null {
  let text: string;
  try {
    const bytes = readBytes(expandHome(path), LIMITS.ruleFileBytes + 1);
    if (bytes.length > LIMITS.ruleFileBytes) throw ruleFileTooLarge();
    text = decodeFile(bytes).toString();
  } catch (error) {
    throw fileError(path, error);
  }
  const rule = ruleIn(text, path);
  return rule && { ...rule, file: resolve(expandHome(path)) };
}

/** Files travel from systems on which letter case does not matter, so here it only breaks ties. */
function ruleFilesNamed(folder: string, name: string): string[] {
  const files = ruleFilesIn(folder);
  return RULE_EXTENSIONS.flatMap((extension) => {
    const wanted = name + extension;
    const fitting = files.filter((file) => file.toLowerCase() === wanted.toLowerCase());
    if (fitting.length === 0) return [];
    const path = join(folder, fitting.includes(wanted) ? wanted : fitting[0]);
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? [path] : [];
  });
}

/** The rule in the first of the folders that has a file of this name with a table or a tree. */
function ruleInFolders(folders: readonly string[], name: string): Rule | null {
  for (const path of folders.flatMap((folder) => ruleFilesNamed(folder, name))) {
    const rule = readRuleAt(path);
    if (rule) return rule;
  }
  return null;
}

const firstRuleFile = (folders: readonly string[], name: string): string | undefined =>
  folders.flatMap((folder) => ruleFilesNamed(folder, name)).at(0);

const withNote = (rule: Rule, note: string): Rule => ({
  ...rule,
  warnings: [sanitiseText(note), ...(rule.warnings ?? [])],
});

/** A built-in rule. If the user has a file of the same name, a note says that it is not used. */
function builtInRule(name: string, beside: readonly string[]): Rule {
  const rule = parseRule(name);
  const path = FILE_NAME.test(name) && firstRuleFile(userFolders(beside), name);
  if (!path) return rule;
  return withNote(rule, `using the built-in ${name}; to use ${path}, give that path as the rule`);
}

/** Finds a built-in rule, or else a rule file. `beside` are the folders of the patterns in hand. */
export function ruleNamed(name: string, beside: readonly string[]): Rule {
  try {
    return builtInRule(name, beside);
  } catch (error) {
    if (!(error instanceof InputError) || !FILE_NAME.test(name)) throw error;
    const folders = ruleFolders(beside);
    const rule = ruleInFolders(folders, name);
    if (rule) return rule;
    if (!(error instanceof UnknownRuleError)) throw error;
    const passedOver = firstRuleFile(folders, name);
    if (passedOver) throw fileError(passedOver, new InputError(NO_RULE_DEFINED));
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
export function ruleFinder(...beside: string[]): RuleFinder {
  return (name, isSavedByLifeboard) => {
    const builtIn = FILE_NAME.test(name) && builtInOrNull(name);
    const isOurName = isSavedByLifeboard && builtIn && savedName(builtIn) === name;
    const own =
      builtIn && !isOurName && ruleInFolders(resolved([...beside, ...chosenFolders]), name);
    if (!own) return ruleNamed(name, beside);
    return withNote(own, `using ${own.file}, not the built-in ${name}`);
  };
}
