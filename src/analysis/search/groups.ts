// For a soup with ships that are too large for the kernel. Long after it has settled, these lie far
// from the rest, so its cells fall into groups that are each periodic alone.
import { bottomOf, type Box, rightOf } from '../../core/box';
import { boxOf, type Cell, type CellList, inReadingOrder, movedBox } from '../objects/cell-list';
import type { Orbit } from '../objects/orbit';

/** The boxes of two groups are further apart than this. */
const GAP = 32;
/** Two groups that each swell by no more than this still have no neighbour in common. */
const MAX_SWELLING = GAP / 2 - 1;

interface Group {
  box: Box;
  readonly cells: Cell[];
}

const distance = (a: Box, b: Box): number =>
  1 + Math.max(a.left - rightOf(b), b.left - rightOf(a), a.top - bottomOf(b), b.top - bottomOf(a));

function around(a: Box, b: Box): Box {
  const left = Math.min(a.left, b.left);
  const top = Math.min(a.top, b.top);
  const width = Math.max(rightOf(a), rightOf(b)) - left;
  return { left, top, width, height: Math.max(bottomOf(a), bottomOf(b)) - top };
}

export function groupsOf(figure: CellList): CellList[] {
  const groups: Group[] = [];
  for (const cell of figure) {
    let group: Group = { box: boxOf([cell]), cells: [cell] };
    const isNear = ({ box }: Group): boolean => distance(box, group.box) <= GAP;
    for (let near = groups.findIndex(isNear); near >= 0; near = groups.findIndex(isNear)) {
      const [other] = groups.splice(near, 1);
      other.box = around(other.box, group.box);
      for (const member of group.cells) other.cells.push(member);
      group = other;
    }
    groups.push(group);
  }
  return groups.map(({ cells }) => inReadingOrder(cells));
}

/** If so, a group never touches another that has the same velocity. */
export function keepsItsDistance({ phases, period, dx, dy }: Orbit): boolean {
  const first = boxOf(phases[0]);
  return phases.every((phase, time) => {
    const now = movedBox(boxOf(phase), (-dx * time) / period, (-dy * time) / period);
    const [across, down] = [
      Math.max(first.left - now.left, rightOf(now) - rightOf(first)),
      Math.max(first.top - now.top, bottomOf(now) - bottomOf(first)),
    ];
    return Math.max(across, down) <= MAX_SWELLING;
  });
}
