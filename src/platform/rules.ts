// Finds the rule that a user names: a notation, a built-in name, or a file.
import { existsSync, statSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import type { Board } from '../core/board';
import { InputError } from '../core/errors';
import type { Rule } from '../core/rule';
import { sanitiseText } from '../core/text';
import { decodeFile } from '../formats/encoding';
import { parseRuleText } from '../rules/registry';
import { splitSuffix } from '../rules/suffix';
import { isRuleFile, NO_RULE_DEFINED, RULE_EXTENSION } from '../rules/table/read';
import { expandHome, fileError, readBytes } from './files-reading';
import { findRuleByName, readRuleAt } from './rule-search';

const RULE_FILE = /\.(ya?ml|json|rule|table|tree)$/i;
/** Text with a dot or a slash is tried as a path before it is tried as a rule's name or notation. */
const PATH = /[./\\]/;

// These recognise the other kinds of file that users give as a rule by mistake.
const MODEL_KEY = /^[ \t{]*"?(name|states|rules)"? ?:/im;
const MODEL_FILE = /\.(ya?ml|json)$/i;
const PATTERN_FILE = /\.(rle|mc|mcl|l|lif|life|cells)(\.gz)?$/i;
const PATTERN_TEXT = /^(x ?= ?\d+ ?,|\[M2\]|#Life 1|#MCell)/m;
/** Before .rule files, Golly kept a table or a tree alone in a file. */
const BARE_SECTIONS = [
  ['table', /^n_states ?:/m],
  ['tree', /^num_states ?=/m],
] as const;

/** Unlike a regular-file test, this accepts a pipe, such as the shell's `<(command)`. */
function isFile(text: string): boolean {
  const path = expandHome(text);
  return existsSync(path) && !statSync(path).isDirectory();
}

/**
 * Throws a more helpful error for a file that failed to parse because it is not a rule at all.
 * It returns normally if the file looks like a rule with a mistake in it.
 */
function explainIfNotRuleFile(path: string, text: string): void {
  if (PATTERN_FILE.test(path) || (PATTERN_TEXT.test(text) && !isRuleFile(text)))
    throw new InputError('is a pattern, not a rule; open it as a pattern, or name its rule');
  if (isRuleFile(text) || MODEL_KEY.test(text)) return;
  const [extension] = BARE_SECTIONS.find(([, pattern]) => pattern.test(text)) ?? [];
  const { name } = parse(path);
  if (extension) throw new InputError(`is in Golly's older format; call it ${name}.${extension}`);
  if (!MODEL_FILE.test(path))
    throw new InputError('is neither a model in YAML nor a rule file with a @TABLE or a @TREE');
}

function parseRuleFile(path: string, text: string): Rule {
  try {
    return parseRuleText(text);
  } catch (error) {
    if (error instanceof InputError) explainIfNotRuleFile(path, text);
    throw error;
  }
}

/** Reads a rule table or a model from a file. Errors and warnings begin with the file's name. */
export function loadRuleFile(path: string): Rule {
  if (RULE_EXTENSION.test(path)) {
    const table = readRuleAt(path);
    if (table) return table;
    throw fileError(path, new InputError(NO_RULE_DEFINED));
  }
  try {
    const rule = parseRuleFile(path, decodeFile(readBytes(expandHome(path))).toString());
    const warnings = rule.warnings?.map((text) => sanitiseText(`${path}: ${text}`));
    return { ...rule, file: resolve(expandHome(path)), warnings };
  } catch (error) {
    throw fileError(path, error);
  }
}

/**
 * A built-in rule takes precedence over a file of the same name; `./NAME` selects the file.
 * `patternFolders` hold the patterns being opened, and are searched for rule files too.
 */
export function loadRule(text: string, patternFolders: readonly string[] = []): Rule {
  if (RULE_FILE.test(text) || (PATH.test(text) && isFile(text))) return loadRuleFile(text);
  try {
    return findRuleByName(text.trim(), patternFolders);
  } catch (error) {
    const file = [text, `${text}.yaml`, `${text}.yml`].find(isFile);
    if (error instanceof InputError && file) return loadRuleFile(file);
    throw error;
  }
}

/** As in a pattern file, the rule may end in a suffix for the board, like `B3/S23:T30,20`. */
export function loadRuleAndBoard(
  text: string,
  patternFolders: readonly string[] = [],
): { rule: Rule; board?: Board | null } {
  if (RULE_FILE.test(text) || isFile(text)) return { rule: loadRule(text) };
  const { ruleText, board } = splitSuffix(text);
  return { rule: loadRule(ruleText, patternFolders), board };
}
