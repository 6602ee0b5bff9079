import { CENTRE_INDEX, countNeighbours, type Neighbourhood } from '../../core/neighbourhood';
import { EMPTY } from '../../core/rule';
import { capitalised, formatList } from '../../core/text';
import type { Model, Transition } from './model';
import { conditionsText, effect, odds, one, reason, some, staying } from './phrases';
import { transitionsTried } from './step';

const MOVE =
  'moves at random to an empty cell next to it, if births and earlier movers leave one free';

type Count = (state: number) => number;

/** Such as `Sheep, 1 wolf next to it: dies (predation)`. */
export function explain(model: Model, cells: Neighbourhood): string {
  const state = cells[CENTRE_INDEX];
  const count: Count = (wanted) => countNeighbours(cells, wanted, model.neighbours);
  const tried = transitionsTried(model, cells);
  const own = model.transitions.filter(({ from, chance }) => from === state && chance > 0);
  const fates = tried.map((transition) => fateUnder(model, transition, count));
  if (tried.at(-1)?.chance !== 1) {
    const unmet = tried.length > 0 ? [] : own;
    fates.push(state === EMPTY ? stayingEmpty(model, unmet, count) : kept(model, state, count));
  }
  const seen = whatIsSeen(model, state, tried, tried.length > 0 ? tried : own, count);
  const subject = capitalised(model.states[state].name);
  return `${subject}${seen && `, ${seen} next to it`}: ${fates.join('; otherwise ')}`;
}

/** The neighbours that matter. Around an empty cell that stays so, it is those that are there. */
function whatIsSeen(
  model: Model,
  state: number,
  tried: readonly Transition[],
  relevant: readonly Transition[],
  count: Count,
): string {
  if (state === EMPTY && tried.length === 0) {
    const present = [...model.states.keys()].filter((other) => other !== EMPTY && count(other));
    return (
      formatList(
        present.map((other) => some(model, other, count(other))),
        'and',
      ) || 'nothing'
    );
  }
  const conditions = relevant.flatMap((transition) => transition.conditions);
  const states = new Set(conditions.map((condition) => condition.state).sort((a, b) => a - b));
  if (model.states[state].wanders && !count(EMPTY) && tried.length === 0) states.add(EMPTY);
  const phrases = [...states].map((other) => {
    const isExact = conditions.some((one) => one.state === other && one.comparison === '=');
    const exactly = isExact && tried.length > 0 && count(other) > 0 ? 'exactly ' : '';
    return exactly + some(model, other, count(other));
  });
  return formatList(phrases, 'and');
}

function fateUnder(model: Model, transition: Transition, count: Count): string {
  const { from, to, chance, conditions } = transition;
  if (from === EMPTY && to === EMPTY)
    return stayingEmpty(model, [], count) + odds(chance) + reason(transition);
  const isBirth = from === EMPTY && model.states[to].isCountable;
  const change = isBirth ? `${one(model, to)} is born${odds(chance)}` : effect(model, transition);
  const hasThreshold = conditions.some(({ comparison, count }) => comparison !== '=' && count > 1);
  const why = [transition.because, hasThreshold && conditionsText(model, transition)].filter(
    Boolean,
  );
  const moves = model.states[from].wanders && model.states[to].wanders && count(EMPTY) > 0;
  return `${change}${why.length > 0 ? ` (${why.join(': ')})` : ''}${moves ? `, and ${MOVE}` : ''}`;
}

function kept(model: Model, state: number, count: Count): string {
  if (!model.states[state].wanders) return staying(model, state);
  return count(EMPTY) ? MOVE : 'stays';
}

function stayingEmpty(model: Model, unmet: readonly Transition[], count: Count): string {
  const around = [...model.states.keys()].filter((state) => state !== EMPTY && count(state));
  const comers = around.filter((state) => model.states[state].wanders);
  const names = formatList(
    comers.map((state) => one(model, state)),
    'or',
  );
  const births = around.length > 0 ? unmet.filter(({ to }) => to !== EMPTY) : [];
  const needs = formatList([...new Set(births.map((birth) => conditionsText(model, birth)))], 'or');
  return `${staying(model, EMPTY)}${names && ` unless ${names} moves in`}${needs && ` (birth needs ${needs})`}`;
}
