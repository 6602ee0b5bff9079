// A search under way, for the command line and the dashboard alike. Threads take stretches of
// soups, which are added up in order, so the haul is at all times that of the first so many.
import {
  type Haul,
  type SearchIdentity,
  searchIdentityOf,
  soupsAmong,
} from '../../analysis/search/haul';
import { type Find, RareFindDetector } from '../../analysis/search/rare-finds';
import type { SearchSettings, SoupRange } from '../../analysis/search/searcher';
import { addTally, emptyTally, type Tally } from '../../analysis/search/tally';
import { checkSoupRule } from '../../engines/soups/soup-engine';
import { resultsInOrder } from '../../platform/threads';

/** Long enough to outweigh its messages, and short enough for the threads to end together. */
const JOB_SECONDS = 0.03;
/** A rule is judged by its first soups. It explodes if no more than a few of them settle. */
const [TRIAL_SOUPS, FEW] = [16, 1];
/** A search that ends before its trial does is judged by what it has. */
const MIN_TO_JUDGE = 3;
/** Left to itself, V8 would let this part of each thread's heap grow to 48 MB over a long search. */
const HEAP = { maxYoungGenerationSizeMb: 6 };

export interface SearchPlan {
  /** It takes those of soups 0 to `total` - 1 that are in its shard. */
  readonly total: number;
  readonly threads: number;
  /** Go on even if nearly every soup explodes. */
  readonly keepsGoing?: boolean;
}

export class SoupSearch {
  readonly subject: SearchIdentity;
  private readonly spotter: RareFindDetector;
  private start = { time: 0, soups: 0 };

  /** It carries on from `tally`, and adds to it. */
  constructor(
    readonly settings: SearchSettings,
    readonly tally: Tally = emptyTally(),
  ) {
    checkSoupRule(settings.rule);
    this.subject = searchIdentityOf(settings.root, settings.rule, settings.symmetry);
    this.spotter = new RareFindDetector(tally);
  }

  get haul(): Haul {
    const { subject, settings, tally } = this;
    return { subject, shares: [{ ...settings.shard, soups: tally.soups }], tally };
  }

  /** Since `run` was last called. */
  get soupsASecond(): number {
    return (1000 * (this.tally.soups - this.start.soups)) / (performance.now() - this.start.time);
  }

  /** A sentence, if nearly all the soups so far have failed to settle. */
  get explosion(): string | null {
    const { soups, unsettled } = this.tally;
    if (soups < MIN_TO_JUDGE || soups - unsettled.length > (FEW * soups) / TRIAL_SOUPS) return null;
    return `nearly every soup explodes under ${this.subject.rule}: ${unsettled.length} of ${soups} did not settle`;
  }

  get hasFailedTrial(): boolean {
    return this.tally.soups >= TRIAL_SOUPS && this.explosion !== null;
  }

  /** Gives the latest rare finds at least ten times a second. Leaving the loop stops the threads. */
  async *run({ total, threads, keepsGoing }: SearchPlan): AsyncGenerator<Find[]> {
    const { settings, tally, spotter } = this;
    if (!keepsGoing && this.hasFailedTrial) return;
    this.start = { time: performance.now(), soups: tally.soups };
    const jobs = this.stretches(soupsAmong(settings.shard, total), threads);
    const batch = { worker: 'search', settings, jobs, threads, resourceLimits: HEAP };
    for await (const parts of resultsInOrder<SearchSettings, SoupRange, Tally>(batch)) {
      const finds: Find[] = [];
      for (const part of parts) {
        finds.push(...spotter.findsIn(part));
        addTally(tally, part);
        if (!keepsGoing && tally.soups === TRIAL_SOUPS && this.explosion) return;
      }
      yield finds;
    }
  }

  private *stretches(end: number, threads: number): Iterable<SoupRange> {
    for (let first = this.tally.soups; first < end;) {
      const size = first < TRIAL_SOUPS ? 1 : Math.ceil((this.soupsASecond * JOB_SECONDS) / threads);
      const next = Math.min(end, first + (size || 1));
      yield [first, next];
      first = next;
    }
  }
}
