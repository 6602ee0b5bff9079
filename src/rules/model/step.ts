// A straightforward implementation of what a model does to one cell. Explanations, grading and the
// engines' compiler for models all build on it. See model.ts for models and wanderers.
import {
  CENTRE_INDEX,
  countNeighbours,
  NEIGHBOUR_OFFSETS,
  type Neighbourhood,
} from '../../core/neighbourhood';
import { countBits } from '../../core/numbers';
import { bareGround, EMPTY } from '../../core/rule';
import type { Outcomes } from '../family';
import { drawsStartingValues, hasTurns } from './features';
import type { Comparison, Condition, Guard, Model, Test, Transition } from './model';

const COMPARE: Record<Comparison, (found: number, count: number) => boolean> = {
  '=': (found, count) => found === count,
  '!=': (found, count) => found !== count,
  '<': (found, count) => found < count,
  '<=': (found, count) => found <= count,
  '>': (found, count) => found > count,
  '>=': (found, count) => found >= count,
};

export const compare = (found: number, comparison: Comparison, value: number): boolean =>
  COMPARE[comparison](found, value);

export const holds = ({ comparison, count }: Condition, found: number): boolean =>
  COMPARE[comparison](found, count);

/** Whether `count` neighbours in `state` satisfy the transition's conditions on that state. */
export const allows = ({ conditions }: Transition, state: number, count: number): boolean =>
  conditions.every((condition) => condition.state !== state || holds(condition, count));

/** The share of a cell's occupied neighbours that are in its own state, or 1 if it has none. */
export function alikeShare({ neighbours }: Model, cells: Neighbourhood): number {
  const occupied = countBits(neighbours) - countNeighbours(cells, EMPTY, neighbours);
  return occupied ? countNeighbours(cells, cells[CENTRE_INDEX], neighbours) / occupied : 1;
}

/**
 * Whether a guard's conditions hold for a cell. The answer is undefined if that depends on what
 * the states of the upper layer do not show, such as an age.
 */
function applies(model: Model, guard: Guard, cells: Neighbourhood): boolean | undefined {
  const isMet = (condition: Condition): boolean | undefined =>
    model.states[condition.state].isGround
      ? undefined
      : holds(condition, countNeighbours(cells, condition.state, model.neighbours));
  function passes(test: Test): boolean | undefined {
    if (test.kind === 'alike')
      return compare(alikeShare(model, cells), test.comparison, test.value);
    if (test.kind !== 'neighbour' || model.states[test.state].isGround) return undefined;
    return countNeighbours(cells, test.state, NEIGHBOUR_OFFSETS[test.direction].bit) === 1;
  }
  const answers = guard.conditions.map(isMet).concat(guard.tests.map(passes));
  if (guard.per !== undefined) answers.push(isMet({ state: guard.per, comparison: '>', count: 0 }));
  return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
}

/** The transitions that may apply to a cell, in order, and whether the last is certain to fire. */
function tryTransitions(model: Model, cells: Neighbourhood): [Transition[], boolean] {
  const tried: Transition[] = [];
  for (const transition of model.transitions) {
    const { from, chance } = transition;
    if (from !== cells[CENTRE_INDEX] || chance === 0) continue;
    const answer = applies(model, transition, cells);
    if (answer !== false) tried.push(transition);
    if (answer && chance === 1) return [tried, true];
  }
  return [tried, false];
}

/** The transitions that may apply to a cell, in order, up to the first that is certain to fire. */
export const applicableTransitions = (model: Model, cells: Neighbourhood): Transition[] =>
  tryTransitions(model, cells)[0];

export function outcomes(model: Model, cells: Neighbourhood): Outcomes {
  const [tried, isCertain] = tryTransitions(model, cells);
  const defaultOutcome = isCertain ? tried[tried.length - 1].to : cells[CENTRE_INDEX];
  if (tried.length === Number(isCertain)) return [defaultOutcome];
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
  const possible = model.states.map(
    (_, state) => state === EMPTY || counts[state - 1] > 0n || state === bareGround(model),
  );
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
  hasTurns(model) ||
  drawsStartingValues(model) ||
  findReachable(model, counts).transitions.some(({ chance }) => chance < 1);

export function usesChance(model: Model, counts: readonly bigint[]): boolean {
  const { possible } = findReachable(model, counts);
  const hasWanderers = model.states.some(({ wanders }, state) => wanders && possible[state]);
  return hasWanderers || mayIdleByChance(model, counts);
}
