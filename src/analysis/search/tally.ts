// What some soups have left. Soups are known here by their indices.
import type { Objects } from './soup-census';

export const MAX_SAMPLES = 10;

export interface Kind {
  count: number;
  /** The first soups that gave one, in order. */
  samples: number[];
}

/** Plain data, so that it can cross from a thread. */
export interface Tally {
  soups: number;
  /** By apgcode. */
  readonly kinds: Map<string, Kind>;
  readonly unsettled: number[];
}

export const emptyTally = (): Tally => ({ soups: 0, kinds: new Map(), unsettled: [] });

function kindIn({ kinds }: Tally, apgcode: string): Kind {
  let kind = kinds.get(apgcode);
  if (!kind) kinds.set(apgcode, (kind = { count: 0, samples: [] }));
  return kind;
}

/** Soups must come in the order of their indices. */
export function addSoup(tally: Tally, index: number, objects: Objects): void {
  tally.soups++;
  if (!objects) return void tally.unsettled.push(index);
  for (const apgcode of objects) {
    const kind = kindIn(tally, apgcode);
    kind.count++;
    if (kind.samples.length < MAX_SAMPLES && kind.samples.at(-1) !== index)
      kind.samples.push(index);
  }
}

export const ascending = (a: number, b: number): number => a - b;

export function addTally(tally: Tally, more: Tally): void {
  tally.soups += more.soups;
  for (const index of more.unsettled) tally.unsettled.push(index);
  for (const [apgcode, { count, samples }] of more.kinds) {
    const kind = kindIn(tally, apgcode);
    kind.count += count;
    if (samples[0] > kind.samples[MAX_SAMPLES - 1]) continue;
    kind.samples = [...kind.samples, ...samples].sort(ascending).slice(0, MAX_SAMPLES);
  }
}

type Entry = readonly [apgcode: string, kind: Kind];

/** The commonest first, and then by apgcode. */
export const byRank = (a: Entry, b: Entry): number =>
  b[1].count - a[1].count || (a[0] < b[0] ? -1 : 1);

export const ranked = ({ kinds }: Tally): Entry[] => [...kinds].sort(byRank);

export function objectCount({ kinds }: Tally): number {
  let total = 0;
  for (const { count } of kinds.values()) total += count;
  return total;
}
