// What each thread of a search does.
import type { Rule } from '../../core/rule';
import type { Shard } from '../../core/shard';
import type { SoupSymmetry } from '../../formats/catagolue-soup';
import { soupIndex } from './haul';
import { SoupCensus } from './soup-census';
import { addSoup, emptyTally, type Tally } from './tally';

export interface SearchSettings {
  readonly root: string;
  readonly rule: Rule;
  readonly symmetry: SoupSymmetry;
  readonly shard: Shard;
}

/** Some of the shard's soups, counted from its first. */
export type SoupRange = readonly [first: number, end: number];

export function searcherOf(settings: SearchSettings): (stretch: SoupRange) => Tally[] {
  const { rule, root, symmetry, shard } = settings;
  let census: SoupCensus | undefined;
  return ([first, end]) => {
    // Made within a job, so that a refusal of its memory reaches the user as a message.
    census ??= new SoupCensus(rule, root, symmetry);
    const tally = emptyTally();
    for (let n = first; n < end; n++) {
      const index = soupIndex(shard, n);
      addSoup(tally, index, census.objectsOf(index));
    }
    return [tally];
  };
}
