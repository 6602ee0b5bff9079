import { CENTRE_INDEX } from '../../core/neighbourhood';
import type { Work } from '../../core/work';
import { outcomesOf } from '../../rules/registry';
import type { WorkBudget } from '../work-budget';
import { type Cell, type CellList, indexOf } from './cell-list';
import { NOBODY, sitesOf, type Space } from './step';

/** Disjoint sets of numbers. */
class Groups {
  private readonly parents: number[];

  constructor(count: number) {
    this.parents = Array.from({ length: count }, (_, member) => member);
  }

  of(member: number): number {
    const { parents } = this;
    let root = member;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  }

  join(a: number, b: number): void {
    this.parents[this.of(a)] = this.of(b);
  }

  among(members: readonly number[]): number[] {
    const groups: number[] = [];
    for (const one of members) {
      if (one === NOBODY) continue;
      const group = this.of(one);
      if (!groups.includes(group)) groups.push(group);
    }
    return groups;
  }
}

/**
 * Splits the first of some successive generations into pieces that would each do the same alone.
 * With `loops`, the last generation is the first come back.
 *
 * Cells belong together if they touch, or one helps to make the other. That leaves the empty
 * cells between pieces: a piece that alone would give birth there needs the others, as the halves
 * of an aircraft carrier do and the blocks of a bi-block do not.
 */
export function* split(
  frames: readonly CellList[],
  loops: boolean,
  { rule, board }: Space,
  effort: WorkBudget,
): Work<CellList[]> {
  const [first] = frames;
  // A wanderer's move depends on more than its neighbourhood.
  if (first.some(({ state }) => rule.states[state].wanders)) return [first];
  const cells = frames.flat();
  const groups = new Groups(cells.length);
  const counts = rule.neighbours | (1 << CENTRE_INDEX);
  const gaps: number[][] = [];

  let start = 0;
  for (let time = 0; time + 1 < frames.length; time++) {
    const end = start + frames[time].length;
    const successors = indexOf(frames[time + 1], board);
    for (const site of sitesOf(frames[time], board)) {
      const members = site.members.map((i, place) =>
        i !== NOBODY && (counts >> place) & 1 ? start + i : NOBODY,
      );
      const successor = successors.get(...site.place);
      const centre = successor === undefined ? members[CENTRE_INDEX] : end + successor;
      if (centre === NOBODY) gaps.push(members);
      else for (const member of members) if (member !== NOBODY) groups.join(member, centre);
      if (effort.spend(1)) yield;
    }
    start = end;
  }
  if (loops) first.forEach((_, i) => groups.join(i, start + i));

  const givesBirth = (gap: number[], ...present: number[]): boolean => {
    const states = gap.map((i) =>
      i !== NOBODY && present.includes(groups.of(i)) ? cells[i].state : 0,
    );
    return outcomesOf(rule, states)[0] !== 0;
  };
  /** Joins a piece that would give birth in this gap to one that stops it. */
  const joinAcross = (gap: number[], mayGuess: boolean): boolean => {
    const present = groups.among(gap);
    const unstable = present.length > 1 ? present.find((one) => givesBirth(gap, one)) : undefined;
    if (unstable === undefined || (present.length > 2 && !mayGuess)) return false;
    const others = present.filter((one) => one !== unstable);
    groups.join(unstable, others.find((one) => !givesBirth(gap, unstable, one)) ?? others[0]);
    return true;
  };
  // The joins that are forced go first, since they often make a guess needless.
  for (let open = gaps, joined = true; joined;) {
    if (effort.spend(open.length)) yield;
    open = open.filter((gap) => groups.among(gap).length > 1);
    joined = open.filter((gap) => joinAcross(gap, false)).length > 0;
    joined ||= open.some((gap) => joinAcross(gap, true));
  }

  const pieces = new Map<number, Cell[]>(first.map((_, i) => [groups.of(i), []]));
  first.forEach((cell, i) => pieces.get(groups.of(i))?.push(cell));
  return [...pieces.values()];
}
