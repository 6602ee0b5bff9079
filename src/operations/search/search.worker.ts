// A worker thread of soup-search.ts. It runs a range of soups, and counts the objects they leave.
import { soupIndex } from '../../analysis/search/haul';
import { SoupCensus } from '../../analysis/search/soup-census';
import { addSoup, emptyTally, type Tally } from '../../analysis/search/tally';
import { serveJobs } from '../../platform/threads';
import type { SearchSettings, SoupRange } from './soup-search';

serveJobs(({ rule, root, symmetry, shard }: SearchSettings) => {
  const census = new SoupCensus(rule, root, symmetry);
  return ([first, end]: SoupRange): Tally[] => {
    const tally = emptyTally();
    for (let n = first; n < end; n++) {
      const index = soupIndex(shard, n);
      addSoup(tally, index, census.objectsOf(index));
    }
    return [tally];
  };
});
