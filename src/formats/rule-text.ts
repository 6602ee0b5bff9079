// A rule that is not known by its name travels inside a saved file, in lines that other programs
// take for comments. Each line holds a piece of the rule's text as a JSON string in plain ASCII,
// so that no editor, encoding or line end can change it.
import { InputError } from '../core/errors';
import type { Rule } from '../core/rule';
import { textToSave } from '../rules/registry';
import { nameInFiles } from '../rules/suffix';

const MARK = 'Lifeboard-rule ';
const MARKED = new RegExp(`^(?:#C|!)${MARK}`);
/** A line of the text, or part of a long one: Golly reads the rest of a very long line as cells. */
const PIECE = /[^\n]{1,120}\n?|\n/g;

const escaped = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** `comment` is what begins a comment in the file's format. */
export function ruleTextLines(rule: Rule, comment: '#C' | '!' = '#C'): string[] {
  const pieces = textToSave(rule)?.match(PIECE) ?? [];
  return pieces.map((piece) => comment + MARK + JSON.stringify(piece).replace(/[^ -~]/g, escaped));
}

/** The name that a saved file gives a built-in rule, if that is a word and not a notation like `B3/S23`. */
export function savedName(rule: Rule): string | undefined {
  const name = nameInFiles(rule);
  return /^[\w-]+$/.test(name) && !textToSave(rule) ? name : undefined;
}

export const holdsRuleText = (line: string): boolean => MARKED.test(line);

export function pieceOfRuleText(line: string): string {
  try {
    const piece: unknown = JSON.parse(line.replace(MARKED, ''));
    if (typeof piece === 'string') return piece;
  } catch {
    // It is reported below.
  }
  throw new InputError("this piece of the rule's text is damaged; it should be in double quotes");
}
