// Puts a model into words: `describe` covers the whole model, and `explain` one cell. A model
// is a list of states and of the transitions between them (see model.ts).
import {
  CENTRE_INDEX,
  countNeighbours,
  type Neighbourhood,
  neighboursText,
} from '../../core/neighbourhood';
import { bareGround, EMPTY } from '../../core/rule';
import { capitalised, formatList } from '../../core/text';
import type { RuleSentence } from '../family';
import { drawsPhrase, ifPhrase, turnSentences } from './describe-turns';
import { findExample } from './example';
import { hasTurns } from './features';
import type { Model, Range, Transition } from './model';
import {
  chancePhrase,
  conditionsText,
  countPhrase,
  effectPhrase,
  reasonPhrase,
  stayPhrase,
  withArticle,
} from './phrases';
import { applicableTransitions } from './step';

export function describe(model: Model): RuleSentence[] {
  const kinds = model.states.map(({ symbol }, state) => `${withArticle(model, state)} (${symbol})`);
  const bare = bareGround(model);
  const { stop } = model.experiment;
  return [
    ...(model.about ? [{ text: model.about.replace(/[^.!?]$/, '$&.') }] : []),
    {
      text: `Each cell is ${formatList(kinds.slice(0, bare), 'or')}. ${neighboursText(model.neighbours)}`,
    },
    ...(bare ? [{ text: `The ground under it is ${formatList(kinds.slice(bare), 'or')}.` }] : []),
    ...model.traits.flatMap((_, state) => numbersSentence(model, state)),
    ...(model.hasAttributes ? [{ text: 'In each step, every age first goes up by one.' }] : []),
    ...ruleSentences(model),
    ...model.states.flatMap(({ wanders }, state) =>
      wanders ? movementSentence(model, state) : [],
    ),
    ...turnsSentences(model),
    ...(stop ? [{ text: `A run stops when "${stop.text}" holds.` }] : []),
  ];
}

function numbersSentence(model: Model, state: number): RuleSentence[] {
  const rangeText = ([least, most]: Range): string =>
    least < most ? `${least} to ${most}` : `${least}`;
  const numbers = model.traits[state].numbers.map(
    ({ name, start }) => `${name} ${rangeText(start)}`,
  );
  if (numbers.length === 0) return [];
  return [{ text: `${subject(model, state)} starts with ${formatList(numbers, 'and')}.` }];
}

function ruleSentences(model: Model): RuleSentence[] {
  if (model.transitions.length === 0) return [];
  return [
    { text: 'All cells change at once. The first of these rules that applies decides a cell.' },
    ...model.transitions.map((transition, index) => sentenceFor(model, transition, index)),
    { text: 'A cell to which no rule applies stays as it is.' },
  ];
}

function turnsSentences(model: Model): RuleSentence[] {
  if (!hasTurns(model)) return [];
  const turns = model.traits.flatMap(({ turn }, state) => {
    const heading = `The turn of ${subject(model, state).replace(/^A/, 'a')}:`;
    const lines = turnSentences(model, state).map((sentence, n) => `${n + 1}. ${sentence}`);
    return turn.length > 0 ? ['', heading, ...lines] : [];
  });
  const opening = 'Then the creatures take one turn each, one at a time, in a random order.';
  return [opening, ...turns].map((text) => ({ text }));
}

function subject(model: Model, state: number): string {
  const { name, isCountable } = model.states[state];
  if (state !== EMPTY && isCountable) return capitalised(withArticle(model, state));
  return `${/^[aeiou]/i.test(name) ? 'An' : 'A'} ${name} cell`;
}

function sentenceFor(model: Model, transition: Transition, index: number): RuleSentence {
  const { from, tests, per } = transition;
  const states = [from, ...transition.conditions.map(({ state }) => state)];
  // An example shows only the states of the upper layer, so it cannot illustrate these rules.
  if (
    tests.length > 0 ||
    per !== undefined ||
    states.some((state) => model.states[state].isGround)
  ) {
    const effect = effectPhrase(model, { ...transition, chance: 1 }) + reasonPhrase(transition);
    const guard = ifPhrase(model, from, transition) + drawsPhrase(model, transition);
    return { text: `${subject(model, from)} ${effect}${guard}.` };
  }
  const conditions = conditionsText(model, transition);
  const cell = subject(model, transition.from) + (conditions && ` with ${conditions} next to it`);
  const text = `${cell} ${effectPhrase(model, transition)}${reasonPhrase(transition)}.`;
  const earlier = model.transitions
    .slice(0, index)
    .filter(
      (other) =>
        other.from === from &&
        other.chance === 1 &&
        other.tests.length === 0 &&
        other.per === undefined,
    );
  const before = findExample(model, transition, earlier);
  const canFire = typeof before !== 'string' && transition.chance > 0;
  return canFire ? { text, example: { before, after: transition.to } } : { text };
}

function movementSentence(model: Model, state: number): RuleSentence {
  const cell = subject(model, state).replace(/^A/, 'a');
  return { text: `Then ${cell} moves at random to an empty cell next to it, if one is free.` };
}

const MOVE_PHRASE =
  'moves at random to an empty cell next to it, if births and earlier movers leave one free';

/** Returns the number of neighbours in a state. */
type NeighbourCounter = (state: number) => number;

/** Explains one cell's next state, such as `Sheep, 1 wolf next to it: dies (predation)`. */
export function explain(model: Model, cells: Neighbourhood): string {
  const state = cells[CENTRE_INDEX];
  const count: NeighbourCounter = (wanted) => countNeighbours(cells, wanted, model.neighbours);
  const tried = applicableTransitions(model, cells);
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
        present.map((other) => countPhrase(model, other, count(other))),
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
    return exactly + countPhrase(model, other, count(other));
  });
  return formatList(phrases, 'and');
}

function outcomePhrase(model: Model, transition: Transition, count: NeighbourCounter): string {
  const { from, to, chance, conditions } = transition;
  if (from === EMPTY && to === EMPTY)
    return staysEmptyPhrase(model, [], count) + chancePhrase(chance) + reasonPhrase(transition);
  const isBirth = from === EMPTY && model.states[to].isCountable;
  const change = isBirth
    ? `${withArticle(model, to)} is born${chancePhrase(chance)}`
    : effectPhrase(model, transition);
  const hasThreshold = conditions.some(({ comparison, count }) => comparison !== '=' && count > 1);
  const why = [transition.because, hasThreshold && conditionsText(model, transition)].filter(
    Boolean,
  );
  const moves = model.states[from].wanders && model.states[to].wanders && count(EMPTY) > 0;
  return `${change}${why.length > 0 ? ` (${why.join(': ')})` : ''}${moves ? `, and ${MOVE_PHRASE}` : ''}`;
}

function unchangedPhrase(model: Model, state: number, count: NeighbourCounter): string {
  if (!model.states[state].wanders) return stayPhrase(model, state);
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
    wanderers.map((state) => withArticle(model, state)),
    'or',
  );
  const births = around.length > 0 ? unmet.filter(({ to }) => to !== EMPTY) : [];
  const needs = formatList([...new Set(births.map((birth) => conditionsText(model, birth)))], 'or');
  return `${stayPhrase(model, EMPTY)}${names && ` unless ${names} moves in`}${needs && ` (birth needs ${needs})`}`;
}
