import { parseSpeed, slower } from '../controller/speed';
import { InputError } from '../core/errors';
import { fitted, parseCount } from '../core/numbers';
import { command } from './command';
import { count, onOrOff } from './parameters';

export const runCommands = [
  command({
    name: 'Step',
    group: 'Core',
    keys: ['s'],
    help: 'Show the next generation, or the Nth',
    parameters: [count('N', 1n)],
    run: ({ controller }, steps) => controller.goTo(controller.heading + steps, 'Step'),
  }),
  command({
    name: 'Go',
    group: 'Core',
    keys: ['g'],
    help: 'Run generation after generation',
    run: ({ controller }) => controller.go(),
  }),
  command({
    name: 'Pause',
    group: 'Core',
    keys: ['p'],
    help: 'Stop now, or exactly at GEN',
    parameters: [count('GEN', null)],
    run({ controller }, generation) {
      const now = controller.simulation.generation;
      if (generation === null || generation === now) {
        if (controller.tasks.cancel('study')) controller.say('Cancelled');
        return controller.pause();
      }
      if (generation < now)
        throw new InputError(`generation ${fitted(generation, 15)} has passed; :goto goes back`);
      controller.ticker.stopAt = generation;
      if (generation < controller.heading) controller.goTo(generation, 'the jump');
      controller.say(`Will pause at ${fitted(generation, 15)}`);
    },
  }),
];

export const timeCommands = [
  command({
    name: 'Back',
    group: 'Time',
    keys: ['S', 'backspace'],
    help: 'Step back one generation, or N',
    parameters: [count('N', 1n)],
    run: ({ controller }, steps) => controller.goTo(controller.heading - steps, 'Back'),
  }),
  command({
    name: 'GoTo',
    group: 'Time',
    keys: ['G'],
    help: 'Go to a generation, earlier or later',
    parameters: [
      {
        name: 'GEN',
        isNumeric: true,
        hint: 'Like 1000, 1e9 or 2^100',
        parse: parseCount,
        likely: ({ simulation }): string => String(simulation.log.end),
      },
    ],
    run: ({ controller }, generation) => controller.goTo(generation, 'the jump'),
  }),
  command({
    name: 'Reset',
    group: 'Time',
    keys: ['R'],
    help: 'Return to the start of this timeline',
    run: ({ controller }) => controller.goTo(controller.simulation.timeline.start, 'Reset'),
  }),
  command({
    name: 'Faster',
    group: 'Time',
    keys: ['+', '='],
    help: 'Speed up, to flat out and beyond',
    run: ({ controller }) => controller.ticker.speedUp(),
  }),
  command({
    name: 'Slower',
    group: 'Time',
    keys: ['-'],
    help: 'Slow down',
    run: ({ controller: { ticker } }) => ticker.setSpeed(slower(ticker.speed)),
  }),
  command({
    name: 'Speed',
    group: 'Time',
    keys: [],
    help: 'N a second, max, or 2^N a frame',
    parameters: [
      {
        name: 'SPEED',
        hint: '1 to 1000, max, or 2^N',
        parse: parseSpeed,
        likely: (): string => 'max',
      },
    ],
    run: ({ controller }, speed) => controller.ticker.setSpeed(speed),
  }),
  command({
    name: 'AutoPause',
    group: 'Time',
    keys: [],
    help: 'Pause when the world dies or repeats',
    parameters: [onOrOff(({ ticker }) => ticker.pausesOnRepeat)],
    run({ controller }, isOn) {
      controller.ticker.pausesOnRepeat = isOn;
      controller.say(`AutoPause is ${isOn ? 'on' : 'off'}`);
    },
  }),
];
