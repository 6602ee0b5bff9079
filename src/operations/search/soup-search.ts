// A soup search in progress, which the command line, the library and the dashboard all use. Threads
// take ranges of soups, and their results are added in order. So whenever the search stops, its
// haul holds an unbroken series of soups from the first, and it can be resumed. The terms soup,
// haul and root are defined in analysis/search/haul.ts, and shard in core/shard.ts.
import {
  type Haul,
  type SearchIdentity,
  searchIdentityOf,
  shardSoupCount,
} from '../../analysis/search/haul';
import { type Find, RareFindDetector } from '../../analysis/search/rare-finds';
import { addTally, emptyTally, type Tally } from '../../analysis/search/tally';
import { liveRule, type Rule } from '../../core/rule';
import type { Shard } from '../../core/shard';
import { checkSoupRule } from '../../engines/soups/soup-engine';
import type { SoupSymmetry } from '../../formats/catagolue-soup';
import { resultsInOrder } from '../../platform/threads';

/** Longer jobs spend less time on messages, and shorter ones let the threads finish together. */
const JOB_SECONDS = 0.03;
/** The first soups are a trial of the rule. If nearly none settle, the rule counts as explosive. */
const TRIAL_SOUPS = 16;
const MAX_SETTLED_IF_EXPLOSIVE = 1;
/** A search that ends before its trial does needs this many soups to be called explosive. */
const MIN_SOUPS_IF_EXPLOSIVE = 3;
/** By default, V8 would let this part of each thread's heap grow to 48 MB over a long search. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 6 };

export interface SearchSettings {
  readonly root: string;
  readonly rule: Rule;
  readonly symmetry: SoupSymmetry;
  readonly shard: Shard;
}

/** A job for one thread: the shard's soups from its `first` up to, but not including, its `end`. */
export type SoupRange = readonly [first: number, end: number];

interface SearchPlan {
  /** The search covers the soups from 0 to `total` - 1 that are in its shard. */
  readonly total: number;
  readonly threads: number;
  /** Continue even if the rule is explosive. */
  readonly keepGoing?: boolean;
}

/**
 * The rule for a search that starts from an open world. A History rule is reduced to its two-state
 * rule, because soups have no use for its extra states (see core/cells/marks.ts).
 */
export const searchRuleFor = (worldRule: Rule): Rule => liveRule(worldRule);

export class SoupSearch {
  readonly identity: SearchIdentity;
  private readonly rareFinds: RareFindDetector;
  private start = { time: 0, soups: 0 };

  /** To resume a search, pass its `tally`, which is then updated in place. */
  constructor(
    readonly settings: SearchSettings,
    readonly tally: Tally = emptyTally(),
  ) {
    checkSoupRule(settings.rule);
    this.identity = searchIdentityOf(settings.root, settings.rule, settings.symmetry);
    this.rareFinds = new RareFindDetector(tally);
  }

  get haul(): Haul {
    const { identity, settings, tally } = this;
    return { identity, shards: [{ ...settings.shard, soups: tally.soups }], tally };
  }

  /** The average speed since `run` was last called. */
  get soupsPerSecond(): number {
    return (1000 * (this.tally.soups - this.start.soups)) / (performance.now() - this.start.time);
  }

  /** A message that says so if nearly all the soups have failed to settle, and otherwise null. */
  get explosionMessage(): string | null {
    const { soups, unsettled } = this.tally;
    if (
      soups < MIN_SOUPS_IF_EXPLOSIVE ||
      soups - unsettled.length > (MAX_SETTLED_IF_EXPLOSIVE * soups) / TRIAL_SOUPS
    )
      return null;
    return `nearly every soup explodes under ${this.identity.rule}: ${unsettled.length} of ${soups} did not settle`;
  }

  get hasFailedTrial(): boolean {
    return this.tally.soups >= TRIAL_SOUPS && this.explosionMessage !== null;
  }

  /** Yields the new rare finds, if any, at least ten times a second. Leaving the loop stops it. */
  async *run({ total, threads, keepGoing }: SearchPlan): AsyncGenerator<Find[]> {
    const { settings, tally, rareFinds } = this;
    if (!keepGoing && this.hasFailedTrial) return;
    this.start = { time: performance.now(), soups: tally.soups };
    const jobs = this.soupRanges(shardSoupCount(settings.shard, total), threads);
    const batch = { worker: 'search', settings, jobs, threads, resourceLimits: HEAP_LIMITS };
    for await (const parts of resultsInOrder<SearchSettings, SoupRange, Tally>(batch)) {
      const finds: Find[] = [];
      for (const part of parts) {
        finds.push(...rareFinds.detect(part));
        addTally(tally, part);
        if (!keepGoing && tally.soups === TRIAL_SOUPS && this.explosionMessage) return;
      }
      yield finds;
    }
  }

  private *soupRanges(end: number, threads: number): Iterable<SoupRange> {
    for (let first = this.tally.soups; first < end;) {
      const size =
        first < TRIAL_SOUPS ? 1 : Math.ceil((this.soupsPerSecond * JOB_SECONDS) / threads);
      const next = Math.min(end, first + (size || 1));
      yield [first, next];
      first = next;
    }
  }
}
