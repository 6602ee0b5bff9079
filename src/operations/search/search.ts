// The search operation runs random starting patterns (soups) and counts the objects that they leave.
// Its result is called a haul (see analysis/search/haul.ts). A shard is one part of a split search.
//
// `prepareSearch` checks the options and reads any haul to resume, and `runSearch` does the work. They
// are separate so that the caller can still report the results if `runSearch` throws.
import {
  describeMismatch,
  type Haul,
  objectNameIn,
  parseRoot,
  randomRoot,
  shardSoupCount,
  soupCode,
} from '../../analysis/search/haul';
import { InputError, LimitError } from '../../core/errors';
import { formatCount, formatThousands, parseCount } from '../../core/numbers';
import { shardName, SINGLE_SHARD } from '../../core/shard';
import { parseSoupSymmetry, SOUP_SYMMETRIES } from '../../formats/catagolue-soup';
import { checkOutputs } from '../../platform/files-writing';
import { Interrupted } from '../../platform/interruptions';
import { LIFE } from '../../rules/registry';
import { threadLimit } from '../../runtime/threads';
import type { OperationContext, Reporter } from '../operation';
import { fileOption, flagOption, type OptionValues, valueOption, withDefault } from '../options';
import { THREAD_OPTIONS } from '../thread-options';
import { resolveWorldOptions, WORLD_OPTIONS } from '../world-options';
import { haulPath, loadExistingHauls, saveHaul } from './haul-file';
import { SoupSearch } from './soup-search';

/** The haul is saved at this interval, so that a crash loses little work. */
const SAVE_MILLISECONDS = 1000;
/** A large haul is saved less often, so that saving takes at most this share of the time. */
const MAX_SAVING_SHARE = 0.02;

export const SEARCH_OPTIONS = {
  soups: withDefault(
    valueOption('How many, like 1e6; until stopped unless set', parseSoupCount),
    Infinity,
  ),
  root: valueOption("The start of each soup's id; chosen at random unless set", parseRoot),
  symmetry: valueOption(`${SOUP_SYMMETRIES.join(', ')}; C1 unless set`, parseSoupSymmetry),
  rule: valueOption('Any two-state rule of range 1 without B0; Life unless set', String),
  rules: { ...WORLD_OPTIONS.rules, group: undefined },
  ...THREAD_OPTIONS,
  out: fileOption('Keep the haul in this file as JSON, or carry on from it'),
  json: flagOption('Answer in a line of JSON'),
  keepGoing: flagOption('Go on even if nearly every soup explodes'),
};

type SearchOptions = OptionValues<typeof SEARCH_OPTIONS>;

/** If `out` holds a haul, the search resumes it, and takes from it any options that are not given. */
export function prepareSearch(options: SearchOptions, reporter: Reporter): SoupSearch {
  const path = haulPath(options.out);
  checkOutputs({ '--out': path }, [options.rule]);
  const saved = path ? loadHaulToResume(path) : undefined;
  if (options.shard && !options.root && !saved)
    throw new InputError('--shard needs a --root, so that the shards belong to one search');
  const ruleOptions = { rule: options.rule ?? saved?.identity.rule, rules: options.rules };
  const { rule = LIFE, size } = resolveWorldOptions(ruleOptions, reporter);
  if (size) throw new InputError('--rule: soups run on the infinite plane; leave the board out');
  const root = options.root ?? saved?.identity.root ?? randomRoot();
  const symmetry = options.symmetry ?? saved?.identity.symmetry ?? 'C1';
  const { index, count } = options.shard ?? saved?.shards[0] ?? SINGLE_SHARD;
  const search = new SoupSearch({ root, rule, symmetry, shard: { index, count } }, saved?.tally);
  if (path && saved) {
    checkSameSearch(path, saved, search.haul);
    reporter.note?.(
      `carrying on from ${path}, which has ${formatCount(saved.tally.soups, 'soup')}`,
    );
  } else if (!options.root) {
    reporter.note?.(`root ${root}; add --root ${root} to repeat this search`);
  }
  return search;
}

/** The haul is saved to `out` from time to time, and again when the search stops for any reason. */
export async function runSearch(
  search: SoupSearch,
  options: SearchOptions,
  context: OperationContext,
): Promise<void> {
  const { soups: total, threads = threadLimit(), keepGoing } = options;
  const { identity, tally } = search.haul;
  const path = haulPath(options.out);
  const save = (): void => (path ? saveHaul(path, search.haul) : undefined);
  const first = tally.soups;
  const end = shardSoupCount(search.settings.shard, total);
  let nextSave = 0;
  try {
    for await (const finds of search.run({ total, threads, keepGoing })) {
      for (const { apgcode, index } of finds) {
        const name = objectNameIn(identity, apgcode);
        const label = name ? `${name} (${apgcode})` : apgcode;
        context.note?.(`rare find: ${label} in ${soupCode(identity, index)}`);
      }
      context.progress?.({
        text: describeProgress(search, end),
        fraction: end < Infinity ? (tally.soups - first) / (end - first) : undefined,
      });
      const now = performance.now();
      if (now >= nextSave) {
        save();
        nextSave = now + Math.max(SAVE_MILLISECONDS, (performance.now() - now) / MAX_SAVING_SHARE);
      }
      context.signal?.throwIfAborted();
    }
  } catch (error) {
    if (error instanceof Interrupted) {
      error.message += ` after ${formatCount(tally.soups, 'soup')}`;
      if (path) error.message += `; search --out ${path} carries on`;
    }
    throw error;
  } finally {
    save();
  }
  const { explosionMessage } = search;
  if (explosionMessage && tally.soups < end)
    throw new InputError(`${explosionMessage}; add --keep-going to search it all the same`);
  if (explosionMessage) context.warn?.(explosionMessage);
}

function describeProgress({ tally, soupsPerSecond }: SoupSearch, end: number): string {
  const { soups, kinds, unsettled } = tally;
  return [
    end < Infinity
      ? `${formatThousands(soups)} of ${formatCount(end, 'soup')}`
      : formatCount(soups, 'soup'),
    `${formatThousands(Math.round(soupsPerSecond))}/s`,
    formatCount(kinds.size, 'kind'),
    ...(unsettled.length > 0 ? [`${formatThousands(unsettled.length)} unsettled`] : []),
  ].join(', ');
}

function loadHaulToResume(path: string): Haul | undefined {
  const hauls = loadExistingHauls(path);
  if (hauls.flatMap(({ shards }) => shards).length > 1)
    throw new InputError(`${path}: holds several shards; carry on from each one's own file`);
  return hauls[0];
}

function checkSameSearch(path: string, saved: Haul, current: Haul): void {
  const savedShard = shardName(saved.shards[0]);
  const currentShard = shardName(current.shards[0]);
  const mismatch =
    describeMismatch(saved.identity, current.identity) ??
    (savedShard !== currentShard && `shard (${savedShard} and ${currentShard})`);
  if (mismatch)
    throw new InputError(
      `${path}: it and this search differ in ${mismatch}; give --out another file`,
    );
}

function parseSoupCount(text: string): number {
  const count = parseCount(text);
  if (count > Number.MAX_SAFE_INTEGER) throw new LimitError('the limit is 2^53 - 1');
  return Number(count);
}
