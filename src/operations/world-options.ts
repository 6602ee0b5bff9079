// The options that describe a world, which most operations share.
import { dirname } from 'node:path';
import { EDGE_NAMES, parseEdges } from '../core/board';
import { InputError, LimitError, withErrorContext } from '../core/errors';
import { parseSize } from '../core/geometry';
import { LIMITS, MEGABYTE } from '../core/limits';
import { formatThousands, parseCount, parseDensity, parseNumber } from '../core/numbers';
import { sanitiseText } from '../core/text';
import { isFolder } from '../platform/folders';
import { useRuleFolders } from '../platform/rule-search';
import { loadRuleAndBoard } from '../platform/rules';
import { withParameters } from '../rules/registry';
import type { WorldOptions } from '../rules/setup';
import type { Reporter } from './operation';
import {
  inGroup,
  listOption,
  optionalValueOption,
  type OptionValues,
  valueOption,
  withDefault,
} from './options';

export const WORLD_OPTIONS = inGroup('World options (each wins over what a file says):', {
  // The rule stays as text until `resolveWorldOptions`, because its file may be in a `rules` folder.
  rule: valueOption("B3/S23, 345/2/4, HighLife, WireWorld, Livestock... or a rule's file", String),
  rules: listOption('A folder in which to look for NAME.rule; may be repeated', parseFolder),
  set: listOption("A model's parameter, like hunt=0.4; may be repeated", parseParameter),
  size: valueOption("The board's WIDTHxHEIGHT, like 80x40", parseSize),
  edges: valueOption(EDGE_NAMES.join(', '), parseEdges),
  random: optionalValueOption('Start at random; may take a density, like 0.37', parseDensity),
  seed: valueOption('A whole number that makes chance repeatable', parseSeed),
  /** Given in megabytes, and parsed into bytes. */
  memory: withDefault(
    valueOption(
      `Megabytes that the engine may take (${LIMITS.defaultMemoryMegabytes} unless set)`,
      parseMemoryLimit,
    ),
    LIMITS.defaultMemoryMegabytes * MEGABYTE,
  ),
});

export type WorldOptionValues = OptionValues<typeof WORLD_OPTIONS>;

/**
 * Loads the rule that the options name, and combines it with the others. A rule's file is also
 * looked for in the folders that hold `patterns`.
 */
export function resolveWorldOptions(
  values: Partial<WorldOptionValues>,
  reporter: Reporter,
  patterns: readonly string[] = [],
): WorldOptions {
  const { rule: ruleText, rules = [], set: parameters = [], size, edges, random, seed } = values;
  useRuleFolders(rules);
  const { rule, board } =
    ruleText === undefined
      ? {}
      : withErrorContext('--rule', () => loadRuleAndBoard(ruleText, patterns.map(dirname)));
  for (const warning of rule?.warnings ?? []) reporter.warn?.(warning);
  return {
    rule: rule && withErrorContext('--set', () => withParameters(rule, parameters)),
    parameters: rule || parameters.length === 0 ? undefined : parameters,
    ruleFolders: rules.length > 0 ? rules : undefined,
    size: size ?? board ?? undefined,
    edges: edges === undefined ? board && board.edges : edges,
    random,
    seed,
  };
}

function parseFolder(path: string): string {
  if (!isFolder(path)) throw new InputError(`${sanitiseText(path)} is not a folder`);
  return path;
}

function parseParameter(text: string): [name: string, value: number] {
  const [, name, valueText = ''] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  const value = parseNumber(valueText.trim());
  if (value === null) throw new InputError(`"${text}" is not NAME=NUMBER, like hunt=0.4`);
  return [name.trim(), value];
}

function parseSeed(text: string): number {
  const seed = parseCount(text);
  if (seed > Number.MAX_SAFE_INTEGER) throw new LimitError('the limit for a seed is 2^53 - 1');
  return Number(seed);
}

function parseMemoryLimit(text: string): number {
  const megabytes = parseCount(text);
  if (megabytes === 0n) throw new InputError('give at least 1 MB');
  if (megabytes > LIMITS.memoryMegabytes)
    throw new LimitError(`the limit is ${formatThousands(LIMITS.memoryMegabytes)} MB`);
  return Number(megabytes) * MEGABYTE;
}
