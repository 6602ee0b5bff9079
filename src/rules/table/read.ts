// Reads one of Golly's .rule files, or one of the .table and .tree files that came before them.
import { InputError, LimitError, LineError } from '../../core/errors';
import { LIMITS, MEGABYTE } from '../../core/limits';
import { CENTRE_BIT } from '../../core/neighbourhood';
import { formatThousands } from '../../core/numbers';
import { sanitiseText } from '../../core/text';
import { readTable } from './read-table';
import { readTree } from './read-tree';
import type { TableRule } from './rule';
import { type Line, type Section, splitSections } from './sections';
import { statesOf } from './states';
import { hasEverySymmetry } from './symmetries';

const MAX_NAME_LENGTH = 200;
const MAX_ABOUT_LENGTH = 400;

export const isRuleFile = (text: string): boolean => /^[ \t]*@(RULE|TABLE|TREE)\b/im.test(text);

/** Some rule files hold only colours and icons, for a rule that is defined elsewhere. */
export const definesRule = (text: string): boolean => /^[ \t]*@(TABLE|TREE)\b/im.test(text);

export const NO_RULE_DEFINED = 'has neither a @TABLE nor a @TREE, so it defines no rule';

/** The extensions of rule files, in the order in which Golly looks for them. */
export const RULE_EXTENSIONS = ['.rule', '.table', '.tree'];
export const RULE_EXTENSION = /\.(rule|table|tree)$/i;

/**
 * Reads a .table or .tree file, which holds that one section with no heading. The rule is named
 * after the file. Returns null for any other kind of file.
 */
export function readBareSection(file: string, path: string): TableRule | null {
  const [, name, section] = /([^/\\]+)\.(table|tree)$/i.exec(path) ?? [];
  if (!section || isRuleFile(file)) return null;
  const headings = [`@RULE ${name.replace(/[\s#]/g, '_')}`, `@${section.toUpperCase()}`];
  return readRuleFile([...headings, file].join('\n'), headings.length);
}

/** `addedLines` is the number of heading lines that `readBareSection` put before the file. */
export function readRuleFile(file: string, addedLines = 0): TableRule {
  const lines = linesWithinLimits(file);
  const sections = splitSections(lines, addedLines);
  const findSection = (...names: string[]): Section | undefined =>
    sections.find(({ name }) => names.includes(name));
  const ruleSection = findSection('RULE');
  const body = findSection('TABLE', 'TREE');
  if (!ruleSection?.heading.text)
    throw new LineError(
      ruleSection?.heading.number ?? 1,
      'a rule file begins with @RULE and its name',
    );
  if (!body) throw new InputError(NO_RULE_DEFINED);
  const { stateCount, inputs, lookup, warnings } =
    body.name === 'TABLE' ? readTable(body) : readTree(body);
  return {
    family: 'table',
    name: sanitiseText(ruleSection.heading.text.split(/\s/, 1)[0].slice(0, MAX_NAME_LENGTH)),
    about: firstParagraph(ruleSection.lines),
    states: statesOf(
      stateCount,
      findSection('NAMES')?.lines ?? [],
      findSection('COLORS', 'COLOURS')?.lines ?? [],
    ),
    neighbours: inputs.reduce((bits, place) => bits | (1 << place), 0) & ~CENTRE_BIT,
    isDirected: lookup.kind === 'tree' || !hasEverySymmetry(lookup.symmetry, inputs),
    text: `${lines.join('\n').trimEnd()}\n`,
    ...(addedLines > 0 && { addedLines }),
    inputs,
    lookup,
    warnings,
  };
}

export const ruleFileTooLarge = (): LimitError =>
  new LimitError(`past the limit of ${LIMITS.ruleFileBytes / MEGABYTE} MB for a rule file`);

function linesWithinLimits(file: string): string[] {
  if (file.length > LIMITS.ruleFileBytes) throw ruleFileTooLarge();
  const lines = file.split(/\r\n?|\n/, LIMITS.ruleFileLines + 1);
  if (lines.length <= LIMITS.ruleFileLines) return lines.map((line) => line.trimEnd());
  throw new LimitError(
    `past the limit of ${formatThousands(LIMITS.ruleFileLines)} lines for a rule file`,
  );
}

/** Empty lines are not in `lines`, so the paragraph ends at the first gap in the line numbers. */
function firstParagraph(lines: readonly Line[]): string {
  const paragraph = lines.filter(({ number }, index) => number === lines[0].number + index);
  const about = sanitiseText(paragraph.map(({ text }) => text).join(' '));
  return about.length > MAX_ABOUT_LENGTH ? `${about.slice(0, MAX_ABOUT_LENGTH)}...` : about;
}
