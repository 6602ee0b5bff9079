// Adds up hauls, and says what is still lacking.
import { InputError } from '../../core/errors';
import { formatCount, formatThousands, gcd } from '../../core/numbers';
import { shardName, SINGLE_SHARD } from '../../core/shard';
import { formatList } from '../../core/text';
import { difference, type Haul, type ShardProgress, soupIndex, soupsAmong } from './haul';
import { addTally, ascending, emptyTally } from './tally';

export interface NamedHaul {
  /** Where it comes from, for messages. */
  readonly name: string;
  readonly haul: Haul;
}

export interface MergeResult {
  readonly haul: Haul;
  readonly warnings: string[];
}

const MAX_NAMED = 12;

export function mergeHauls(hauls: readonly NamedHaul[]): MergeResult {
  const [first] = hauls;
  const { subject } = first.haul;
  const tally = emptyTally();
  const taken: { name: string; share: ShardProgress }[] = [];
  for (const { name, haul } of hauls) {
    const unlike = difference(subject, haul.subject);
    if (unlike) throw new InputError(`${first.name} and ${name} differ in ${unlike}`);
    for (const share of haul.shares) {
      for (const other of taken) {
        const index = firstInBoth(share, other.share);
        if (index === null) continue;
        throw new InputError(
          `${other.name} and ${name} overlap: both hold ${subject.root}${index}`,
        );
      }
      taken.push({ name, share });
    }
    addTally(tally, haul.tally);
  }
  tally.unsettled.sort(ascending);
  const shares = taken
    .map(({ share }) => share)
    .sort((a, b) => a.index - b.index || a.count - b.count);
  const warnings = [...missingShards(shares), ...shortShards(shares)];
  const whole = [{ ...SINGLE_SHARD, soups: tally.soups }];
  return { haul: { subject, shares: warnings.length > 0 ? shares : whole, tally }, warnings };
}

/** Refuses to let a sum take the place of a haul that has soups which the sum lacks. */
export function checkReplaceable(old: Haul, sum: Haul): void {
  const advice = 'give --out another file';
  const unlike = difference(old.subject, sum.subject);
  if (unlike) throw new InputError(`it and these hauls differ in ${unlike}; ${advice}`);
  const kept = old.shares
    .flatMap((share) => sum.shares.map((other) => soupsInBoth(share, other)))
    .reduce((total, soups) => total + soups, 0);
  const lost = old.tally.soups - kept;
  if (lost > 0)
    throw new InputError(`holds ${formatCount(lost, 'soup')} that these hauls lack; ${advice}`);
}

/** One past the index of its last soup. */
const endOf = (share: ShardProgress): number =>
  share.soups > 0 ? soupIndex(share, share.soups - 1) + 1 : 0;

function firstInBoth(a: ShardProgress, b: ShardProgress): number | null {
  if ((a.index - b.index) % gcd(a.count, b.count) !== 0) return null;
  const end = Math.min(endOf(a), endOf(b));
  for (let index = a.index; index < end; index += a.count)
    if (index % b.count === b.index) return index;
  return null;
}

function soupsInBoth(a: ShardProgress, b: ShardProgress): number {
  const index = firstInBoth(a, b);
  const count = (a.count / gcd(a.count, b.count)) * b.count;
  return index === null ? 0 : soupsAmong({ index, count }, Math.min(endOf(a), endOf(b)));
}

/** Shards are named by the finest division among them, of which 1/2 covers both 1/4 and 3/4. */
function missingShards(shares: readonly ShardProgress[]): string[] {
  const count = shares.reduce((most, share) => Math.max(most, share.count), 1);
  const missing: string[] = [];
  for (let index = 0; index < count && missing.length <= MAX_NAMED; index++) {
    const covers = (share: ShardProgress): boolean =>
      count % share.count === 0 && index % share.count === share.index;
    if (!shares.some(covers)) missing.push(shardName({ index, count }));
  }
  return missing.length > 0 ? [`${sentenceAbout(missing)} missing`] : [];
}

function shortShards(shares: readonly ShardProgress[]): string[] {
  const end = shares.reduce((most, share) => Math.max(most, endOf(share)), 0);
  const short = shares.filter((share) => share.soups < soupsAmong(share, end)).map(shardName);
  const advice = `carry on with --soups ${formatThousands(end)} to fill the gaps`;
  return short.length > 0 ? [`${sentenceAbout(short)} behind the others; ${advice}`] : [];
}

function sentenceAbout(shards: readonly string[]): string {
  if (shards.length === 1) return `shard ${shards[0]} is`;
  const named = shards.length > MAX_NAMED ? [...shards.slice(0, MAX_NAMED), 'more'] : shards;
  return `shards ${formatList(named, 'and')} are`;
}
