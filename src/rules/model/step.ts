// What a model does to one cell, in the plain way.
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

/** May the transition fire with so many neighbours in this state, as far as that state goes? */
export const allows = ({ conditions }: Transition, state: number, count: number): boolean =>
  conditions.every((condition) => condition.state !== state || holds(condition, count));

/** The transitions that may decide a cell, in order. Only the last can be certain. */
export function transitionsTried(model: Model, cells: Neighbourhood): Transition[] {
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
  const tried = transitionsTried(model, cells);
  const last = tried.at(-1);
  const withoutLuck = last?.chance === 1 ? last.to : cells[CENTRE_INDEX];
  if (!last || tried[0].chance === 1) return [withoutLuck];
  return [...new Set([withoutLuck, ...tried.map(({ to }) => to)])];
}

/** A cell's chances take its draws in turn. A wanderer keeps the first for its move. */
export function drawOf(model: Model, transition: Transition): number {
  const earlier = model.transitions
    .slice(0, model.transitions.indexOf(transition))
    .filter(({ from, chance }) => from === transition.from && chance > 0 && chance < 1);
  return earlier.length + (model.states[transition.from].wanders ? 1 : 0);
}

/** Follows which states can arise from those present, and which transitions can then fire. */
function prospects(
  model: Model,
  counts: readonly bigint[],
): { possible: boolean[]; live: Transition[] } {
  const possible = model.states.map((_, state) => state === EMPTY || counts[state - 1] > 0n);
  const canFire = ({ from, conditions, chance }: Transition): boolean =>
    chance > 0 && possible[from] && conditions.every((one) => possible[one.state] || holds(one, 0));
  const addsState = (one: Transition): boolean => !possible[one.to] && canFire(one);
  for (let next; (next = model.transitions.find(addsState));) possible[next.to] = true;
  return { possible, live: model.transitions.filter(canFire) };
}

/** A wanderer has no such luck: it moves whenever it can. */
export const mayIdleByChance = (model: Model, counts: readonly bigint[]): boolean =>
  prospects(model, counts).live.some(({ chance }) => chance < 1);

export function usesChance(model: Model, counts: readonly bigint[]): boolean {
  const { possible } = prospects(model, counts);
  const hasWanderers = model.states.some(({ wanders }, state) => wanders && possible[state]);
  return hasWanderers || mayIdleByChance(model, counts);
}
