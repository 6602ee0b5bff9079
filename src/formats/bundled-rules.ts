// Rule files that come with a pattern: in its own text, before or after the cells, or in its archive.
import { InputError, withErrorContext } from '../core/errors';
import type { Rule } from '../core/rule';
import { sanitiseText } from '../core/text';
import { definesRule, NO_RULE_DEFINED, readBareSection, readRuleFile } from '../rules/table/read';
import { UnknownRuleError } from '../rules/unknown';
import { isHeader } from './rle/header';

/** Gives the rule that a file names, or throws. `isSavedByLifeboard` describes that file. */
export type RuleFinder = (name: string, isSavedByLifeboard?: boolean) => Rule;

export interface BundledRule {
  readonly name: string;
  /** Null if it holds only colours and icons. */
  read(): Rule | null;
}

/** Looks among these first, and then asks `otherwise`. */
export function bundledRuleFinder(
  bundled: readonly BundledRule[],
  otherwise: RuleFinder,
): RuleFinder {
  return (wanted, isSavedByLifeboard) => {
    const candidates = new Set([
      ...bundled.filter(({ name }) => name === wanted),
      ...bundled.filter(({ name }) => name.toLowerCase() === wanted.toLowerCase()),
    ]);
    const [found] = candidates;
    try {
      for (const candidate of candidates) {
        const rule = candidate.read();
        if (rule) return rule;
      }
      return otherwise(wanted, isSavedByLifeboard);
    } catch (error) {
      if (!found || !(error instanceof UnknownRuleError)) throw error;
      const name = sanitiseText(found.name.slice(0, 60));
      throw new InputError(`the rule file ${name} that comes with the pattern ${NO_RULE_DEFINED}`);
    }
  };
}

/** `source` is the file's path, or else says where the text stands. */
export function ruleIn(text: string, source: string): Rule | null {
  const rule = withErrorContext(source, () =>
    definesRule(text) ? readRuleFile(text) : readBareSection(text, source),
  );
  return rule && { ...rule, warnings: rule.warnings?.map((warning) => `${source}: ${warning}`) };
}

/** A code box may open on the rule's first line, and close on its last. */
const OPENING_MARKUP =
  /^(?:[^#]*?(?:\[code\]|```|<pre>|<code>|Select all))?[ \t]*(?=@RULE[ \t]+\S)/;
const SECTION = /^[ \t]*@[A-Z]+\b/;
const CLOSING_MARKUP = /^[ \t]*(?:```|~~~|\[\/code\]|<\/)|(?:```|\[\/code\]|<\/(?:pre|code)>)\s*$/i;
/** What a post says between its code boxes, which leave no mark when the page is copied. */
const PROSE = /^\s*$|^code: select all|^[^#]*[a-z)][:.!?]\s*$/i;

/** Takes any rule files out of a pattern's text. They leave blank lines, so the rest keep their numbers. */
export function extractRuleFiles(file: Buffer): { text: Buffer; rules: BundledRule[] } {
  if (!file.includes('@RULE')) return { text: file, rules: [] };
  const lines = file.toString().split(/\r\n?|\n/);
  const starts = lines.flatMap((line, index) => (OPENING_MARKUP.test(line) ? [index] : []));
  if (starts.length === 0) return { text: file, rules: [] };
  const rules = starts.map((start, nth): BundledRule => {
    lines[start] = lines[start].replace(OPENING_MARKUP, '');
    const own = linesOfRule(lines.slice(start, starts[nth + 1]));
    const [, name] = own[0].split(/\s+/);
    const text = `${own.join('\n')}\n`;
    lines.fill('', start, start + own.length);
    const source = `in the rule at line ${start + 1}, counting from there`;
    return { name, read: () => ruleIn(text, source) };
  });
  if (lines.every((line) => /^\s*(#|$)/.test(line)))
    throw new InputError('is a rule file, not a pattern; give it to --rule or :rule');
  return { text: Buffer.from(lines.join('\n')), rules };
}

/** A rule's description may quote a pattern, so only one after its last section ends it. */
function linesOfRule(lines: readonly string[]): string[] {
  const lastSection = lines.findLastIndex((line) => SECTION.test(line));
  const opensPattern = (line: string): boolean => line.startsWith('[M2]') || isHeader(line.trim());
  const end = lines.findIndex(
    (line, at) => at > lastSection && (CLOSING_MARKUP.test(line) || opensPattern(line)),
  );
  if (end < 0) return [...lines];
  const own = lines.slice(0, end);
  if (!opensPattern(lines[end])) {
    const [last] = lines[end].split(CLOSING_MARKUP, 1);
    return last.trim() ? [...own, last] : own;
  }
  // The comments just above a pattern are its own, and so are the words that bring it in.
  while (/^#[A-Z]/.test(own[own.length - 1])) own.pop();
  while (own.length > lastSection + 1 && PROSE.test(own[own.length - 1])) own.pop();
  return own;
}
