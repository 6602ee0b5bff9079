// The Brush command. The brush is the state that drawing gives to cells.
import { InputError } from '../../core/errors';
import { hasSpecies, hasTwoStates, type Rule } from '../../core/rule';
import { formatList, sanitiseText } from '../../core/text';
import type { Controller } from '../controller/controller';
import { command } from './command';
import { optionalName } from './parameters';
import { type Choice, filterChoices, type Listing } from './shell';

/**
 * With more states than this, an error message gives their range of numbers and not their names.
 */
const MAX_LISTED_NAMES = 15;

const stateNames = ({ states }: Rule): string[] => [
  ...new Set(states.slice(1).map(({ name }) => name)),
];

/**
 * Finds a state by its number, symbol or name. A symbol in exactly the typed case is tried first.
 */
function parseState(rule: Rule, typed: string): number {
  const { states } = rule;
  const lowerCase = typed.toLowerCase();
  const found = [
    /^\d+$/.test(lowerCase) ? Number(lowerCase) : -1,
    states.findIndex(({ symbol }) => symbol === typed),
    states.findIndex(({ name, plural, symbol }) =>
      [name, plural, symbol].some((word) => word.toLowerCase() === lowerCase),
    ),
  ].find((state) => state > 0 && state < states.length);
  if (found) return found;
  const names = stateNames(rule);
  const choices =
    names.length > MAX_LISTED_NAMES
      ? `a state from 1 to ${states.length - 1}`
      : formatList(names, 'or');
  throw new InputError(`"${sanitiseText(typed)}" is not ${choices}`);
}

function chooseBrush(controller: Controller, state: number): void {
  controller.editor.chooseBrush(state);
  controller.showMessage(`Brush: ${controller.frame.world.rule.states[state].name}`);
}

function statePicker(controller: Controller): Listing {
  const { rule } = controller.frame.world;
  const { brush } = controller.editor;
  const choices = rule.states.map(({ name }, state): Choice => ({
    label: `${state}${name === `state ${state}` ? '' : ` ${name}`}${state === brush ? ' ←' : ''}`,
    swatch: { rule, state },
    choose(close): void {
      chooseBrush(controller, state);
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
  parameters: [optionalName('NAME', ({ frame }) => stateNames(frame.world.rule))],
  disabledReason: ({ frame: { world } }) =>
    hasTwoStates(world.rule) &&
    !hasSpecies(world.rule) &&
    'this rule has no species or other states',
  run({ controller, shell }, typed) {
    const { rule } = controller.frame.world;
    if (typed) chooseBrush(controller, parseState(rule, typed));
    else if (!hasSpecies(rule)) shell.showList(statePicker(controller));
    else chooseBrush(controller, (controller.editor.brush % (rule.states.length - 1)) + 1);
  },
});
