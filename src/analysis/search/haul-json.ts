// Converts hauls to and from the JSON that docs/search.md describes. A haul is the result of a
// soup search (see haul.ts), and a shard is the part of a search that one machine does.
import * as v from 'valibot';
import { InputError, withErrorContext } from '../../core/errors';
import { parseShard, shardName, SINGLE_SHARD } from '../../core/shard';
import { parseSoupSymmetry } from '../../formats/catagolue-soup';
import { type Haul, hasLists, objectNameIn, parseRoot, type ShardProgress } from './haul';
import { type Lifespan, longestOf } from './lists';
import { ascending, MAX_SAMPLES, type ObjectTally, rankedObjects } from './tally';

const APGCODE = /^(x[spq]\d+_\w+|ov_[spq]\d+)$/;

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const SOUP_IDS = v.array(v.string());
const SHARDS = v.array(v.object({ shard: v.string(), soups: COUNT }));
const LIFESPANS = v.array(
  v.object({ soup: v.string(), generation: v.pipe(v.string(), v.regex(/^\d{1,15}$/)) }),
);

const HAUL_SCHEMA = v.object({
  /** Hauls of version 1 are written without this field. */
  version: v.nullish(v.literal(1)),
  root: v.string(),
  rule: v.string(),
  ruleHash: v.nullish(v.string()),
  symmetry: v.string(),
  soups: COUNT,
  /** Without this field, the haul holds the soups from 0 to `soups` - 1. */
  shards: v.nullish(SHARDS),
  objects: v.array(
    v.object({
      apgcode: v.string(),
      name: v.nullish(v.string()),
      count: COUNT,
      samples: SOUP_IDS,
    }),
  ),
  unsettled: SOUP_IDS,
  /** A haul without these lists comes from a release that did not keep them. */
  longest: v.nullish(LIFESPANS),
  diehards: v.nullish(LIFESPANS),
  growing: v.nullish(
    v.array(v.object({ soup: v.string(), period: COUNT, name: v.nullable(v.string()) })),
  ),
  unlisted: v.nullish(SHARDS),
});

type HaulJson = v.InferOutput<typeof HAUL_SCHEMA>;

type ShardsJson = v.InferOutput<typeof SHARDS>;
type LifespansJson = v.InferOutput<typeof LIFESPANS>;

const shardsToJson = (shards: readonly ShardProgress[]): ShardsJson =>
  shards.map((shard) => ({ shard: shardName(shard), soups: shard.soups }));

const shardsFromJson = (shards: ShardsJson): ShardProgress[] =>
  shards.map(({ shard, soups }) => ({ ...parseShard(shard), soups }));

export function haulToJson({ identity, shards, tally }: Haul): HaulJson {
  const { root, rule, ruleHash, symmetry } = identity;
  const soupId = (index: number): string => root + index;
  const { longest, diehards, growing } = tally.lists;
  // A generation is text, as it is in all our JSON.
  const lifespansToJson = (list: Lifespan[]): LifespansJson =>
    list.map(({ index, generation }) => ({ soup: soupId(index), generation: `${generation}` }));
  const isSharded = shards.length > 1 || shards[0].count > 1;
  return {
    root,
    rule,
    ...(ruleHash && { ruleHash }),
    symmetry,
    soups: tally.soups,
    ...(isSharded && { shards: shardsToJson(shards) }),
    objects: rankedObjects(tally).map(([apgcode, { count, samples }]) => {
      return {
        apgcode,
        name: objectNameIn(identity, apgcode),
        count,
        samples: samples.map(soupId),
      };
    }),
    unsettled: tally.unsettled.map(soupId),
    ...(hasLists(tally) && {
      longest: lifespansToJson(longest),
      diehards: lifespansToJson(diehards),
      growing: growing.map(({ index, period, name }) => ({ soup: soupId(index), period, name })),
      ...(tally.unlisted.length > 0 && { unlisted: shardsToJson(tally.unlisted) }),
    }),
  };
}

/** Reads one haul, or several that each start on a new line. */
export function readHauls(text: string): Haul[] {
  if (text.trim() === '') throw new InputError('is empty, so it is not a haul');
  // Within one JSON value, `{` never follows `}` directly, so that is where the next haul starts.
  return text.split(/(?<=\})\s*\n\s*(?=\{)/).map((part) => {
    const json = parseHaulJson(part);
    return withErrorContext('is not a haul', () => haulFromJson(json));
  });
}

function parseHaulJson(text: string): HaulJson {
  const schema = v.pipe(v.string(), v.parseJson(), HAUL_SCHEMA);
  const result = v.safeParse(schema, text, { abortEarly: true });
  if (result.success) return result.output;
  const [{ type, path, input, received }] = result.issues;
  if (type === 'parse_json')
    throw new InputError(`is not a haul: it is not whole JSON (${received.slice(1, -1)})`);
  const field = path?.findLast(({ key }) => typeof key === 'string')?.key;
  if (field === 'version') throw new InputError('is a haul from a later version of Lifeboard');
  if (field === undefined) throw new InputError('is not a haul: it is not a JSON object');
  const problem = input === undefined ? 'is missing' : 'has a wrong value';
  throw new InputError(`is not a haul: "${field}" ${problem}`);
}

/** Also checks that the fields agree with each other, which the schema does not. */
function haulFromJson(json: HaulJson): Haul {
  const { root, rule, soups } = json;
  const identity = {
    root: parseRoot(root),
    rule,
    ruleHash: json.ruleHash || undefined,
    symmetry: parseSoupSymmetry(json.symmetry),
  };
  const shards = json.shards ? shardsFromJson(json.shards) : [{ ...SINGLE_SHARD, soups }];
  if (shards.length === 0 || shards.reduce((sum, shard) => sum + shard.soups, 0) !== soups)
    throw new InputError('its shards do not add up to its soups');
  const toIndices = (ids: string[]): number[] =>
    ids.map((id) => parseSoupId(id, root, shards)).sort(ascending);
  const kinds = new Map<string, ObjectTally>();
  for (const { apgcode, count, samples } of json.objects) {
    if (!APGCODE.test(apgcode)) throw new InputError(`"${apgcode.slice(0, 40)}" is not an apgcode`);
    if (kinds.has(apgcode)) throw new InputError(`${apgcode} is listed twice`);
    if (samples.length === 0) throw new InputError(`${apgcode} has no samples`);
    kinds.set(apgcode, { count, samples: toIndices(samples).slice(0, MAX_SAMPLES) });
  }
  const indexOf = (id: string): number => parseSoupId(id, root, shards);
  const toLifespans = (list?: LifespansJson | null): Lifespan[] =>
    longestOf(
      (list ?? []).map((one) => ({ index: indexOf(one.soup), generation: Number(one.generation) })),
    );
  const lists = {
    longest: toLifespans(json.longest),
    diehards: toLifespans(json.diehards),
    growing: (json.growing ?? []).map(({ soup, ...rest }) => ({ index: indexOf(soup), ...rest })),
  };
  const unlisted = json.longest
    ? shardsFromJson(json.unlisted ?? [])
    : shards.filter((shard) => shard.soups > 0);
  const unsettled = toIndices(json.unsettled);
  return { identity, shards, tally: { soups, kinds, unsettled, lists, unlisted } };
}

/** Returns the soup's index, provided that one of the shards has searched that soup. */
function parseSoupId(id: string, root: string, shards: readonly ShardProgress[]): number {
  const index = Number(id.slice(root.length));
  const hasSearchedIt = (shard: ShardProgress): boolean =>
    index % shard.count === shard.index && index < shard.index + shard.count * shard.soups;
  if (id === root + index && v.is(COUNT, index) && shards.some(hasSearchedIt)) return index;
  throw new InputError(`${JSON.stringify(id).slice(0, 60)} is not one of its soups`);
}
