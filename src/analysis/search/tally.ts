// Counts of the objects that some soups (random starting patterns, see haul.ts) have left. Soups
// are referred to by their indices.
import type { ShardProgress } from './haul';
import { addLists, emptyLists, type SoupLists } from './lists';
import type { Apgcodes } from './soup-census';

/** How many example soups are kept for each kind of object. */
export const MAX_SAMPLES = 10;

/** The tally of one kind of object. */
export interface ObjectTally {
  count: number;
  /** The first soups that left this object, in ascending order. */
  samples: number[];
}

/** A tally is plain data, so that a worker thread can send it in a message. */
export interface Tally {
  soups: number;
  /** Each kind of object by its apgcode, which is the name that Catagolue gives to its shape. */
  readonly kinds: Map<string, ObjectTally>;
  /** The soups that did not settle, and so added no objects. */
  readonly unsettled: number[];
  readonly lists: SoupLists;
  /** The soups that a release without lists searched, which the lists therefore leave out. */
  readonly unlisted: ShardProgress[];
}

export const emptyTally = (): Tally => ({
  soups: 0,
  kinds: new Map(),
  unsettled: [],
  lists: emptyLists(),
  unlisted: [],
});

function findOrAddKind({ kinds }: Tally, apgcode: string): ObjectTally {
  let kind = kinds.get(apgcode);
  if (!kind) kinds.set(apgcode, (kind = { count: 0, samples: [] }));
  return kind;
}

/** Soups must be added in ascending order, so that the samples stay sorted. */
export function addSoup(tally: Tally, index: number, objects: Apgcodes): void {
  tally.soups++;
  if (!objects) return void tally.unsettled.push(index);
  for (const apgcode of objects) {
    const kind = findOrAddKind(tally, apgcode);
    kind.count++;
    if (kind.samples.length < MAX_SAMPLES && kind.samples.at(-1) !== index)
      kind.samples.push(index);
  }
}

export const ascending = (a: number, b: number): number => a - b;

export function addTally(tally: Tally, more: Tally): void {
  tally.soups += more.soups;
  addLists(tally.lists, more.lists);
  tally.unlisted.push(...more.unlisted);
  for (const index of more.unsettled) tally.unsettled.push(index);
  for (const [apgcode, { count, samples }] of more.kinds) {
    const kind = findOrAddKind(tally, apgcode);
    kind.count += count;
    // The list of samples is often full already, with earlier soups than any of the new ones.
    if (samples[0] > kind.samples[MAX_SAMPLES - 1]) continue;
    kind.samples = [...kind.samples, ...samples].sort(ascending).slice(0, MAX_SAMPLES);
  }
}

type Entry = readonly [apgcode: string, kind: ObjectTally];

/** Sorts the commonest objects first, and breaks ties by apgcode. */
export const compareByCount = (a: Entry, b: Entry): number =>
  b[1].count - a[1].count || (a[0] < b[0] ? -1 : 1);

export const rankedObjects = ({ kinds }: Tally): Entry[] => [...kinds].sort(compareByCount);

export function totalObjects({ kinds }: Tally): number {
  let total = 0;
  for (const { count } of kinds.values()) total += count;
  return total;
}
