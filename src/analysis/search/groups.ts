// For a soup with ships that are too large for the kernel. Long after it has settled, these lie far
// from the rest, so its cells fall into groups that are each periodic alone.
import {
  boxOf,
  type Cell,
  type CellBounds,
  type CellList,
  inReadingOrder,
  movedBox,
} from '../objects/cell-list';
import type { Orbit } from '../objects/orbit';

/** The boxes of two groups are further apart than this. */
const GAP = 32;
/** Two groups that each swell by no more than this still have no neighbour in common. */
const MAX_SWELLING = GAP / 2 - 1;

interface Group {
  box: CellBounds;
  readonly cells: Cell[];
}

const distance = (a: CellBounds, b: CellBounds): number =>
  Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);

const around = (a: CellBounds, b: CellBounds): CellBounds => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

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
      Math.max(first.left - now.left, now.right - first.right),
      Math.max(first.top - now.top, now.bottom - first.bottom),
    ];
    return Math.max(across, down) <= MAX_SWELLING;
  });
}
