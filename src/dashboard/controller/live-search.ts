// The soup search that the dashboard shows as a live table. A soup is a random starting pattern, an
// apgcode is the catalogue code of an object, and the haul is the count of all the objects found.
// The search runs only while its pop-up is open, and keeps its haul in between.
import { randomRoot } from '../../analysis/search/haul';
import { compareByCount, type ObjectTally } from '../../analysis/search/tally';
import { InputError } from '../../core/errors';
import type { Rule } from '../../core/rule';
import { SINGLE_SHARD } from '../../core/shard';
import type { SoupSymmetry } from '../../formats/catagolue-soup';
import { saveHaul } from '../../operations/search/haul-file';
import { searchRuleFor, SoupSearch } from '../../operations/search/soup-search';
import { threadLimit } from '../../runtime/threads';

/** Stands in for an apgcode in the table row that counts the soups that never settled. */
export const UNSETTLED = 'unsettled';
/**
 * The table is refreshed no more often than this, because faster-changing numbers cannot be read.
 */
const REFRESH_MS = 200;

export type SearchRow = readonly [apgcode: string, kind: ObjectTally];

/** A moment in a soup's run: when the object with this apgcode forms, or a generation. */
export interface SoupMoment {
  readonly apgcode?: string;
  readonly generation?: number;
}

/** What the keys in the soup search's pop-up do. */
export interface SearchActions {
  openSoup(index: number, close: () => void, moment?: SoupMoment): void;
  save(): void;
}

export class LiveSearch {
  readonly search: SoupSearch;
  /** The table's rows, with the commonest object first. */
  rows: readonly SearchRow[] = [];
  /** The number of soups that the rows cover. */
  soupsInRows = 0;
  /** The apgcodes of the rare finds, in the order in which they were found. */
  readonly finds = new Set<string>();
  /** The apgcode of the selected row, so that the selection follows it as the table is sorted. */
  chosen?: string;
  isRunning = false;
  /** The reason why the search stopped by itself, if it did. */
  problem: string | null = null;
  private hasThreads = false;
  private savedSoups = 0;

  constructor(
    worldRule: Rule,
    symmetry: SoupSymmetry,
    root: string | undefined,
    private readonly onChange: () => void,
  ) {
    this.search = new SoupSearch({
      root: root ?? randomRoot(),
      rule: searchRuleFor(worldRule),
      symmetry,
      shard: SINGLE_SHARD,
    });
  }

  /** The user has saved the haul, and it has not grown since. */
  get isSaved(): boolean {
    return this.search.tally.soups === this.savedSoups;
  }

  /** Whether a new search of a world with this rule would use the same rule as this search. */
  matchesRule(worldRule: Rule): boolean {
    const { name, text } = searchRuleFor(worldRule);
    const { rule } = this.search.settings;
    return rule.name === name && rule.text === text;
  }

  save(path: string): void {
    saveHaul(path, this.search.haul);
    this.savedSoups = this.search.tally.soups;
  }

  /**
   * Starts or resumes the search. If it stopped because nearly all its first soups failed to settle
   * (`hasFailedTrial`), resuming overrides that check, as `--keep-going` does.
   */
  go(): void {
    this.isRunning = true;
    this.problem = null;
    if (!this.hasThreads) void this.runThreads();
  }

  pause(): void {
    this.isRunning = false;
  }

  private async runThreads(): Promise<void> {
    this.hasThreads = true;
    try {
      // The user may resume the search while its threads are still stopping, hence the loop.
      while (this.isRunning) await this.runUntilPaused();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.stop(error.message);
    }
    this.hasThreads = false;
    this.refresh();
  }

  private async runUntilPaused(): Promise<void> {
    const { search } = this;
    const plan = { total: Infinity, threads: threadLimit(), keepGoing: search.hasFailedTrial };
    let lastRefresh = performance.now();
    for await (const finds of search.run(plan)) {
      for (const { apgcode } of finds) this.finds.add(apgcode);
      if (!this.isRunning) return;
      if (performance.now() - lastRefresh < REFRESH_MS) continue;
      this.refresh();
      lastRefresh = performance.now();
    }
    this.stop(search.explosionMessage);
  }

  private stop(problem: string | null): void {
    this.isRunning = false;
    this.problem = problem;
  }

  /**
   * Rebuilds the table. It holds copies of the counts, which would otherwise keep rising between two
   * refreshes and be drawn out of order. The rows start in their old order, which sorts quickly.
   */
  private refresh(): void {
    const { kinds, unsettled, soups } = this.search.tally;
    const rows = new Map(this.rows);
    for (const [apgcode, kind] of kinds) rows.set(apgcode, { ...kind });
    if (unsettled.length > 0) rows.set(UNSETTLED, { count: unsettled.length, samples: unsettled });
    this.rows = [...rows].sort(compareByCount);
    this.soupsInRows = soups;
    this.onChange();
  }
}
