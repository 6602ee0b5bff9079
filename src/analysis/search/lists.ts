// The lists of notable soups that a search keeps beside its counts of objects (see haul.ts). Ties go
// to the earlier soup, so the lists are the same however the soups were shared out.
import type { Growth } from './growth';

export const LIST_LENGTH = 10;

/** A soup, by its index, and the generation at which it settles or vanishes. */
export interface Lifespan {
  readonly index: number;
  readonly generation: number;
}

export interface GrowingSoup extends Growth {
  readonly index: number;
}

export interface SoupLists {
  /** The soups that take longest to settle, the longest first. */
  longest: Lifespan[];
  /** The same, among the soups that leave nothing. */
  diehards: Lifespan[];
  /** All the unsettled soups that grow steadily, by index. */
  growing: GrowingSoup[];
}

export const emptyLists = (): SoupLists => ({ longest: [], diehards: [], growing: [] });

export const longestOf = (lifespans: readonly Lifespan[]): Lifespan[] =>
  lifespans
    .toSorted((a, b) => b.generation - a.generation || a.index - b.index)
    .slice(0, LIST_LENGTH);

/** The generation that a later soup must exceed to enter the list. */
export const thresholdOf = (list: readonly Lifespan[]): number =>
  list[LIST_LENGTH - 1]?.generation ?? -1;

export function addLists(lists: SoupLists, more: SoupLists): void {
  lists.longest = longestOf([...lists.longest, ...more.longest]);
  lists.diehards = longestOf([...lists.diehards, ...more.diehards]);
  if (more.growing.length > 0)
    lists.growing = [...lists.growing, ...more.growing].sort((a, b) => a.index - b.index);
}
