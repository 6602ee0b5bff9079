// Embeds a rule's text in a saved file, when its name is not enough to restore it. The text goes in
// lines that other programs read as comments. Each line holds a piece of it as a JSON string in
// plain ASCII, so that no editor, encoding or line ending can change it.
import { InputError } from '../core/errors';
import type { Rule } from '../core/rule';
import { textToSave } from '../rules/registry';
import { nameInFiles } from '../rules/suffix';

const PREFIX = 'Lifeboard-rule ';
const RULE_TEXT_LINE = new RegExp(`^(?:#C|!)${PREFIX}`);
/** Splits the text into lines, and splits long ones: Golly reads a very long comment as cells. */
const PIECE = /[^\n]{1,120}\n?|\n/g;

const escapeUnicode = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** The comment lines that embed the rule, if any. `comment` is the format's comment prefix. */
export function ruleTextLines(rule: Rule, comment: '#C' | '!' = '#C'): string[] {
  const pieces = textToSave(rule)?.match(PIECE) ?? [];
  return pieces.map(
    (piece) => comment + PREFIX + JSON.stringify(piece).replace(/[^ -~]/g, escapeUnicode),
  );
}

/**
 * The name that a saved file gives a built-in rule, if that is a word and not a notation such as
 * `B3/S23`. A rule file could have the same name.
 */
export function savedName(rule: Rule): string | undefined {
  const name = nameInFiles(rule);
  return /^[\w-]+$/.test(name) && !textToSave(rule) ? name : undefined;
}

export const isRuleTextLine = (line: string): boolean => RULE_TEXT_LINE.test(line);

export function decodeRuleTextLine(line: string): string {
  try {
    const piece: unknown = JSON.parse(line.replace(RULE_TEXT_LINE, ''));
    if (typeof piece === 'string') return piece;
  } catch {
    // Invalid JSON gets the same error as a value that is not a string.
  }
  throw new InputError("this piece of the rule's text is damaged; it should be in double quotes");
}
