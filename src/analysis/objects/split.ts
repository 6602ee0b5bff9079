import { CENTRE_INDEX } from '../../core/neighbourhood';
import type { Work } from '../../core/work';
import { outcomesOf } from '../../rules/registry';
import type { WorkBudget } from '../work-budget';
import { type Cell, type CellList, indexByPosition } from './cell-list';
import { NO_CELL, sitesOf, type Space } from './step';

/** A union-find structure over the integers from 0 to `count - 1`. */
class DisjointSets {
  private readonly parents: number[];

  constructor(count: number) {
    this.parents = Array.from({ length: count }, (_, member) => member);
  }

  find(member: number): number {
    const { parents } = this;
    let root = member;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  }

  join(a: number, b: number): void {
    this.parents[this.find(a)] = this.find(b);
  }

  /** Lists the distinct sets that these members belong to. */
  findAll(members: readonly number[]): number[] {
    const groups: number[] = [];
    for (const one of members) {
      if (one === NO_CELL) continue;
      const group = this.find(one);
      if (!groups.includes(group)) groups.push(group);
    }
    return groups;
  }
}

/**
 * Splits the first of several consecutive generations into pieces that would each evolve the same
 * way on their own. If `isCycle` is true, the last generation is a recurrence of the first.
 *
 * Cells belong together if they touch, or if one contributes to the other's birth or survival.
 * Pieces also belong together if one alone would cause a birth in an empty cell between them (a
 * gap). The halves of an aircraft carrier need each other in this way; the blocks of a bi-block do
 * not.
 */
export function* split(
  frames: readonly CellList[],
  isCycle: boolean,
  { rule, board }: Space,
  budget: WorkBudget,
): Work<CellList[]> {
  const [first] = frames;
  // A wandering cell moves at random, which depends on more than its neighbourhood, so its cluster
  // is never split.
  if (first.some(({ state }) => rule.states[state].wanders)) return [first];
  const cells = frames.flat();
  const groups = new DisjointSets(cells.length);
  const relevantBits = rule.neighbours | (1 << CENTRE_INDEX);
  /** The neighbourhoods of cells that stay empty, as indices into `cells`. */
  const gaps: number[][] = [];

  let start = 0;
  for (let time = 0; time + 1 < frames.length; time++) {
    const end = start + frames[time].length;
    const successors = indexByPosition(frames[time + 1], board);
    for (const site of sitesOf(frames[time], board)) {
      const members = site.members.map((i, place) =>
        i !== NO_CELL && (relevantBits >> place) & 1 ? start + i : NO_CELL,
      );
      const successor = successors.get(...site.place);
      const centre = successor === undefined ? members[CENTRE_INDEX] : end + successor;
      if (centre === NO_CELL) gaps.push(members);
      else for (const member of members) if (member !== NO_CELL) groups.join(member, centre);
      if (budget.spend(1)) yield;
    }
    start = end;
  }
  if (isCycle) first.forEach((_, i) => groups.join(i, start + i));

  const givesBirth = (gap: number[], ...present: number[]): boolean => {
    const states = gap.map((i) =>
      i !== NO_CELL && present.includes(groups.find(i)) ? cells[i].state : 0,
    );
    return outcomesOf(rule, states)[0] !== 0;
  };
  /** Joins a piece that would cause a birth in this gap to a piece that prevents the birth. */
  const joinAcross = (gap: number[], mayGuess: boolean): boolean => {
    const present = groups.findAll(gap);
    const unstable = present.length > 1 ? present.find((one) => givesBirth(gap, one)) : undefined;
    if (unstable === undefined || (present.length > 2 && !mayGuess)) return false;
    const others = present.filter((one) => one !== unstable);
    groups.join(unstable, others.find((one) => !givesBirth(gap, unstable, one)) ?? others[0]);
    return true;
  };
  // A gap between two pieces forces their join; with more, the choice of partner is a guess. Forced
  // joins are made first, because they often make a guess unnecessary.
  for (let unresolved = gaps, joined = true; joined;) {
    if (budget.spend(unresolved.length)) yield;
    unresolved = unresolved.filter((gap) => groups.findAll(gap).length > 1);
    joined = unresolved.filter((gap) => joinAcross(gap, false)).length > 0;
    joined ||= unresolved.some((gap) => joinAcross(gap, true));
  }

  const pieces = new Map<number, Cell[]>(first.map((_, i) => [groups.find(i), []]));
  first.forEach((cell, i) => pieces.get(groups.find(i))?.push(cell));
  return [...pieces.values()];
}
