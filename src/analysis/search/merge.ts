// Adds up the results (hauls) of a search that was split into parts (shards), and warns of any
// random starting patterns (soups) that the sum lacks. haul.ts describes a search. Shards are
// interleaved: each takes every `count`th soup, starting from its `index`.
import { InputError } from '../../core/errors';
import { formatCount, formatThousands, gcd } from '../../core/numbers';
import { shardName, SINGLE_SHARD } from '../../core/shard';
import { formatList } from '../../core/text';
import { describeMismatch, type Haul, type ShardProgress, soupIndex, shardSoupCount } from './haul';
import { addTally, ascending, emptyTally } from './tally';

export interface NamedHaul {
  /** The file that the haul came from, for error messages. */
  readonly name: string;
  readonly haul: Haul;
}

export interface MergeResult {
  readonly haul: Haul;
  readonly warnings: string[];
}

/** A warning names at most this many shards, so that it stays short enough to read. */
const MAX_SHARDS_NAMED = 12;

const compareShards = (a: ShardProgress, b: ShardProgress): number =>
  a.index - b.index || a.count - b.count;

export function mergeHauls(hauls: readonly NamedHaul[]): MergeResult {
  const [first] = hauls;
  const { identity } = first.haul;
  const tally = emptyTally();
  const merged: { name: string; shard: ShardProgress }[] = [];
  for (const { name, haul } of hauls) {
    const mismatch = describeMismatch(identity, haul.identity);
    if (mismatch) throw new InputError(`${first.name} and ${name} differ in ${mismatch}`);
    for (const shard of haul.shards) {
      for (const other of merged) {
        const index = firstSharedSoup(shard, other.shard);
        if (index === null) continue;
        throw new InputError(
          `${other.name} and ${name} overlap: both hold ${identity.root}${index}`,
        );
      }
      merged.push({ name, shard });
    }
    addTally(tally, haul.tally);
  }
  tally.unsettled.sort(ascending);
  tally.unlisted.sort(compareShards);
  const shards = merged.map(({ shard }) => shard).sort(compareShards);
  const warnings = [...missingShardWarnings(shards), ...laggingShardWarnings(shards)];
  // Shards that leave no gap are recorded as a single one, so that the search can be resumed.
  const whole = [{ ...SINGLE_SHARD, soups: tally.soups }];
  return { haul: { identity, shards: warnings.length > 0 ? shards : whole, tally }, warnings };
}

/** Throws unless `sum` includes every soup of `old`, so that saving it over `old` loses nothing. */
export function checkReplaceable(old: Haul, sum: Haul): void {
  const advice = 'give --out another file';
  const mismatch = describeMismatch(old.identity, sum.identity);
  if (mismatch) throw new InputError(`it and these hauls differ in ${mismatch}; ${advice}`);
  const kept = old.shards
    .flatMap((shard) => sum.shards.map((other) => countSharedSoups(shard, other)))
    .reduce((total, soups) => total + soups, 0);
  const lost = old.tally.soups - kept;
  if (lost > 0)
    throw new InputError(`holds ${formatCount(lost, 'soup')} that these hauls lack; ${advice}`);
}

/** One more than the index of the last soup that the shard has searched. */
const endOf = (shard: ShardProgress): number =>
  shard.soups > 0 ? soupIndex(shard, shard.soups - 1) + 1 : 0;

/** The lowest index of a soup that both shards have searched, or null if they do not overlap. */
function firstSharedSoup(a: ShardProgress, b: ShardProgress): number | null {
  if ((a.index - b.index) % gcd(a.count, b.count) !== 0) return null;
  const end = Math.min(endOf(a), endOf(b));
  for (let index = a.index; index < end; index += a.count)
    if (index % b.count === b.index) return index;
  return null;
}

function countSharedSoups(a: ShardProgress, b: ShardProgress): number {
  const index = firstSharedSoup(a, b);
  const count = (a.count / gcd(a.count, b.count)) * b.count;
  return index === null ? 0 : shardSoupCount({ index, count }, Math.min(endOf(a), endOf(b)));
}

/**
 * Warns of shards that are absent. They are named by the largest shard count in use, so if 1/2 and
 * 2/4 are present, then 4/4 is missing: 1/2 holds the same soups as 1/4 and 3/4 together.
 */
function missingShardWarnings(shards: readonly ShardProgress[]): string[] {
  const count = shards.reduce((highest, shard) => Math.max(highest, shard.count), 1);
  const missing: string[] = [];
  for (let index = 0; index < count && missing.length <= MAX_SHARDS_NAMED; index++) {
    const covers = (shard: ShardProgress): boolean =>
      count % shard.count === 0 && index % shard.count === shard.index;
    if (!shards.some(covers)) missing.push(shardName({ index, count }));
  }
  return missing.length > 0 ? [`${describeShards(missing)} missing`] : [];
}

/** Warns of shards that stopped earlier than the others, which leaves gaps among the soups. */
function laggingShardWarnings(shards: readonly ShardProgress[]): string[] {
  const end = shards.reduce((highest, shard) => Math.max(highest, endOf(shard)), 0);
  const lagging = shards.filter((shard) => shard.soups < shardSoupCount(shard, end)).map(shardName);
  const advice = `carry on with --soups ${formatThousands(end)} to fill the gaps`;
  return lagging.length > 0 ? [`${describeShards(lagging)} behind the others; ${advice}`] : [];
}

/** The start of a sentence, like `shards 1/4 and 3/4 are`. */
function describeShards(shards: readonly string[]): string {
  if (shards.length === 1) return `shard ${shards[0]} is`;
  const named =
    shards.length > MAX_SHARDS_NAMED ? [...shards.slice(0, MAX_SHARDS_NAMED), 'more'] : shards;
  return `shards ${formatList(named, 'and')} are`;
}
