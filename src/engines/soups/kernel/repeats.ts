// Detects that the grid has returned to an earlier state. This is needed for oscillators with
// periods above 2, whose tiles never fall asleep.
import { shipChanges } from './ship-tracker';
import { cellsOf, generation, usedCount, usedTile } from './grid';
import { scramble } from './hash';
import { isEmpty, WINDOW_BYTES } from './window';

/** A hash, with the soup and the generation in which it was last seen. */
@unmanaged
class Sighting {
  hash: u64;
  soup: u32;
  generation: i32;
}

const SIGHTING_COUNT = 2048;
/** A direct-mapped cache of 16-byte sightings. A collision overwrites the older one. */
const SIGHTINGS = memory.data(SIGHTING_COUNT * 16, 16);

/** Numbers the soups (random starts). Sightings from earlier soups are ignored, not cleared. */
let soup: u32 = 0;

export function forgetSightings(): void {
  soup++;
}

/** Records a hash, and returns how many generations ago this soup last had it, or 0 if unknown. */
function sinceLastSeen(hash: u64): i32 {
  const sighting = changetype<Sighting>(SIGHTINGS + <usize>(hash % SIGHTING_COUNT) * 16);
  const isKnown = sighting.soup == soup && sighting.hash == hash;
  const since = isKnown ? generation - sighting.generation : 0;
  sighting.hash = hash;
  sighting.soup = soup;
  sighting.generation = generation;
  return since;
}

function hashOfGrid(): u64 {
  // Escaping spaceships are taken off the grid and tracked separately. Including the count of
  // changes to that set stops a grid that keeps emitting ships from passing as periodic.
  let sum = <u64>shipChanges;
  for (let index = 0; index < usedCount; index++) {
    const cells = cellsOf(usedTile(index));
    if (isEmpty(cells)) continue;
    let hash = (<u64>usedTile(index)) << 32;
    for (let at: usize = 0; at < WINDOW_BYTES; at += 8)
      hash = scramble(scramble(hash) ^ load<u64>(cells + at));
    sum += hash;
  }
  return sum;
}

/**
 * Returns a period of the grid (not always the shortest), or 0 if none is known yet. The whole grid
 * is hashed only if `checksum`, a cheap summary of the awake tiles' populations, has repeated.
 */
export function periodOfGrid(checksum: u64): i32 {
  return sinceLastSeen(scramble(checksum)) ? sinceLastSeen(hashOfGrid()) : 0;
}
