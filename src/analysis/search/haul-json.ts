// A haul as JSON, which docs/search.md describes. Without `shards`, it holds soups 0 to N-1.
import { InputError, withErrorContext } from '../../core/errors';
import { parseShard, shardName, SINGLE_SHARD } from '../../core/shard';
import { parseSoupSymmetry } from '../../formats/catagolue-soup';
import { type Haul, nameIn, parseRoot, type SearchIdentity, type ShardProgress } from './haul';
import { ascending, type Kind, MAX_SAMPLES, ranked } from './tally';

/** A file that does not give its version is of this one. */
const VERSION = 1;
const APGCODE = /^(x[spq]\d+_\w+|ov_[spq]\d+)$/;

export function haulToJson({ subject, shares, tally }: Haul): object {
  const { root, rule, ruleHash, symmetry } = subject;
  const id = (index: number): string => root + index;
  const isWhole = shares.length === 1 && shares[0].count === 1;
  return {
    root,
    rule,
    ruleHash,
    symmetry,
    soups: tally.soups,
    shards: isWhole
      ? undefined
      : shares.map((one) => ({ shard: shardName(one), soups: one.soups })),
    objects: ranked(tally).map(([apgcode, { count, samples }]) => {
      return { apgcode, name: nameIn(subject, apgcode), count, samples: samples.map(id) };
    }),
    unsettled: tally.unsettled.map(id),
  };
}

/** One haul, laid out in any way, or several, each on lines of its own. */
export function readHauls(text: string): Haul[] {
  if (text.trim() === '') throw new InputError('is empty, and no haul');
  // JSON has no place for a brace after a brace, unless one value ends there and another starts.
  return text.split(/(?<=\})\s*\n\s*(?=\{)/).map((part) => haulOf(jsonIn(part)));
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw fault(`it is not whole JSON (${(error as Error).message})`);
  }
}

const fault = (what: string): InputError => new InputError(`is not a haul: ${what}`);
const isText = (value: unknown): value is string => typeof value === 'string';
const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && Number(value) >= 0;

function fieldOf(owner: unknown, name: string): unknown {
  return (owner as Record<string, unknown> | null)?.[name];
}

function required<T>(owner: unknown, name: string, fits: (value: unknown) => value is T): T {
  const value = fieldOf(owner, name);
  if (fits(value)) return value;
  throw fault(value === undefined ? `"${name}" is missing` : `"${name}" has a wrong value`);
}

function haulOf(json: unknown): Haul {
  if ((fieldOf(json, 'version') ?? VERSION) !== VERSION) {
    throw new InputError('is a haul from a later version of Lifeboard');
  }
  const subject = subjectIn(json);
  const soups = required(json, 'soups', isCount);
  const shares = fieldOf(json, 'shards')
    ? required(json, 'shards', isList).map(shareOf)
    : [{ ...SINGLE_SHARD, soups }];
  if (shares.length === 0 || shares.reduce((sum, share) => sum + share.soups, 0) !== soups) {
    throw fault('its shards do not add up to its soups');
  }
  const indicesIn = (owner: unknown, name: string): number[] =>
    required(owner, name, isList)
      .map((id) => indexOf(id, subject.root, shares))
      .sort(ascending);
  const kinds = new Map<string, Kind>();
  for (const object of required(json, 'objects', isList)) {
    const apgcode = required(object, 'apgcode', isText);
    const samples = indicesIn(object, 'samples').slice(0, MAX_SAMPLES);
    if (!APGCODE.test(apgcode)) throw fault(`"${apgcode.slice(0, 40)}" is not an apgcode`);
    if (kinds.has(apgcode)) throw fault(`${apgcode} is listed twice`);
    if (samples.length === 0) throw fault(`${apgcode} has no samples`);
    kinds.set(apgcode, { count: required(object, 'count', isCount), samples });
  }
  return { subject, shares, tally: { soups, kinds, unsettled: indicesIn(json, 'unsettled') } };
}

function subjectIn(json: unknown): SearchIdentity {
  const [root, rule, symmetry] = ['root', 'rule', 'symmetry'].map((name) =>
    required(json, name, isText),
  );
  const ruleHash = fieldOf(json, 'ruleHash') ? required(json, 'ruleHash', isText) : undefined;
  return withErrorContext('is not a haul', () => {
    return { root: parseRoot(root), rule, ruleHash, symmetry: parseSoupSymmetry(symmetry) };
  });
}

function shareOf(json: unknown): ShardProgress {
  const name = required(json, 'shard', isText);
  const shard = withErrorContext('is not a haul', () => parseShard(name));
  return { ...shard, soups: required(json, 'soups', isCount) };
}

function indexOf(id: unknown, root: string, shares: readonly ShardProgress[]): number {
  const index = isText(id) ? Number(id.slice(root.length)) : NaN;
  const holdsIt = (share: ShardProgress): boolean =>
    index % share.count === share.index && index < share.index + share.count * share.soups;
  if (id === root + index && isCount(index) && shares.some(holdsIt)) return index;
  throw fault(`${JSON.stringify(id).slice(0, 60)} is not one of its soups`);
}
