// Splits a settled soup into groups of cells that lie far apart. This is needed for soups that emit
// spaceships too large for the soup kernel to recognise. Long after such a soup has settled, those
// ships are far from the other cells, so each group is periodic by itself.
import { bottomOf, type Box, rightOf } from '../../core/box';
import { boxOf, type Cell, type CellList, inReadingOrder, movedBox } from '../objects/cell-list';
import type { Orbit } from '../objects/orbit';

/** The bounding boxes of any two groups are more than this many cells apart. */
const GAP = 32;
/** If two groups each grow by at most this many cells, no cell is a neighbour of both. */
const MAX_GROWTH = GAP / 2 - 1;

interface Group {
  box: Box;
  readonly cells: Cell[];
}

const distance = (a: Box, b: Box): number =>
  1 + Math.max(a.left - rightOf(b), b.left - rightOf(a), a.top - bottomOf(b), b.top - bottomOf(a));

function union(a: Box, b: Box): Box {
  const left = Math.min(a.left, b.left);
  const top = Math.min(a.top, b.top);
  const width = Math.max(rightOf(a), rightOf(b)) - left;
  return { left, top, width, height: Math.max(bottomOf(a), bottomOf(b)) - top };
}

export function splitIntoGroups(allCells: CellList): CellList[] {
  const groups: Group[] = [];
  for (const cell of allCells) {
    let group: Group = { box: boxOf([cell]), cells: [cell] };
    const isNear = ({ box }: Group): boolean => distance(box, group.box) <= GAP;
    for (let near = groups.findIndex(isNear); near >= 0; near = groups.findIndex(isNear)) {
      const [other] = groups.splice(near, 1);
      other.box = union(other.box, group.box);
      for (const member of group.cells) other.cells.push(member);
      group = other;
    }
    groups.push(group);
  }
  return groups.map(({ cells }) => inReadingOrder(cells));
}

/**
 * Whether every phase stays within `MAX_GROWTH` of the first phase's bounding box, allowing for the
 * group's motion. Such a group never touches another group that has the same velocity.
 */
export function staysCompact({ phases, period, dx, dy }: Orbit): boolean {
  const first = boxOf(phases[0]);
  return phases.every((phase, time) => {
    const now = movedBox(boxOf(phase), (-dx * time) / period, (-dy * time) / period);
    const growthX = Math.max(first.left - now.left, rightOf(now) - rightOf(first));
    const growthY = Math.max(first.top - now.top, bottomOf(now) - bottomOf(first));
    return Math.max(growthX, growthY) <= MAX_GROWTH;
  });
}
