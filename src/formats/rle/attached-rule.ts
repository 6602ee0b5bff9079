// A saved RLE includes its rule table after the cells, starting at an `@RULE` line, where Golly 5
// and LifeViewer look for it. A truncated table is still a valid, but different, rule. To detect
// truncation, a comment above the cells announces the table, and an end mark follows it.
import { InputError } from '../../core/errors';
import type { Rule } from '../../core/rule';
import { sanitiseText } from '../../core/text';
import { textToSave } from '../../rules/registry';
import { nameInFiles } from '../../rules/suffix';
import { isRuleFile } from '../../rules/table/read';
import { type BundledRule, readBundledRule } from '../bundled-rules';
import { END_MARK, isEndMark } from '../contents';
import { charCode, HASH, LineScanner } from '../line-scanner';
import { ruleTextLines } from '../rule-text';

const ANNOUNCEMENT = '#CLifeboard Rule=attached';
const AT_SIGN = charCode('@');

/**
 * The lines of the rule file to attach, or none unless the rule is a table that is not built in.
 * The first line gives the name in the RLE's header. No control characters but tabs are kept.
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

/** The lines that carry a rule's text: those above an RLE's header, and those after its cells. */
export function ruleLinesOfRle(rule: Rule): { above: string[]; below: string[] } {
  const table = ruleFileLines(rule);
  // A model, or a table whose text had to be adjusted, is also stored exactly in comments.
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

/** Removes the rule table that a file announces. Throws if the table is truncated. */
export function detachRule(file: Buffer): Detached {
  const lines = new LineScanner(file);
  const skipTo = (lead: number, matches: (head: string) => boolean): boolean => {
    while (lines.nextNonBlank()) if (lines.firstByte === lead && matches(lines.head())) return true;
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
    rule: { name, read: () => readBundledRule(table, source) },
  };
}
