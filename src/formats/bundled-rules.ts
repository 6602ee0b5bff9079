// Handles rule files that come with a pattern: pasted into its text, before or after the cells, or
// packed in the same archive.
import { InputError, withErrorContext } from '../core/errors';
import type { Rule } from '../core/rule';
import { sanitiseText } from '../core/text';
import { definesRule, NO_RULE_DEFINED, readBareSection, readRuleFile } from '../rules/table/read';
import { UnknownRuleError } from '../rules/unknown';
import { isHeader } from './rle/header';

/**
 * Finds the rule that a pattern file names, or throws. `isSavedByLifeboard` says whether Lifeboard
 * wrote that pattern file, in which case the name refers to a built-in rule.
 */
export type RuleFinder = (name: string, isSavedByLifeboard?: boolean) => Rule;

export interface BundledRule {
  readonly name: string;
  /** Parses the rule. Returns null if the rule file holds only colours and icons. */
  read(): Rule | null;
}

/** Makes a RuleFinder that tries the bundled rules first, and then calls `fallback`. */
export function bundledRuleFinder(
  bundled: readonly BundledRule[],
  fallback: RuleFinder,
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
      return fallback(wanted, isSavedByLifeboard);
    } catch (error) {
      if (!found || !(error instanceof UnknownRuleError)) throw error;
      const name = sanitiseText(found.name.slice(0, 60));
      throw new InputError(`the rule file ${name} that comes with the pattern ${NO_RULE_DEFINED}`);
    }
  };
}

/** Parses a bundled rule file. `source` is its path or location, for errors and warnings. */
export function readBundledRule(text: string, source: string): Rule | null {
  const rule = withErrorContext(source, () =>
    definesRule(text) ? readRuleFile(text) : readBareSection(text, source),
  );
  return rule && { ...rule, warnings: rule.warnings?.map((warning) => `${source}: ${warning}`) };
}

/** A rule copied from a forum may have code-block markup on its first and last lines. */
const OPENING_MARKUP =
  /^(?:[^#]*?(?:\[code\]|```|<pre>|<code>|Select all))?[ \t]*(?=@RULE[ \t]+\S)/;
const SECTION = /^[ \t]*@[A-Z]+\b/;
const CLOSING_MARKUP = /^[ \t]*(?:```|~~~|\[\/code\]|<\/)|(?:```|\[\/code\]|<\/(?:pre|code)>)\s*$/i;
/** A forum post's ordinary text, which may lie directly between two copied code blocks. */
const PROSE = /^\s*$|^code: select all|^[^#]*[a-z)][:.!?]\s*$/i;

/**
 * Removes any rule files from a pattern's text. They are replaced with blank lines, so that line
 * numbers in error messages stay correct.
 */
export function extractRuleFiles(file: Buffer): { text: Buffer; rules: BundledRule[] } {
  if (!file.includes('@RULE')) return { text: file, rules: [] };
  const lines = file.toString().split(/\r\n?|\n/);
  const starts = lines.flatMap((line, index) => (OPENING_MARKUP.test(line) ? [index] : []));
  if (starts.length === 0) return { text: file, rules: [] };
  const rules = starts.map((start, nth): BundledRule => {
    lines[start] = lines[start].replace(OPENING_MARKUP, '');
    const ruleLines = linesOfRule(lines.slice(start, starts[nth + 1]));
    const [, name] = ruleLines[0].split(/\s+/);
    const text = `${ruleLines.join('\n')}\n`;
    lines.fill('', start, start + ruleLines.length);
    const source = `in the rule at line ${start + 1}, counting from there`;
    return { name, read: () => readBundledRule(text, source) };
  });
  if (lines.every((line) => /^\s*(#|$)/.test(line)))
    throw new InputError('is a rule file, not a pattern; give it to --rule or :rule');
  return { text: Buffer.from(lines.join('\n')), rules };
}

/**
 * Finds the lines that belong to the rule file. Its description may quote a pattern, so only a
 * pattern or closing markup after its last section counts as its end.
 */
function linesOfRule(lines: readonly string[]): string[] {
  const lastSection = lines.findLastIndex((line) => SECTION.test(line));
  const opensPattern = (line: string): boolean => line.startsWith('[M2]') || isHeader(line.trim());
  const end = lines.findIndex(
    (line, at) => at > lastSection && (CLOSING_MARKUP.test(line) || opensPattern(line)),
  );
  if (end < 0) return [...lines];
  const ruleLines = lines.slice(0, end);
  if (!opensPattern(lines[end])) {
    const [last] = lines[end].split(CLOSING_MARKUP, 1);
    return last.trim() ? [...ruleLines, last] : ruleLines;
  }
  // Comments and introductory text directly above a pattern belong to the pattern.
  while (/^#[A-Z]/.test(ruleLines[ruleLines.length - 1])) ruleLines.pop();
  while (ruleLines.length > lastSection + 1 && PROSE.test(ruleLines[ruleLines.length - 1]))
    ruleLines.pop();
  return ruleLines;
}
