// Finds the contact, the generation at which a part first interacts with the world, for every position
// in an area at once. Until then the two evolve as they would alone, so no placement has to be run.
// Each site of the world (see evolution.ts) is compared with each site of the part. If their two
// neighbourhoods would disturb each other, the position that lays one on the other has a contact.
import { bottomOf, type Box, covers, rightOf } from '../../core/box';
import type { Evolution, Frame } from './evolution';

/** The values of a contact that are not generations. */
export const NO_CONTACT = -1;
export const TOO_CLOSE = -2;

const NEIGHBOURHOODS = 512;

export class ContactFinder {
  /** The rule's tables take turns, a generation each. */
  constructor(
    private readonly tables: readonly Uint8Array[],
    private readonly world: Evolution,
  ) {}

  /**
   * For each position of the area in reading order, gives the last generation at which the world
   * with the part there is just the two side by side. `part` starts with its box at (0, 0).
   */
  find(part: Evolution, area: Box, shouldContinue: (time: number) => boolean): Int32Array {
    const contacts = new Int32Array(area.width * area.height).fill(NO_CONTACT);
    let undecided = contacts.length;
    /** For each frame of the part, the world's sites that have been compared with it already. */
    const compared = new Map<string, Set<number>>();
    for (let time = 0; undecided > 0 && shouldContinue(time); time++) {
      const [worldFrame, partFrame] = [this.world.at(time), part.at(time)];
      const reach = sweptOver(area, partFrame);
      const worldSites = sitesWithin(worldFrame, reach);
      if (worldSites.length === 0) continue;
      const partSites = sitesWithin(partFrame, sweptOver(negated(area), worldFrame));
      const frameKey = `${partFrame.shape.id} ${partFrame.x} ${partFrame.y}`;
      const seen = compared.get(frameKey) ?? new Set();
      compared.set(frameKey, seen);
      const table = this.tables[time % this.tables.length];
      for (let w = 0; w < worldSites.length; w += 3) {
        const [x, y, bits] = [worldSites[w], worldSites[w + 1], worldSites[w + 2]];
        const siteKey = ((y - reach.top) * reach.width + x - reach.left) * NEIGHBOURHOODS + bits;
        if (seen.has(siteKey)) continue;
        seen.add(siteKey);
        for (let p = 0; p < partSites.length; p += 3) {
          // At the start, sharing any site means that two cells are within two of each other.
          if (time > 0 && !interact(table, bits, partSites[p + 2])) continue;
          const column = x - partSites[p];
          const row = y - partSites[p + 1];
          if (!covers(area, column, row)) continue;
          const index = (row - area.top) * area.width + column - area.left;
          if (contacts[index] !== NO_CONTACT) continue;
          contacts[index] = time === 0 ? TOO_CLOSE : time;
          undecided--;
        }
      }
    }
    return contacts;
  }
}

/** Tests whether two neighbourhoods of one cell step differently together than each does alone. */
const interact = (table: Uint8Array, a: number, b: number): boolean =>
  table[a | b] !== table[a] + table[b];

/** The box that a frame's sites cover as the frame is moved by every offset in `offsets`. */
function sweptOver(offsets: Box, { shape, x, y }: Frame): Box {
  return {
    left: offsets.left + x - 1,
    top: offsets.top + y - 1,
    width: offsets.width + shape.width + 1,
    height: offsets.height + shape.height + 1,
  };
}

/** The opposite offsets: where the world lies as seen from the part. */
const negated = (box: Box): Box => ({ ...box, left: 1 - rightOf(box), top: 1 - bottomOf(box) });

/** Lists a frame's sites that lie in a box, in the same form as a shape's, but positioned. */
function sitesWithin({ shape: { sites }, x, y }: Frame, box: Box): number[] {
  const found: number[] = [];
  for (let at = 0; at < sites.length; at += 3)
    if (covers(box, x + sites[at], y + sites[at + 1]))
      found.push(x + sites[at], y + sites[at + 1], sites[at + 2]);
  return found;
}
