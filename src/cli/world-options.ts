// The options that describe a world. All arrive as text, so that no count passes through a double.
import { dirname } from 'node:path';
import type { Options } from 'yargs';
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
import { tell } from './io/output';

export interface WorldArguments {
  readonly rule?: string;
  readonly rules?: string | string[];
  readonly set?: string | string[];
  readonly size?: string;
  readonly edges?: string;
  readonly random?: string;
  readonly seed?: string;
  readonly memory?: string;
}

const group = 'World options (each wins over what a file says):';
const text = (describe: string) =>
  ({ type: 'string', requiresArg: true, group, describe }) as const;

/** For `yargs.options(...)`. */
export const WORLD_OPTIONS = {
  rule: text("B3/S23, 345/2/4, HighLife, WireWorld, Livestock... or a rule's file"),
  rules: text('A folder in which to look for NAME.rule; may be repeated'),
  set: text("A model's parameter, like hunt=0.4; may be repeated"),
  size: text("The board's WIDTHxHEIGHT, like 80x40"),
  edges: text(EDGE_NAMES.join(', ')),
  random: { type: 'string', group, describe: 'Start at random; may take a density, like 0.37' },
  seed: text('A whole number that makes chance repeatable'),
  memory: text(`Megabytes that the engine may take (${LIMITS.defaultMemoryMegabytes} unless set)`),
} as const satisfies Record<keyof WorldArguments, Options>;

/** Reads an option if it was given, and names it in any error. */
export function parsed<T>(
  flag: string,
  given: string | undefined,
  parse: (text: string) => T,
): T | undefined {
  return given === undefined ? undefined : withErrorContext(flag, () => parse(given));
}

/** The names under which the commands take their patterns. */
interface Operands {
  readonly pattern?: string;
  readonly patterns?: readonly string[];
  readonly in?: string;
}

export function worldOptionsOf(args: WorldArguments & Operands): WorldOptions {
  const ruleFolders = [args.rules ?? []].flat();
  const stray = ruleFolders.find((folder) => !isFolder(folder));
  if (stray !== undefined) throw new InputError(`--rules: ${sanitiseText(stray)} is not a folder`);
  useRuleFolders(ruleFolders);
  const beside = [args.pattern ?? args.patterns ?? args.in ?? []].flat().map(dirname);
  const { rule, board } =
    parsed('--rule', args.rule, (text) => loadRuleAndBoard(text, beside)) ?? {};
  for (const warning of rule?.warnings ?? []) tell(`warning: ${warning}`);
  const parameters = withErrorContext('--set', () => [args.set ?? []].flat().map(parseSetting));
  const edges = parsed('--edges', args.edges, parseEdges);
  return {
    rule: rule && withErrorContext('--set', () => withParameters(rule, parameters)),
    parameters: rule || parameters.length === 0 ? undefined : parameters,
    ruleFolders: args.rules ? ruleFolders : undefined,
    size: parsed('--size', args.size, parseSize) ?? board ?? undefined,
    edges: edges === undefined ? board && board.edges : edges,
    random: args.random === '' ? true : parsed('--random', args.random, parseDensity),
    seed: parsed('--seed', args.seed, parseSeed),
  };
}

export function memoryBytesOf(args: WorldArguments): number {
  return (parsed('--memory', args.memory, parseMemory) ?? LIMITS.defaultMemoryMegabytes) * MEGABYTE;
}

export function parseSetting(given: string): [name: string, value: number] {
  const [, name, figure = ''] = /^([^=]+)=(.*)$/.exec(given) ?? [];
  const value = parseNumber(figure.trim());
  if (value === null) throw new InputError(`"${given}" is not NAME=NUMBER, like hunt=0.4`);
  return [name.trim(), value];
}

function parseSeed(given: string): number {
  const seed = parseCount(given);
  if (seed > Number.MAX_SAFE_INTEGER) throw new LimitError('the limit for a seed is 2^53 - 1');
  return Number(seed);
}

function parseMemory(given: string): number {
  const megabytes = parseCount(given);
  if (megabytes === 0n) throw new InputError('give at least 1 MB');
  if (megabytes > LIMITS.memoryMegabytes) {
    throw new LimitError(`the limit is ${formatThousands(LIMITS.memoryMegabytes)} MB`);
  }
  return Number(megabytes);
}
