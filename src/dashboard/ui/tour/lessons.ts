// The lessons of the guided tour: the text of each, and the condition that completes it.
import { min } from '../../../core/numbers';
import type { Hint } from '../../../render/text/borders';
import { SWITCH_KEY } from '../../commands/games';
import { LEAVE_LESSON_KEY } from '../../commands/learn';
import type { Controller } from '../../controller/controller';
import type { Frame } from '../../world/frame';
import {
  BLINKER,
  GLIDER,
  isBlinker,
  LIVESTOCK,
  openGliderBoard,
  PAUSED_LIFE,
  runMeadow,
  type Stage,
} from './stages';

export interface Lesson {
  readonly title: string;
  /** At most four lines of 47 columns, to fit an 80x24 screen. */
  readonly text: string;
  readonly keys: readonly Hint[];
  /** What must be on the board for the text to make sense. */
  readonly stage?: Stage;
  readonly prepare?: (controller: Controller) => void | Promise<void>;
  /** Performs the lesson's task for the user. */
  readonly show?: (controller: Controller) => void | Promise<void>;
  /** Whether the task is complete. `start` is the frame in which the lesson began. */
  readonly isDone?: (controller: Controller, start: Frame) => boolean;
}

/**
 * Estimates the generations until a glider has crossed the board's edge. A glider moves one cell
 * every four generations, and is three cells wide.
 */
function generationsToCrossEdge({ world: { board }, bounds }: Frame): bigint {
  if (!board || !bounds) return 0n;
  return 4n * (min(BigInt(board.width) - bounds.x, BigInt(board.height) - bounds.y) + 3n);
}

const hasRun =
  (generations: bigint) =>
  ({ frame }: Controller, start: Frame): boolean =>
    frame.generation >= start.generation + generations;

export const LESSONS: readonly Lesson[] = [
  {
    title: 'Draw a blinker',
    text: 'Life is played on a grid of cells, each alive or dead. The marked one is your cursor. Bring three cells to life, side by side.',
    keys: [
      ['Space', 'switch a cell'],
      ['← → ↑ ↓', 'move'],
    ],
    stage: PAUSED_LIFE,
    prepare: PAUSED_LIFE.setUp,
    show: BLINKER.setUp,
    isDone: ({ frame }) => isBlinker(frame),
  },
  {
    title: 'Step',
    text: 'That is a blinker. At each step, every cell counts its eight neighbours and lives or dies by the count. Take three steps.',
    keys: [['s', 'step']],
    stage: BLINKER,
    show: ({ playback }) => playback.jump({ by: 3n }, 'Step'),
    isDone: hasRun(3n),
  },
  {
    title: 'Ask why',
    text: 'It flips for ever: its ends die, and two new cells are born. You can ask any cell what will become of it.',
    keys: [['e', 'explain the cell']],
    stage: BLINKER,
    show: (controller) => controller.setOption('explanation', true),
    isDone: (controller) => controller.isOn('explanation'),
  },
  {
    title: 'The whole rule',
    text: 'A dead cell with exactly 3 live neighbours is born. A live one with 2 or 3 survives. That is all there is to Life. Visit a few cells.',
    keys: [
      ['← → ↑ ↓', 'move'],
      ['e', 'done'],
    ],
    isDone: (controller) => !controller.isOn('explanation'),
  },
  {
    title: 'Launch a glider',
    text: 'Some patterns travel. The smallest is the glider, which has a key of its own. Put one down here, near the edge.',
    keys: [['2', 'place a glider']],
    stage: PAUSED_LIFE,
    prepare: openGliderBoard,
    show: GLIDER.setUp,
    isDone: ({ frame }) => frame.population >= 5n,
  },
  {
    title: 'Over the edge',
    text: 'Set it going, and watch what happens when it meets the edge of the board.',
    keys: [
      ['g', 'go'],
      ['+ -', 'speed'],
    ],
    stage: GLIDER,
    show: ({ playback }) => playback.go(),
    isDone: (controller, start) => hasRun(generationsToCrossEdge(start))(controller, start),
  },
  {
    title: 'Go back in time',
    text: 'The edges are joined: what leaves at one side comes in at the other. Time runs both ways here, so take a few steps backwards.',
    keys: [
      ['S', '(Shift-S) step back'],
      ['R', 'rewind all'],
    ],
    show: ({ playback }) => playback.jump({ to: 'start' }, 'Reset'),
    isDone: ({ frame }) => frame.generation + 4n <= frame.plot.end,
  },
  {
    title: 'Meet the wolves',
    text: 'That was Life. There is a second game on the same board, with three kinds of creature.',
    keys: [[SWITCH_KEY, `(Shift-${SWITCH_KEY}) play Livestock`]],
    show: LIVESTOCK.setUp,
    isDone: LIVESTOCK.isOnBoard,
  },
  {
    title: 'Meet the wolves',
    text: 'S is a sheep, W a wolf and F a farmer. Wolves eat sheep, farmers hunt wolves, and farmers wander at random. See who wins.',
    keys: [
      ['s', 'step'],
      ['g', 'go'],
      ['e', 'explain the cell'],
    ],
    stage: LIVESTOCK,
    show: ({ playback }) => playback.go(),
    isDone: hasRun(30n),
  },
  {
    title: 'Your turn',
    text: 'Last, a living meadow: grass feeds sheep, and sheep feed wolves. It is yours to play with, or you can return to the world that you had.',
    keys: [
      [LEAVE_LESSON_KEY, 'your own world'],
      ['C', 'sliders'],
      ['/', 'gallery'],
    ],
    prepare: runMeadow,
  },
];
