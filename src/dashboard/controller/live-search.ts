// The dashboard's search. It runs only while it is watched, and keeps its haul in between.
import { randomRoot } from '../../analysis/search/haul';
import { byRank, type Kind } from '../../analysis/search/tally';
import { InputError } from '../../core/errors';
import type { Rule } from '../../core/rule';
import { SINGLE_SHARD } from '../../core/shard';
import type { SoupSymmetry } from '../../formats/catagolue-soup';
import { saveHaul } from '../../operations/search/haul-file';
import { SoupSearch } from '../../operations/search/soup-search';
import { threadLimit } from '../../runtime/threads';

/** The row of the soups that did not settle has this in place of an apgcode. */
export const UNSETTLED = 'unsettled';
/** Figures that change faster than this cannot be read. */
const REFRESH_MILLISECONDS = 200;

export type SearchRow = readonly [apgcode: string, kind: Kind];

export class LiveSearch {
  readonly search: SoupSearch;
  /** Commonest first. */
  readonly rows: SearchRow[] = [];
  /** The apgcodes of the rare finds, in the order in which they came. */
  readonly finds = new Set<string>();
  /** The apgcode that the user has chosen. It stays chosen as its row moves; until then the first is. */
  chosen?: string;
  isRunning = false;
  /** Why it has stopped by itself. */
  problem: string | null = null;
  private readonly listed = new Set<string>();
  private readonly unsettled: Kind;
  private hasThreads = false;
  private savedSoups = 0;

  constructor(
    rule: Rule,
    symmetry: SoupSymmetry,
    root: string | undefined,
    private readonly onChange: () => void,
  ) {
    this.search = new SoupSearch({
      root: root ?? randomRoot(),
      rule,
      symmetry,
      shard: SINGLE_SHARD,
    });
    this.unsettled = { count: 0, samples: this.search.tally.unsettled };
  }

  /** The user has saved the haul, and it has not grown since. */
  get isSaved(): boolean {
    return this.search.tally.soups === this.savedSoups;
  }

  save(path: string): void {
    saveHaul(path, this.search.haul);
    this.savedSoups = this.search.tally.soups;
  }

  /** After an explosion, this is the user's word to go on all the same. */
  go(): void {
    this.isRunning = true;
    this.problem = null;
    if (!this.hasThreads) void this.work();
  }

  pause(): void {
    this.isRunning = false;
  }

  private async work(): Promise<void> {
    this.hasThreads = true;
    try {
      // It may be told to go again while its threads are still stopping.
      while (this.isRunning) await this.runUntilPaused();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.stopFor(error.message);
    }
    this.hasThreads = false;
    this.refresh();
  }

  private async runUntilPaused(): Promise<void> {
    const { search } = this;
    const plan = { total: Infinity, threads: threadLimit(), keepsGoing: search.hasFailedTrial };
    let lastRefresh = performance.now();
    for await (const finds of search.run(plan)) {
      for (const { apgcode } of finds) this.finds.add(apgcode);
      if (!this.isRunning) return;
      if (performance.now() - lastRefresh < REFRESH_MILLISECONDS) continue;
      this.refresh();
      lastRefresh = performance.now();
    }
    this.stopFor(search.explosion);
  }

  private stopFor(problem: string | null): void {
    this.isRunning = false;
    this.problem = problem;
  }

  /** The rows are kept from one time to the next, since what is nearly in order sorts quickly. */
  private refresh(): void {
    const { rows, listed, unsettled } = this;
    const list = (kind: Kind, apgcode: string): void => {
      if (listed.has(apgcode)) return;
      listed.add(apgcode);
      rows.push([apgcode, kind]);
    };
    this.search.tally.kinds.forEach(list);
    unsettled.count = unsettled.samples.length;
    if (unsettled.count > 0) list(unsettled, UNSETTLED);
    rows.sort(byRank);
    this.onChange();
  }
}
