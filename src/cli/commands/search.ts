import type { CommandModule } from 'yargs';
import { difference, type Haul, parseRoot, randomRoot } from '../../analysis/search/haul';
import { InputError, LimitError, withErrorContext } from '../../core/errors';
import { formatCount, parseCount } from '../../core/numbers';
import type { Rule } from '../../core/rule';
import { shardName } from '../../core/shard';
import { parseSoupSymmetry, SOUP_SYMMETRIES } from '../../formats/catagolue-soup';
import { SoupSearch } from '../../operations/search/soup-search';
import { LIFE } from '../../rules/registry';
import { threadLimit } from '../../runtime/threads';
import { checkOwnFiles, checkWritable } from '../destination';
import { earlierHauls, type HaulArguments, haulOutputOf, JSON_OPTION } from '../hauls';
import { tell } from '../io/output';
import { carryOutSearch } from '../searching';
import { shardOf, THREAD_OPTIONS, type ThreadArguments } from '../thread-options';
import { parsed, WORLD_OPTIONS, worldOptionsOf } from '../world-options';

interface SearchArguments extends ThreadArguments, HaulArguments {
  readonly soups?: string;
  readonly root?: string;
  readonly symmetry?: string;
  readonly rule?: string;
  readonly 'keep-going'?: boolean;
}

const VALUE = { type: 'string', requiresArg: true } as const;

export const searchCommand: CommandModule<object, SearchArguments> = {
  command: 'search',
  describe: 'Run random soups until they settle, and count the objects that they leave',
  builder: (yargs) =>
    yargs
      .options({
        soups: { ...VALUE, describe: 'How many, like 1e6; until stopped unless set' },
        root: { ...VALUE, describe: "The start of each soup's id; chosen at random unless set" },
        symmetry: { ...VALUE, describe: `${SOUP_SYMMETRIES.join(', ')}; C1 unless set` },
        rule: { ...VALUE, describe: 'Any two-state rule of range 1 without B0; Life unless set' },
        rules: { ...VALUE, describe: WORLD_OPTIONS.rules.describe },
        ...THREAD_OPTIONS,
        out: { ...VALUE, describe: 'Keep the haul in this file as JSON, or carry on from it' },
        json: JSON_OPTION,
        'keep-going': { type: 'boolean', describe: 'Go on even if nearly every soup explodes' },
      })
      .example('$0 search --soups 100,000', '')
      .example('$0 search --symmetry D8_1 --out haul.json', ''),

  async handler(args) {
    const { out, json } = haulOutputOf(args);
    const total = parsed('--soups', args.soups, parseSoups) ?? Infinity;
    const threads = threadLimit();
    checkOwnFiles({ out }, [args.rule]);
    if (out) checkWritable(out);
    const earlier = out ? earlierHaul(out) : undefined;
    const search = searchOf(args, earlier);
    const { root } = search.subject;
    if (earlier)
      tell(`carrying on from ${out}, which has ${formatCount(earlier.tally.soups, 'soup')}`);
    else if (!args.root) tell(`root ${root}; add --root ${root} to repeat this search`);
    await carryOutSearch(search, { total, threads, keepsGoing: args['keep-going'] }, { out, json });
  },
};

/** What the arguments leave unsaid comes from the earlier haul. */
function searchOf(args: SearchArguments, earlier?: Haul): SoupSearch {
  const { subject, shares, tally } = earlier ?? {};
  const root = parsed('--root', args.root, parseRoot) ?? subject?.root;
  const shard = args.shard === undefined && shares ? shares[0] : shardOf(args);
  if (args.shard && !root) {
    throw new InputError('--shard needs a --root, so that the shards belong to one search');
  }
  const settings = {
    root: root ?? randomRoot(),
    rule: ruleOf({ ...args, rule: args.rule ?? subject?.rule }),
    symmetry: parsed('--symmetry', args.symmetry, parseSoupSymmetry) ?? subject?.symmetry ?? 'C1',
    shard: { index: shard.index, count: shard.count },
  };
  const search = new SoupSearch(settings, tally);
  if (earlier) withErrorContext(`${args.out}`, () => checkSameSearch(earlier, search.haul));
  return search;
}

function ruleOf(args: SearchArguments): Rule {
  const { rule = LIFE, size } = worldOptionsOf(args);
  if (size) throw new InputError('--rule: soups run on the infinite plane; leave the board out');
  return rule;
}

function checkSameSearch(earlier: Haul, present: Haul): void {
  const [was, is] = [earlier, present].map(({ shares }) => shardName(shares[0]));
  const unlike =
    difference(earlier.subject, present.subject) ?? (was !== is && `shard (${was} and ${is})`);
  if (unlike)
    throw new InputError(`it and this search differ in ${unlike}; give --out another file`);
}

function earlierHaul(path: string): Haul | undefined {
  const [haul, another] = earlierHauls(path);
  if (!haul) return undefined;
  if (!another && haul.shares.length === 1) return haul;
  throw new InputError(`${path}: holds several shards; carry on from each one's own file`);
}

function parseSoups(text: string): number {
  const count = parseCount(text);
  if (count > Number.MAX_SAFE_INTEGER) throw new LimitError('the limit is 2^53 - 1');
  return Number(count);
}
