// Chooses the state that drawing puts down.
import { InputError } from '../../core/errors';
import { hasSpecies, hasTwoStates, type Rule } from '../../core/rule';
import { formatList, sanitiseText } from '../../core/text';
import type { Controller } from '../controller/controller';
import { command } from './command';
import { optionalName } from './parameters';
import { type Choice, type Listing, filterChoices } from './shell';

const MAX_NAMES_LISTED = 15;

const namesOf = ({ states }: Rule): string[] => [
  ...new Set(states.slice(1).map(({ name }) => name)),
];

function stateCalled(rule: Rule, wanted: string): number {
  const { states } = rule;
  const key = wanted.toLowerCase();
  const found = [
    /^\d+$/.test(key) ? Number(key) : -1,
    states.findIndex(({ symbol }) => symbol === wanted),
    states.findIndex(({ name, plural, symbol }) =>
      [name, plural, symbol].some((word) => word.toLowerCase() === key),
    ),
  ].find((state) => state > 0 && state < states.length);
  if (found) return found;
  const names = namesOf(rule);
  const choices =
    names.length > MAX_NAMES_LISTED
      ? `a state from 1 to ${states.length - 1}`
      : formatList(names, 'or');
  throw new InputError(`"${sanitiseText(wanted)}" is not ${choices}`);
}

function takeBrush(controller: Controller, state: number): void {
  controller.editor.chooseBrush(state);
  controller.say(`Brush: ${controller.frame.world.rule.states[state].name}`);
}

function statePicker(controller: Controller): Listing {
  const { rule } = controller.frame.world;
  const { brush } = controller.editor;
  const choices = rule.states.map(({ name }, state): Choice => ({
    label: `${state}${name === `state ${state}` ? '' : ` ${name}`}${state === brush ? ' ←' : ''}`,
    swatch: { rule, state },
    choose(close): void {
      takeBrush(controller, state);
      close();
    },
  }));
  return {
    title: 'Brush',
    kind: 'panel',
    hints: [
      ['Enter', 'use'],
      ['Esc', 'close'],
    ],
    choices: (query) => filterChoices(choices.slice(1), query),
  };
}

export const brushCommand = command({
  name: 'Brush',
  group: 'Edit',
  keys: ['B'],
  help: 'Draw the next species, or pick a state',
  parameters: [optionalName('NAME', ({ frame }) => namesOf(frame.world.rule))],
  disabledReason: ({ frame: { world } }) =>
    hasTwoStates(world.rule) &&
    !hasSpecies(world.rule) &&
    'this rule has no species or other states',
  run({ controller, shell }, wanted) {
    const { rule } = controller.frame.world;
    if (wanted) takeBrush(controller, stateCalled(rule, wanted));
    else if (!hasSpecies(rule)) shell.offer(statePicker(controller));
    else takeBrush(controller, (controller.editor.brush % (rule.states.length - 1)) + 1);
  },
});
