import { CENTRE_INDEX, countNeighbours, type Neighbourhood } from '../../core/neighbourhood';
import { EMPTY } from '../../core/rule';
import { capitalised, formatList } from '../../core/text';
import type { Model, Transition } from './model';
import { conditionsText, effect, odds, one, reason, some, staying } from './phrases';
import { transitionsTried } from './step';

const MOVE_PHRASE =
  'moves at random to an empty cell next to it, if births and earlier movers leave one free';

/** Returns the number of neighbours in a state. */
type NeighbourCounter = (state: number) => number;

/** Explains one cell's next state, such as `Sheep, 1 wolf next to it: dies (predation)`. */
export function explain(model: Model, cells: Neighbourhood): string {
  const state = cells[CENTRE_INDEX];
  const count: NeighbourCounter = (wanted) => countNeighbours(cells, wanted, model.neighbours);
  const tried = transitionsTried(model, cells);
  const own = model.transitions.filter(({ from, chance }) => from === state && chance > 0);
  const outcomes = tried.map((transition) => outcomePhrase(model, transition, count));
  if (tried.at(-1)?.chance !== 1) {
    const unmet = tried.length > 0 ? [] : own;
    outcomes.push(
      state === EMPTY
        ? staysEmptyPhrase(model, unmet, count)
        : unchangedPhrase(model, state, count),
    );
  }
  const seen = neighboursPhrase(model, state, tried, tried.length > 0 ? tried : own, count);
  const subject = capitalised(model.states[state].name);
  return `${subject}${seen && `, ${seen} next to it`}: ${outcomes.join('; otherwise ')}`;
}

/**
 * Lists the neighbours that the relevant transitions test. For an empty cell to which no transition
 * applies, it lists all the non-empty neighbours.
 */
function neighboursPhrase(
  model: Model,
  state: number,
  tried: readonly Transition[],
  relevant: readonly Transition[],
  count: NeighbourCounter,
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
    const isExact = conditions.some((test) => test.state === other && test.comparison === '=');
    const exactly = isExact && tried.length > 0 && count(other) > 0 ? 'exactly ' : '';
    return exactly + some(model, other, count(other));
  });
  return formatList(phrases, 'and');
}

function outcomePhrase(model: Model, transition: Transition, count: NeighbourCounter): string {
  const { from, to, chance, conditions } = transition;
  if (from === EMPTY && to === EMPTY)
    return staysEmptyPhrase(model, [], count) + odds(chance) + reason(transition);
  const isBirth = from === EMPTY && model.states[to].isCountable;
  const change = isBirth ? `${one(model, to)} is born${odds(chance)}` : effect(model, transition);
  const hasThreshold = conditions.some(({ comparison, count }) => comparison !== '=' && count > 1);
  const why = [transition.because, hasThreshold && conditionsText(model, transition)].filter(
    Boolean,
  );
  const moves = model.states[from].wanders && model.states[to].wanders && count(EMPTY) > 0;
  return `${change}${why.length > 0 ? ` (${why.join(': ')})` : ''}${moves ? `, and ${MOVE_PHRASE}` : ''}`;
}

function unchangedPhrase(model: Model, state: number, count: NeighbourCounter): string {
  if (!model.states[state].wanders) return staying(model, state);
  return count(EMPTY) ? MOVE_PHRASE : 'stays';
}

function staysEmptyPhrase(
  model: Model,
  unmet: readonly Transition[],
  count: NeighbourCounter,
): string {
  const around = [...model.states.keys()].filter((state) => state !== EMPTY && count(state));
  const wanderers = around.filter((state) => model.states[state].wanders);
  const names = formatList(
    wanderers.map((state) => one(model, state)),
    'or',
  );
  const births = around.length > 0 ? unmet.filter(({ to }) => to !== EMPTY) : [];
  const needs = formatList([...new Set(births.map((birth) => conditionsText(model, birth)))], 'or');
  return `${staying(model, EMPTY)}${names && ` unless ${names} moves in`}${needs && ` (birth needs ${needs})`}`;
}
