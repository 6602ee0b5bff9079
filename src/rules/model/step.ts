// A straightforward implementation of what a model does to one cell. Explanations, grading and the
// engines' compiler for models all build on it. See model.ts for models and wanderers.
import { CENTRE_INDEX, countNeighbours, type Neighbourhood } from '../../core/neighbourhood';
import { EMPTY } from '../../core/rule';
import type { Outcomes } from '../family';
import type { Comparison, Condition, Model, Transition } from './model';

const COMPARE: Record<Comparison, (found: number, count: number) => boolean> = {
  '=': (found, count) => found === count,
  '!=': (found, count) => found !== count,
  '<': (found, count) => found < count,
  '<=': (found, count) => found <= count,
  '>': (found, count) => found > count,
  '>=': (found, count) => found >= count,
};

export const holds = ({ comparison, count }: Condition, found: number): boolean =>
  COMPARE[comparison](found, count);

/** Whether `count` neighbours in `state` satisfy the transition's conditions on that state. */
export const allows = ({ conditions }: Transition, state: number, count: number): boolean =>
  conditions.every((condition) => condition.state !== state || holds(condition, count));

/** The transitions that apply to a cell, in order, up to the first that is certain to fire. */
export function applicableTransitions(model: Model, cells: Neighbourhood): Transition[] {
  const isMet = (condition: Condition): boolean =>
    holds(condition, countNeighbours(cells, condition.state, model.neighbours));
  const tried: Transition[] = [];
  for (const transition of model.transitions) {
    const { from, conditions, chance } = transition;
    if (from !== cells[CENTRE_INDEX] || chance === 0 || !conditions.every(isMet)) continue;
    tried.push(transition);
    if (chance === 1) break;
  }
  return tried;
}

export function outcomes(model: Model, cells: Neighbourhood): Outcomes {
  const tried = applicableTransitions(model, cells);
  const last = tried.at(-1);
  const defaultOutcome = last?.chance === 1 ? last.to : cells[CENTRE_INDEX];
  if (!last || tried[0].chance === 1) return [defaultOutcome];
  return [...new Set([defaultOutcome, ...tried.map(({ to }) => to)])];
}

/**
 * The index of the random number that a transition uses, among those drawn for one cell in one
 * step. A wanderer's number 0 is reserved for its move.
 */
export function randomDrawIndex(model: Model, transition: Transition): number {
  const earlier = model.transitions
    .slice(0, model.transitions.indexOf(transition))
    .filter(({ from, chance }) => from === transition.from && chance > 0 && chance < 1);
  return earlier.length + (model.states[transition.from].wanders ? 1 : 0);
}

/** Finds the states that can ever arise from those present, and the transitions that can fire. */
function findReachable(
  model: Model,
  counts: readonly bigint[],
): { possible: boolean[]; transitions: Transition[] } {
  const possible = model.states.map((_, state) => state === EMPTY || counts[state - 1] > 0n);
  const canFire = ({ from, conditions, chance }: Transition): boolean =>
    chance > 0 &&
    possible[from] &&
    conditions.every((test) => possible[test.state] || holds(test, 0));
  const addsState = (transition: Transition): boolean =>
    !possible[transition.to] && canFire(transition);
  for (;;) {
    const next = model.transitions.find(addsState);
    if (!next) break;
    possible[next.to] = true;
  }
  return { possible, transitions: model.transitions.filter(canFire) };
}

/**
 * Whether a step might change nothing by chance. Wanderers do not count, since they always move if
 * they can.
 */
export const mayIdleByChance = (model: Model, counts: readonly bigint[]): boolean =>
  findReachable(model, counts).transitions.some(({ chance }) => chance < 1);

export function usesChance(model: Model, counts: readonly bigint[]): boolean {
  const { possible } = findReachable(model, counts);
  const hasWanderers = model.states.some(({ wanders }, state) => wanders && possible[state]);
  return hasWanderers || mayIdleByChance(model, counts);
}
