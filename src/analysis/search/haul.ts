// A soup search runs random starting patterns (soups) until they settle, and counts the objects that
// are left. Soups are numbered from 0, and a soup's id is the search's root followed by that index.
// A haul is the result of a search: the counts, and which soups they came from.
import { createHash, randomInt } from 'node:crypto';
import { InputError } from '../../core/errors';
import { formatCount, formatThousands } from '../../core/numbers';
import type { Rule } from '../../core/rule';
import { type Shard, shardName } from '../../core/shard';
import { formatList, sanitiseText } from '../../core/text';
import type { SoupSymmetry } from '../../formats/catagolue-soup';
import { formatTable } from '../../render/text/table';
import { OBJECT_NAMES } from '../../formats/object-names';
import type { Lifespan } from './lists';
import { rankedObjects, type Tally, totalObjects } from './tally';

/** What decides the soups of a search and their results. Hauls can be merged only if it is equal. */
export interface SearchIdentity {
  readonly root: string;
  readonly rule: string;
  /** A hash of the rule's text, for a rule from a file, because two files may use the same name. */
  readonly ruleHash?: string;
  readonly symmetry: SoupSymmetry;
}

/** A shard whose first `soups` soups have been searched. */
export interface ShardProgress extends Shard {
  readonly soups: number;
}

export interface Haul {
  readonly identity: SearchIdentity;
  readonly shards: readonly ShardProgress[];
  readonly tally: Tally;
}

const MAX_ROOT_LENGTH = 200;
/** The letters l, o, I and O are left out, because they are easily taken for digits. */
const ROOT_CHARACTERS = 'abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ';

/** The index of a shard's nth soup. Shards are interleaved, so a search needs no fixed end. */
export const soupIndex = ({ index, count }: Shard, n: number): number => index + n * count;

/** How many of the soups from 0 to `total` - 1 belong to the shard. */
export const shardSoupCount = ({ index, count }: Shard, total: number): number =>
  Math.max(0, Math.ceil((total - index) / count));

export function searchIdentityOf(root: string, rule: Rule, symmetry: SoupSymmetry): SearchIdentity {
  const ruleHash = rule.text && createHash('sha256').update(rule.text).digest('hex').slice(0, 16);
  return { root, rule: rule.name, ruleHash, symmetry };
}

/** How two searches differ, like `symmetry (C1 and D8_1)`, or null if they are the same. */
export function describeMismatch(a: SearchIdentity, b: SearchIdentity): string | null {
  const part = (['root', 'rule', 'symmetry'] as const).find((name) => a[name] !== b[name]);
  if (part) return `${part} (${a[part]} and ${b[part]})`;
  return a.ruleHash === b.ruleHash ? null : `rule (two files, both named ${a.rule})`;
}

/** The root ends in a letter, so that it is clear where the index starts in a soup's id. */
export function randomRoot(): string {
  const pick = (): string => ROOT_CHARACTERS[randomInt(ROOT_CHARACTERS.length)];
  return `k_${Array.from({ length: 12 }, pick).join('')}`;
}

export function parseRoot(text: string): string {
  if (
    text === '' ||
    text.length > MAX_ROOT_LENGTH ||
    /\s/.test(text) ||
    sanitiseText(text) !== text
  ) {
    throw new InputError(
      `a root is one word of up to ${MAX_ROOT_LENGTH} characters, like k_lifeboard`,
    );
  }
  return text;
}

export function objectNameIn({ rule }: SearchIdentity, apgcode: string): string | null {
  return (Object.hasOwn(OBJECT_NAMES, rule) && OBJECT_NAMES[rule][apgcode]) || null;
}

/** The code, like `soup:k_abc12`, that opens a soup wherever a pattern can be named. */
export function soupCode({ root, symmetry }: SearchIdentity, index: number): string {
  const isPlain = symmetry === 'C1' && !root.includes('/');
  return `soup:${isPlain ? '' : `${symmetry}/`}${root}${index}`;
}

const listedSoups = ({ soups, unlisted }: Tally): number =>
  unlisted.reduce((rest, shard) => rest - shard.soups, soups);

/** False if all the soups were searched by a release that kept no lists (see lists.ts). */
export const hasLists = (tally: Tally): boolean =>
  tally.unlisted.length === 0 || listedSoups(tally) > 0;

const MAX_UNSETTLED_SHOWN = 20;

/** A headline, a row for each kind of object with the first soup that left it, and the lists. */
export function describeHaul({ identity, tally }: Haul): string[] {
  const kinds = rankedObjects(tally);
  const rows = formatTable(
    kinds.map(([apgcode, { count, samples }]) => [
      formatThousands(count),
      objectNameIn(identity, apgcode) ?? '-',
      soupCode(identity, samples[0]),
      apgcode,
    ]),
    ['right'],
  );
  const { root, rule, symmetry } = identity;
  const found = `${formatCount(totalObjects(tally), 'object')} of ${formatCount(kinds.length, 'kind')}`;
  const headline = `${formatCount(tally.soups, 'soup')} of ${root} (${rule}, ${symmetry}): ${found}`;
  return [
    sanitiseText(headline),
    ...rows,
    ...describeLifespans('Longest to settle:', identity, tally.lists.longest),
    ...describeLifespans('Longest to vanish (diehards):', identity, tally.lists.diehards),
    ...describeUnsettled(identity, tally),
    ...describeCoverage(identity, tally),
  ];
}

function describeLifespans(title: string, identity: SearchIdentity, list: Lifespan[]): string[] {
  const rows = list.map(({ index, generation }) => [
    `${formatThousands(generation)} generations`,
    soupCode(identity, index),
  ]);
  return rows.length > 0 ? [title, ...formatTable(rows, ['right']).map((row) => `  ${row}`)] : [];
}

function describeCoverage({ root }: SearchIdentity, tally: Tally): string[] {
  const { unlisted, soups } = tally;
  if (unlisted.length === 0) return [];
  const subject = 'The lists of longest, diehard and growing soups cover';
  if (!hasLists(tally)) return [`${subject} none of these: an earlier version searched them`];
  const starts = unlisted.map(
    (shard) =>
      `from ${root}${soupIndex(shard, shard.soups)} on` +
      (shard.count > 1 ? ` in shard ${shardName(shard)}` : ''),
  );
  const share = `${formatThousands(listedSoups(tally))} of ${formatCount(soups, 'soup')}`;
  return [`${subject} only ${share}: ${formatList(starts, 'and')}`];
}

function describeUnsettled(identity: SearchIdentity, { unsettled, lists }: Tally): string[] {
  if (unsettled.length === 0) return [];
  const shown = unsettled.slice(0, MAX_UNSETTLED_SHOWN);
  const rest = unsettled.length - shown.length;
  const describeSoup = (index: number): string => {
    const growth = lists.growing.find((soup) => soup.index === index);
    const note = growth ? `  ${growth.name ?? 'grows steadily'}, period ${growth.period}` : '';
    return sanitiseText(`  ${soupCode(identity, index)}${note}`);
  };
  return [
    `${formatCount(unsettled.length, 'soup')} did not settle:`,
    ...shown.map(describeSoup),
    ...(rest > 0 ? [`  and ${formatThousands(rest)} more, which --json lists`] : []),
  ];
}
