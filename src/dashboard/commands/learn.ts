// The commands that teach the game to a newcomer.
import { command } from './command';

export const TOUR_KEY = 'T';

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
];
