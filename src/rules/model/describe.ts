// Puts a model into words: `describe` covers the whole model, and `explain` one cell.
import { neighboursText } from '../../core/neighbourhood';
import { EMPTY } from '../../core/rule';
import { capitalised, formatList } from '../../core/text';
import type { RuleSentence } from '../family';
import { findExample } from './example';
import type { Model, Transition } from './model';
import { conditionsText, effect, one, reason } from './phrases';

export function describe(model: Model): RuleSentence[] {
  const kinds = model.states.map(({ symbol }, state) => `${one(model, state)} (${symbol})`);
  return [
    ...(model.about ? [{ text: model.about.replace(/[^.!?]$/, '$&.') }] : []),
    { text: `Each cell is ${formatList(kinds, 'or')}. ${neighboursText(model.neighbours)}` },
    { text: 'All cells change at once. The first of these rules that applies decides a cell.' },
    ...model.transitions.map((transition, index) => sentenceFor(model, transition, index)),
    { text: 'A cell to which no rule applies stays as it is.' },
    ...model.states.flatMap(({ wanders }, state) =>
      wanders ? movementSentence(model, state) : [],
    ),
  ];
}

function subject(model: Model, state: number): string {
  const { name, isCountable } = model.states[state];
  if (state !== EMPTY && isCountable) return capitalised(one(model, state));
  return `${/^[aeiou]/i.test(name) ? 'An' : 'A'} ${name} cell`;
}

function sentenceFor(model: Model, transition: Transition, index: number): RuleSentence {
  const conditions = conditionsText(model, transition);
  const cell = subject(model, transition.from) + (conditions && ` with ${conditions} next to it`);
  const text = `${cell} ${effect(model, transition)}${reason(transition)}.`;
  const earlier = model.transitions
    .slice(0, index)
    .filter(({ from, chance }) => from === transition.from && chance === 1);
  const before = findExample(model, transition, earlier);
  const canFire = typeof before !== 'string' && transition.chance > 0;
  return canFire ? { text, example: { before, after: transition.to } } : { text };
}

function movementSentence(model: Model, state: number): RuleSentence {
  const cell = subject(model, state).replace(/^A/, 'a');
  return { text: `Then ${cell} moves at random to an empty cell next to it, if one is free.` };
}
