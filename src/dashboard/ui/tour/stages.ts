// A stage is the state of the board that a lesson of the tour needs. This file detects each stage,
// and sets it up.
import type { Board } from '../../../core/board';
import { point, shifted } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { LIFE } from '../../../rules/registry';
import { playGame } from '../../commands/games';
import type { Controller } from '../../controller/controller';
import { DEFAULT_SPEED } from '../../controller/speed';
import type { Frame } from '../../world/frame';

export interface Stage {
  /** A phrase that completes the sentence "This step needs ...". */
  readonly name: string;
  isOnBoard(controller: Controller): boolean;
  setUp(controller: Controller): Promise<void>;
}

/** The glider starts this many cells from the right edge. */
const GLIDER_EDGE_DISTANCE = 8;

const isLife = ({ world }: Frame): boolean => world.rule.name === LIFE.name;

export const isBlinker = ({ population, bounds }: Frame): boolean =>
  population === 3n && !!bounds && bounds.width * bounds.height === 3n;

/** Opens a board that is small enough to show large cells, and for a glider to wrap around soon. */
async function openBoard(controller: Controller): Promise<void> {
  const { width, height } = controller.viewport.pane;
  const size = { width: clamp(width >> 1, 12, 36), height: clamp(height, 8, 20) };
  controller.playback.setSpeed(DEFAULT_SPEED);
  controller.setOption('explanation', false);
  await controller.worldSetup.openTourBoard(size);
}

export async function openGliderBoard(controller: Controller): Promise<void> {
  await openBoard(controller);
  const { width } = controller.frame.world.board as Board;
  controller.cursor.moveTo(point(width - GLIDER_EDGE_DISTANCE, 1));
}

export async function runMeadow(controller: Controller): Promise<void> {
  await controller.worldSetup.load({ library: 'meadow' }, 'Meadow');
  controller.playback.go();
}

export const PAUSED_LIFE: Stage = {
  name: 'a paused game of Life, to draw in',
  isOnBoard: ({ frame, playback }) => isLife(frame) && !playback.isRunning,
  setUp: openBoard,
};

export const BLINKER: Stage = {
  name: 'a blinker on its own',
  isOnBoard: ({ frame }) => isLife(frame) && isBlinker(frame),
  async setUp(controller) {
    await openBoard(controller);
    const { editor, cursor } = controller;
    await Promise.all([-2, -1, 0].map((x) => editor.setCell(shifted(cursor.at, point(x, 0)), 1)));
  },
};

export const GLIDER: Stage = {
  name: 'a glider on its own',
  isOnBoard: ({ frame }) => isLife(frame) && frame.population === 5n,
  async setUp(controller) {
    await openGliderBoard(controller);
    await controller.editor.placePattern('glider', { library: 'glider' }, controller.cursor.at);
  },
};

export const LIVESTOCK: Stage = {
  name: 'the Game of Livestock',
  isOnBoard: ({ frame }) => frame.world.rule.name === 'Livestock',
  setUp: (controller) => playGame(controller, 'Livestock'),
};
