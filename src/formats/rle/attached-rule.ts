// A saved RLE gives its rule table after the cells, from an `@RULE` line on, where Golly 5 and
// LifeViewer look for it. A table has no end of its own, and half of one is another valid rule. So a
// comment above the cells announces the table, and the end mark follows it.
import { InputError } from '../../core/errors';
import type { Rule } from '../../core/rule';
import { sanitiseText } from '../../core/text';
import { textToSave } from '../../rules/registry';
import { nameInFiles } from '../../rules/suffix';
import { isRuleFile } from '../../rules/table/read';
import { type BundledRule, ruleIn } from '../bundled-rules';
import { END_MARK, isEndMark } from '../end-mark';
import { code, HASH, LineScanner } from '../line-scanner';
import { ruleTextLines } from '../rule-text';

const ANNOUNCEMENT = '#CLifeboard Rule=attached';
const AT_SIGN = code('@');

/**
 * The rule's file as other programs need it, if it is a table that is not built in. Its first line
 * gives the name that the RLE's header uses, and it has no control characters except tabs.
 */
export function ruleFileLines(rule: Rule): string[] {
  const text = textToSave(rule);
  if (!text || !isRuleFile(text)) return [];
  const lines = text.trimEnd().split('\n');
  const opening = lines.findIndex((line) => /^\s*@RULE\b/i.test(line));
  const rest = lines.slice(opening + 1).filter((line) => !isEndMark(line));
  return [
    `@RULE ${nameInFiles(rule)}`,
    ...rest.map((line) => line.split('\t').map(sanitiseText).join('\t')),
  ];
}

/** The lines that hold a rule's text, above an RLE's header and at its end. */
export function ruleLinesOfRle(rule: Rule): { above: string[]; below: string[] } {
  const table = ruleFileLines(rule);
  // A model, or a table whose text had to be adjusted, is kept exactly in comments.
  const comments = `${table.join('\n')}\n` === rule.text ? [] : ruleTextLines(rule);
  return table.length > 0
    ? { above: [...comments, ANNOUNCEMENT], below: [...table, END_MARK] }
    : { above: comments, below: [] };
}

export interface Detached {
  /** The file, with empty lines in place of the table. */
  readonly text: Buffer;
  readonly rule?: BundledRule;
  readonly warning?: string;
}

/** Takes out the table that a file announces, and refuses one that was cut short. */
export function detachRule(file: Buffer): Detached {
  const lines = new LineScanner(file);
  const skipTo = (lead: number, matches: (head: string) => boolean): boolean => {
    while (lines.nextFilled()) if (lines.lead === lead && matches(lines.head())) return true;
    return false;
  };
  if (!file.includes(ANNOUNCEMENT) || !skipTo(HASH, (head) => head.startsWith(ANNOUNCEMENT)))
    return { text: file };
  if (!skipTo(AT_SIGN, (head) => head.startsWith('@RULE'))) {
    const warning = 'the file may be cut short: the @RULE section that it announces is missing';
    return { text: file, warning };
  }
  const { start, number: firstLine } = lines;
  const [, name = ''] = lines.text().split(/\s+/, 2);
  if (!skipTo(HASH, isEndMark))
    throw new InputError(`the file is cut short: its rule does not end with "${END_MARK}"`);
  const table = lines.text(start, lines.start);
  const source = `in the rule at line ${firstLine}, counting from there`;
  const gap = Buffer.alloc(lines.number - firstLine, '\n');
  return {
    text: Buffer.concat([file.subarray(0, start), gap, file.subarray(lines.start)]),
    rule: { name, read: () => ruleIn(table, source) },
  };
}
