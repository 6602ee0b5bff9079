// The worlds that the tour's lessons speak of: how to tell each, and how to set it up.
import { point, shifted } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { LIFE } from '../../../rules/registry';
import { playGame } from '../../commands/games';
import type { Controller } from '../../controller/controller';
import { DEFAULT_SPEED } from '../../controller/speed';
import type { Frame } from '../../world/frame';

export interface Stage {
  /** It follows "This step needs". */
  readonly name: string;
  holds(controller: Controller): boolean;
  setUp(controller: Controller): void;
}

/** A glider starts this far from the edge. */
const RUN_UP = 8;

const isLife = ({ world }: Frame): boolean => world.rule.name === LIFE.name;

export const isBlinker = ({ population, bounds }: Frame): boolean =>
  population === 3n && !!bounds && bounds.width * bounds.height === 3n;

/** Small enough for large cells, and for a glider to come round soon. */
function openBoard(controller: Controller, then?: (width: number) => void): void {
  const { width, height } = controller.viewport.pane;
  const size = { width: clamp(width >> 1, 12, 36), height: clamp(height, 8, 20) };
  const done = (): void => {
    controller.viewTracker.showNewWorld();
    then?.(size.width);
  };
  controller.replaceWorld('openTourBoard', size, { doing: 'Clearing', done });
  controller.playback.setSpeed(DEFAULT_SPEED);
  controller.turn('explanation', false);
}

export function openLaunchPad(controller: Controller, then?: () => void): void {
  openBoard(controller, (width) => {
    controller.cursor.moveTo(point(width - RUN_UP, 1));
    then?.();
  });
}

export const PAUSED_LIFE: Stage = {
  name: 'a paused game of Life, to draw in',
  holds: ({ frame, playback }) => isLife(frame) && !playback.isRunning,
  setUp: (controller) => openBoard(controller),
};

export const BLINKER: Stage = {
  name: 'a blinker on its own',
  holds: ({ frame }) => isLife(frame) && isBlinker(frame),
  setUp: (controller) =>
    openBoard(controller, () => {
      const { editor, cursor } = controller;
      for (const x of [-2, -1, 0]) editor.setCell(shifted(cursor.at, point(x, 0)), 1);
    }),
};

export const GLIDER: Stage = {
  name: 'a glider on its own',
  holds: ({ frame }) => isLife(frame) && frame.population === 5n,
  setUp: (controller) =>
    openLaunchPad(controller, () =>
      controller.editor.place('glider', { library: 'glider' }, controller.cursor.at),
    ),
};

export const LIVESTOCK: Stage = {
  name: 'the Game of Livestock',
  holds: ({ frame }) => frame.world.rule.name === 'Livestock',
  setUp: (controller) => playGame(controller, 'Livestock'),
};
