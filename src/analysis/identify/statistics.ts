// Measures the statistics that LifeWiki lists for a periodic pattern.
import { bottomOf, type Box, rightOf } from '../../core/box';
import type { Size } from '../../core/geometry';
import type { Work } from '../../core/work';
import type { RuleRange } from '../../rules/family';
import { familyOf } from '../../rules/registry';
import { boxOf, type CellList, PositionMap, wrappedOntoBoard } from '../objects/cell-list';
import { type Motion, travels } from '../objects/orbit';
import { costOfStep, type Space, step } from '../objects/step';
import { isHexagonal, isTranslationOf, orientations, symmetryOf } from '../objects/symmetry';
import { WorkBudget } from '../work-budget';

export interface Statistics extends Partial<RuleRange> {
  /** The number of generations until the pattern recurs, possibly rotated or reflected. */
  readonly mod: number;
  /** How many cells change in a generation, on average. */
  readonly heat: number;
  readonly minPopulation: number;
  readonly maxPopulation: number;
  /** For an oscillator: the rotor's share of the cells that are ever alive. */
  readonly volatility?: number;
  /** For an oscillator: the cells that change at some time, and the live ones that never do. */
  readonly rotor?: number;
  readonly stator?: number;
  /** For an oscillator: the size of the bounding box of all its phases together. */
  readonly envelope?: Size;
  readonly symmetry?: string;
}

/** A single step cannot yield, so the population is limited. */
export const MAX_CELLS_TO_MEASURE = 50_000;
/** The limit on population times period, which bounds the total work. */
export const MAX_CELLS_PER_PERIOD = 2 ** 22;

/** Steps a pattern through one period and collects its statistics. */
export function* measure(start: CellList, motion: Motion, space: Space): Work<Statistics> {
  const { rule, board } = space;
  const { period } = motion;
  const budget = new WorkBudget();
  const changes = new ChangeCounter();
  // Records which of the 512 neighbourhoods occur, to find the range of rules that the pattern
  // works in.
  const neighbourhoods = new Uint8Array(512);
  let envelope = boxOf(start);
  let mod = period;
  let minPopulation = start.length;
  let maxPopulation = start.length;
  for (let time = 1, phase = start; time <= period; time++) {
    const next = step(phase, space, neighbourhoods) as CellList;
    changes.compare(wrappedOntoBoard(phase, board), wrappedOntoBoard(next, board));
    envelope = unionOfBoxes(envelope, boxOf(next));
    minPopulation = Math.min(minPopulation, next.length);
    maxPopulation = Math.max(maxPopulation, next.length);
    if (time < mod && period % time === 0 && next.length === start.length) {
      for (const oriented of orientations(next, rule)) {
        if (isTranslationOf(start, oriented)) mod = time;
        if (budget.spend(oriented.length)) yield;
      }
    }
    phase = next;
    if (budget.spend(costOfStep(next, space))) yield;
  }
  const { rotor } = changes;
  const stator = wrappedOntoBoard(start, board).filter(
    ({ x, y }) => !changes.places.get(x, y),
  ).length;
  const oscillates = period > 1 && !travels(motion);
  return {
    ...{ mod, heat: changes.total / period, minPopulation, maxPopulation },
    ...(oscillates && { volatility: rotor / (rotor + stator), rotor, stator }),
    ...(oscillates && { envelope: { width: envelope.width, height: envelope.height } }),
    ...(!isHexagonal(rule) && { symmetry: symmetryOf(start) }),
    ...familyOf(rule).range?.(rule, neighbourhoods),
  };
}

function unionOfBoxes(a: Box, b: Box): Box {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  const [right, bottom] = [Math.max(rightOf(a), rightOf(b)), Math.max(bottomOf(a), bottomOf(b))];
  return { left, top, width: right - left, height: bottom - top };
}

/** Counts the changes from each phase to the next, and the places where they happen. */
class ChangeCounter {
  total = 0;
  rotor = 0;
  readonly places = new PositionMap<true>();

  /** Records the differences between two phases, by merging their sorted lists of cells. */
  compare(before: CellList, after: CellList): void {
    for (let [i, j] = [0, 0]; i < before.length || j < after.length;) {
      const [old, now] = [before[i], after[j]];
      const order = !now ? -1 : !old ? 1 : old.y - now.y || old.x - now.x;
      if (order <= 0) i++;
      if (order >= 0) j++;
      if (order === 0 && old.state === now.state) continue;
      const { x, y } = order < 0 ? old : now;
      this.total++;
      if (!this.places.get(x, y)) this.rotor++;
      this.places.set(x, y, true);
    }
  }
}
