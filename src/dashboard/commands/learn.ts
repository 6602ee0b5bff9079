// The commands that teach the game to a newcomer.
import { command } from './command';

export const TOUR_KEY = 'T';
export const LEAVE_LESSON_KEY = 'Q';

export const learnCommands = [
  command({
    name: 'Rules',
    group: 'Learn',
    keys: ['E'],
    help: 'Show the rules in words and pictures',
    run: ({ shell }) => shell.showRules(),
  }),
  command({
    name: 'Tour',
    group: 'Learn',
    keys: [TOUR_KEY],
    help: 'Take a two-minute tour of the board',
    run: ({ shell }) => shell.advanceTour(),
  }),
  command({
    name: 'Return',
    group: 'Learn',
    keys: [LEAVE_LESSON_KEY],
    help: 'Leave a puzzle or the tour',
    disabledReason: ({ keptWorlds }) =>
      !keptWorlds.isOwnWorldSetAside && 'this is your own world; q quits',
    async run({ controller }) {
      await controller.keptWorlds.returnToOwnWorld();
      controller.showMessage('Back in your own world, as you left it');
    },
  }),
];
