// The commands that run and pause the world, set its speed, and move between generations.
import { parseCount } from '../../core/numbers';
import { parseSpeed } from '../controller/speed';
import { command, type CommandParameter } from './command';
import { count, onOrOff } from './parameters';

/** A number of generations, which defaults to the stride. */
const generations: CommandParameter<bigint> = {
  ...count('N', 1n),
  defaultValue: ({ playback }) => playback.stride,
};

export const runCommands = [
  command({
    name: 'Step',
    group: 'Core',
    keys: ['s'],
    help: 'Show the next generation, or the Nth',
    parameters: [generations],
    run: ({ controller }, steps) => controller.playback.jump({ by: steps }, 'Step'),
  }),
  command({
    name: 'Go',
    group: 'Core',
    keys: ['g'],
    help: 'Run generation after generation',
    run({ controller }) {
      if (controller.playback.isRunning && !controller.frame.jump)
        controller.showMessage('Already running; p pauses');
      controller.playback.go();
    },
  }),
  command({
    name: 'Pause',
    group: 'Core',
    keys: ['p'],
    help: 'Stop now, or exactly at GEN',
    parameters: [
      {
        ...count('GEN', null),
        hint: 'now, or the generation to stop at',
        parse: (text): bigint | null => (/^now$/i.test(text) ? null : parseCount(text)),
        menuPrefill: (): string => 'now',
      },
    ],
    run({ controller }, generation) {
      if (generation !== null) return controller.playback.pauseAt(generation);
      const wasAnalysing = controller.analyser.cancel();
      if (!wasAnalysing && !controller.playback.isRunning)
        controller.showMessage('Already paused; g runs');
      controller.playback.pause();
    },
  }),
];

export const timeCommands = [
  command({
    name: 'Back',
    group: 'Time',
    keys: ['S', 'backspace'],
    help: 'Step back one generation, or N',
    parameters: [generations],
    run: ({ controller }, steps) => controller.playback.jump({ by: -steps }, 'Back'),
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
        prefill: ({ frame }): string => String(frame.plot.end),
      },
    ],
    run: ({ controller }, generation) => controller.playback.goTo(generation),
  }),
  command({
    name: 'Reset',
    group: 'Time',
    keys: ['R'],
    help: 'Return to the start of this timeline',
    run: ({ controller }) => controller.playback.jump({ to: 'start' }, 'Reset'),
  }),
  command({
    name: 'Faster',
    group: 'Time',
    keys: ['+', '='],
    help: 'Speed up, to flat out and beyond',
    run: ({ controller }) => controller.playback.speedUp(),
  }),
  command({
    name: 'Slower',
    group: 'Time',
    keys: ['-'],
    help: 'Slow down',
    run: ({ controller }) => controller.playback.slowDown(),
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
        prefill: (): string => 'max',
      },
    ],
    run: ({ controller }, speed) => controller.playback.setSpeed(speed),
  }),
  command({
    name: 'Stride',
    group: 'Time',
    keys: ['*'],
    help: 'Step and Go by N generations at a time',
    parameters: [
      {
        name: 'N',
        isNumeric: true,
        hint: 'Generations per step; the default is 1',
        parse: parseCount,
        prefill: ({ playback }): string => String(playback.stride),
      },
    ],
    run: ({ controller }, stride) => controller.playback.setStride(stride),
  }),
  command({
    name: 'AutoPause',
    group: 'Time',
    keys: [],
    help: 'Pause when the world dies or repeats',
    parameters: [onOrOff(({ playback }) => playback.pausesOnRepeat)],
    run({ controller }, isOn) {
      controller.playback.setPausesOnRepeat(isOn);
      controller.showMessage(`AutoPause is ${isOn ? 'on' : 'off'}`);
    },
  }),
];
