// The commands that list and open puzzles, and the keys that work within one.
import { completePath } from '../../platform/folders';
import { type BuiltInPuzzle, builtInPuzzles } from '../../operations/puzzles';
import { command, type Context } from './command';
import { optionalName, startingWith } from './parameters';
import { type Choice, filterChoices } from './shell';

export const PUZZLE_KEY = '!';
export const HINT_KEY = 'n';

async function openPuzzle({ controller, shell }: Context, source: string): Promise<void> {
  await controller.puzzles.open(source);
  shell.focusBoard();
}

/** A puzzle's row in the list of puzzles, and in the gallery. */
export function puzzleChoice(context: Context, { number, name, title }: BuiltInPuzzle): Choice {
  async function choose(close: () => void): Promise<void> {
    close();
    await openPuzzle(context, name);
  }
  return {
    label: `${String(number).padStart(2)} ${title}`,
    detail: context.controller.puzzles.solved.has(name) ? 'solved' : '',
    choose,
    chooseAlternative: choose,
    hints: [
      ['Enter', 'play'],
      ['Esc', 'close'],
    ],
    preview: { puzzle: name },
  };
}

function showPuzzles(context: Context): void {
  const { puzzles } = context.controller;
  const all = builtInPuzzles();
  const choices = all.map((puzzle) => puzzleChoice(context, puzzle));
  const solved = all.filter(({ name }) => puzzles.solved.has(name));
  const first = choices[(puzzles.next?.number ?? 1) - 1];
  context.shell.showList({
    title: `Puzzles · ${solved.length} of ${all.length} solved`,
    kind: 'browser',
    hints: [['Esc', 'close']],
    startsOn: (choice) => choice === first,
    choices: (query) => filterChoices(choices, query),
  });
}

/** Handles Enter after a verdict: on to the next puzzle, or else back to the drawing. */
export async function proceedFromVerdict(context: Context, isSolved: boolean): Promise<void> {
  const { puzzles, playback } = context.controller;
  if (!isSolved) await playback.jump({ to: 'start' }, 'Reset');
  else if (puzzles.number && puzzles.next) await openPuzzle(context, puzzles.next.name);
  else showPuzzles(context);
}

const puzzleNames = (): string[] => builtInPuzzles().map(({ name }) => name);

export const puzzleCommands = [
  command({
    name: 'Puzzle',
    group: 'Learn',
    keys: [PUZZLE_KEY],
    help: 'List the puzzles, or open one',
    parameters: [
      {
        ...optionalName('NAME|FILE', puzzleNames),
        completions: (typed): string[] => [
          ...startingWith(typed, puzzleNames()),
          ...completePath(typed),
        ],
      },
    ],
    run: (context, source) => (source ? openPuzzle(context, source) : showPuzzles(context)),
  }),
  command({
    name: 'Hint',
    group: 'Learn',
    keys: [HINT_KEY],
    help: "Show or hide the puzzle's hint",
    disabledReason: ({ frame: { attempt } }) =>
      attempt
        ? !attempt.puzzle.hint && 'this puzzle has none'
        : `no puzzle is open; ${PUZZLE_KEY} lists them`,
    run: ({ controller: { puzzles } }) => void (puzzles.showsHint = !puzzles.showsHint),
  }),
];
