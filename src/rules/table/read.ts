// Reads one of Golly's .rule files, or one of the .table and .tree files that came before them.
import { InputError, LimitError, LineError } from '../../core/errors';
import { LIMITS, MEGABYTE } from '../../core/limits';
import { CENTRE_BIT } from '../../core/neighbourhood';
import { formatThousands } from '../../core/numbers';
import { sanitiseText } from '../../core/text';
import { readTable } from './read-table';
import { readTree } from './read-tree';
import type { TableRule } from './rule';
import { type Line, type Section, sectionsOf } from './sections';
import { statesOf } from './states';
import { hasEverySymmetry } from './symmetries';

const [LONGEST_NAME, LONGEST_ABOUT] = [200, 400];

export const isRuleFile = (text: string): boolean => /^[ \t]*@(RULE|TABLE|TREE)\b/im.test(text);

/** Some rule files hold only colours and icons, for a rule that is defined elsewhere. */
export const definesRule = (text: string): boolean => /^[ \t]*@(TABLE|TREE)\b/im.test(text);

export const NO_RULE_DEFINED = 'has neither a @TABLE nor a @TREE, so it defines no rule';

/** In the order in which Golly looks for them. */
export const RULE_EXTENSIONS = ['.rule', '.table', '.tree'];
export const RULE_EXTENSION = /\.(rule|table|tree)$/i;

/**
 * Reads a .table or .tree file, which holds that one section with no heading. The rule takes its
 * name from the file. Gives null for a file of any other kind.
 */
export function readBareSection(file: string, path: string): TableRule | null {
  const [, name, section] = /([^/\\]+)\.(table|tree)$/i.exec(path) ?? [];
  if (!section || isRuleFile(file)) return null;
  const headings = [`@RULE ${name.replace(/[\s#]/g, '_')}`, `@${section.toUpperCase()}`];
  return readRuleFile([...headings, file].join('\n'), headings.length);
}

export function readRuleFile(file: string, addedLines = 0): TableRule {
  const lines = linesWithinLimits(file);
  const sections = sectionsOf(lines, addedLines);
  const first = (...names: string[]): Section | undefined =>
    sections.find(({ name }) => names.includes(name));
  const [opening, body] = [first('RULE'), first('TABLE', 'TREE')];
  if (!opening?.heading.text)
    throw new LineError(opening?.heading.number ?? 1, 'a rule file begins with @RULE and its name');
  if (!body) throw new InputError(NO_RULE_DEFINED);
  const { stateCount, inputs, lookup, warnings } =
    body.name === 'TABLE' ? readTable(body) : readTree(body);
  return {
    family: 'table',
    name: sanitiseText(opening.heading.text.split(/\s/, 1)[0].slice(0, LONGEST_NAME)),
    about: firstParagraph(opening.lines),
    states: statesOf(
      stateCount,
      first('NAMES')?.lines ?? [],
      first('COLORS', 'COLOURS')?.lines ?? [],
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

function firstParagraph(lines: readonly Line[]): string {
  const paragraph = lines.filter(({ number }, index) => number === lines[0].number + index);
  const about = sanitiseText(paragraph.map(({ text }) => text).join(' '));
  return about.length > LONGEST_ABOUT ? `${about.slice(0, LONGEST_ABOUT)}...` : about;
}
