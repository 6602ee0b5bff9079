// Runs soups for one thread of a search, and tallies them. Finding the exact generation at which a
// soup settles costs a second run, so it is done only for a soup that may be among the longest that
// this thread has seen. Any other soup cannot be among the longest of the whole search either.
import { addLists, emptyLists, thresholdOf } from './lists';
import type { SoupCensus } from './soup-census';
import { addSoup, emptyTally, type Tally } from './tally';

export class TallyKeeper {
  private readonly best = emptyLists();

  constructor(private readonly census: SoupCensus) {}

  /** The indices must ascend, also from one call to the next. */
  tallyOf(indices: Iterable<number>): Tally {
    const { census, best } = this;
    const tally = emptyTally();
    for (const index of indices) {
      const objects = census.objectsOf(index, thresholdOf(best.longest));
      addSoup(tally, index, objects);
      if (!objects) {
        const growth = census.growth();
        if (growth) tally.lists.growing.push({ index, ...growth });
        continue;
      }
      const hasVanished = objects.length === 0;
      const generation = census.lifespan(thresholdOf(hasVanished ? best.diehards : best.longest));
      if (generation === null) continue;
      const entry = [{ index, generation }];
      const more = { longest: entry, diehards: hasVanished ? entry : [], growing: [] };
      addLists(best, more);
      addLists(tally.lists, more);
    }
    return tally;
  }
}
