// Finds the rule that a user names: a notation, a built-in name, or a file.
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Board } from '../core/board';
import { InputError } from '../core/errors';
import type { Rule } from '../core/rule';
import { sanitiseText } from '../core/text';
import { decodeFile } from '../formats/encoding';
import { parseRuleText } from '../rules/registry';
import { splitSuffix } from '../rules/suffix';
import { NO_RULE_DEFINED, RULE_EXTENSION } from '../rules/table/read';
import { expandHome, fileError, readBytes } from './files-reading';
import { refuseOtherKinds } from './not-a-rule';
import { readRuleAt, ruleNamed } from './rule-search';

const RULE_FILE = /\.(ya?ml|json|rule|table|tree)$/i;
/** Unlike a bare word, these cannot be meant as the name of a built-in rule. */
const PATH = /[./\\]/;

function isFile(text: string): boolean {
  const path = expandHome(text);
  return existsSync(path) && !statSync(path).isDirectory();
}

function ruleOfText(path: string, text: string): Rule {
  try {
    return parseRuleText(text);
  } catch (error) {
    if (error instanceof InputError) refuseOtherKinds(path, text);
    throw error;
  }
}

/** Errors and warnings name the file. */
export function loadRuleFile(path: string): Rule {
  if (RULE_EXTENSION.test(path)) {
    const table = readRuleAt(path);
    if (table) return table;
    throw fileError(path, new InputError(NO_RULE_DEFINED));
  }
  try {
    const rule = ruleOfText(path, decodeFile(readBytes(expandHome(path))).toString());
    const warnings = rule.warnings?.map((text) => sanitiseText(`${path}: ${text}`));
    return { ...rule, file: resolve(expandHome(path)), warnings };
  } catch (error) {
    throw fileError(path, error);
  }
}

/**
 * A built-in rule comes before a file of the same name, which `./` then picks. `beside`
 * are the folders of the patterns in hand.
 */
export function loadRule(text: string, beside: readonly string[] = []): Rule {
  if (RULE_FILE.test(text) || (PATH.test(text) && isFile(text))) return loadRuleFile(text);
  try {
    return ruleNamed(text.trim(), beside);
  } catch (error) {
    const file = [text, `${text}.yaml`, `${text}.yml`].find(isFile);
    if (error instanceof InputError && file) return loadRuleFile(file);
    throw error;
  }
}

/** As in a pattern file, the rule may carry its board: `B3/S23:T30,20`. */
export function loadRuleAndBoard(
  text: string,
  beside: readonly string[] = [],
): { rule: Rule; board?: Board | null } {
  if (RULE_FILE.test(text) || isFile(text)) return { rule: loadRule(text) };
  const { ruleText, board } = splitSuffix(text);
  return { rule: loadRule(ruleText, beside), board };
}
