// A haul is what a search has found, and in which soups it has looked.
import { createHash, randomInt } from 'node:crypto';
import { InputError } from '../../core/errors';
import { formatCount, formatThousands } from '../../core/numbers';
import type { Rule } from '../../core/rule';
import type { Shard } from '../../core/shard';
import { sanitiseText } from '../../core/text';
import type { SoupSymmetry } from '../../formats/catagolue-soup';
import { OBJECT_NAMES } from '../objects/names';
import { objectCount, ranked, type Tally } from './tally';

/** Which soups there are, and how they run. Only hauls that agree in this can be added up. */
export interface SearchIdentity {
  readonly root: string;
  readonly rule: string;
  /** For a rule from a file, whose name does not say what it does: a hash of its text. */
  readonly ruleHash?: string;
  readonly symmetry: SoupSymmetry;
}

/** The first so many soups of a shard. */
export interface ShardProgress extends Shard {
  readonly soups: number;
}

export interface Haul {
  readonly subject: SearchIdentity;
  readonly shares: readonly ShardProgress[];
  readonly tally: Tally;
}

const LONGEST_ROOT = 200;
/** No two of these look alike. */
const ROOT_CHARACTERS = 'abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ';

/** The index of a shard's nth soup. Shards take turns, so they need no end to be set. */
export const soupIndex = ({ index, count }: Shard, n: number): number => index + n * count;

/** How many of the first `total` soups are the shard's. */
export const soupsAmong = ({ index, count }: Shard, total: number): number =>
  Math.max(0, Math.ceil((total - index) / count));

export function searchIdentityOf(root: string, rule: Rule, symmetry: SoupSymmetry): SearchIdentity {
  const ruleHash = rule.text && createHash('sha256').update(rule.text).digest('hex').slice(0, 16);
  return { root, rule: rule.name, ruleHash, symmetry };
}

/** How two subjects differ, like `symmetry (C1 and D8_1)`. Null if they do not. */
export function difference(a: SearchIdentity, b: SearchIdentity): string | null {
  const part = (['root', 'rule', 'symmetry'] as const).find((name) => a[name] !== b[name]);
  if (part) return `${part} (${a[part]} and ${b[part]})`;
  return a.ruleHash === b.ruleHash ? null : `rule (two files, both named ${a.rule})`;
}

/** It ends in a letter, so that a soup's id shows where its index starts. */
export function randomRoot(): string {
  const pick = (): string => ROOT_CHARACTERS[randomInt(ROOT_CHARACTERS.length)];
  return `k_${Array.from({ length: 12 }, pick).join('')}`;
}

export function parseRoot(text: string): string {
  if (text === '' || text.length > LONGEST_ROOT || /\s/.test(text) || sanitiseText(text) !== text) {
    throw new InputError(
      `a root is one word of up to ${LONGEST_ROOT} characters, like k_lifeboard`,
    );
  }
  return text;
}

export function nameIn({ rule }: SearchIdentity, apgcode: string): string | null {
  return (Object.hasOwn(OBJECT_NAMES, rule) && OBJECT_NAMES[rule][apgcode]) || null;
}

/** The PATTERN that opens a soup. */
export function soupCode({ root, symmetry }: SearchIdentity, index: number): string {
  const isPlain = symmetry === 'C1' && !root.includes('/');
  return `soup:${isPlain ? '' : `${symmetry}/`}${root}${index}`;
}

const MAX_UNSETTLED_SHOWN = 20;

/** A headline, a row for each kind of object with the first soup that gave it, and the unsettled. */
export function describeHaul({ subject, tally }: Haul): string[] {
  const kinds = ranked(tally);
  const names = kinds.map(([apgcode]) => nameIn(subject, apgcode) ?? '-');
  const soups = kinds.map(([, { samples }]) => soupCode(subject, samples[0]));
  const widthOf = (texts: string[]): number =>
    texts.reduce((most, { length }) => Math.max(most, length), 0);
  const countWidth = formatThousands(kinds[0]?.[1].count ?? 0).length;
  const [nameWidth, soupWidth] = [widthOf(names), widthOf(soups)];
  const rows = kinds.map(([apgcode, { count }], n) =>
    [
      formatThousands(count).padStart(countWidth),
      names[n].padEnd(nameWidth),
      soups[n].padEnd(soupWidth),
      apgcode,
    ].join('  '),
  );
  const { root, rule, symmetry } = subject;
  const found = `${formatCount(objectCount(tally), 'object')} of ${formatCount(kinds.length, 'kind')}`;
  const headline = `${formatCount(tally.soups, 'soup')} of ${root} (${rule}, ${symmetry}): ${found}`;
  return [sanitiseText(headline), ...rows, ...describeUnsettled(subject, tally.unsettled)];
}

function describeUnsettled(subject: SearchIdentity, unsettled: readonly number[]): string[] {
  if (unsettled.length === 0) return [];
  const shown = unsettled.slice(0, MAX_UNSETTLED_SHOWN);
  const rest = unsettled.length - shown.length;
  return [
    `${formatCount(unsettled.length, 'soup')} did not settle:`,
    ...shown.map((index) => `  ${soupCode(subject, index)}`),
    ...(rest > 0 ? [`  and ${formatThousands(rest)} more, which --json lists`] : []),
  ];
}
