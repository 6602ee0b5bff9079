// A worker thread of soup-search.ts. It runs a range of soups, and counts the objects they leave.
import { soupIndex } from '../../analysis/search/haul';
import { SoupCensus } from '../../analysis/search/soup-census';
import type { Tally } from '../../analysis/search/tally';
import { TallyKeeper } from '../../analysis/search/tally-keeper';
import { serveJobs } from '../../platform/threads';
import type { SearchSettings, SoupRange } from './soup-search';

serveJobs(({ rule, root, symmetry, shard }: SearchSettings) => {
  const keeper = new TallyKeeper(new SoupCensus(rule, root, symmetry));
  return ([first, end]: SoupRange): Tally[] => [
    keeper.tallyOf(Array.from({ length: end - first }, (_, n) => soupIndex(shard, first + n))),
  ];
});
