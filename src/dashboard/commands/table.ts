// The table of all commands, and the commands that control the program itself.
import { bookmarkCommands } from './bookmarks';
import { buildCommands } from './build';
import { command, type Command, type Context } from './command';
import { brushCommands, drawCommands } from './draw';
import { editCommands } from './edit';
import { fileCommands } from './files';
import { galleryCommands } from './gallery';
import { gameCommands } from './games';
import { invoke } from './invoke';
import { labelCommands } from './labels';
import { learnCommands } from './learn';
import { modelCommands } from './model';
import { runCommandLine } from './palette';
import { optionalName } from './parameters';
import { pictureCommands } from './pictures';
import { proceedFromVerdict, puzzleCommands } from './puzzles';
import { resumeCommand } from './resume';
import { searchCommands } from './search';
import { shareCommands } from './share';
import { studyCommands } from './study';
import { runCommands, timeCommands } from './time';
import { moveCommands, viewCommands } from './view';
import { worldCommands } from './world';

function programCommand(
  name: string,
  keys: string[],
  help: string,
  run: (context: Context) => void | Promise<void>,
): Command {
  return command({ name, group: 'Program', keys, help, run });
}

const programCommands = [
  // `isPasting` means that a paste is following the cursor and has yet to be placed.
  programCommand('Play', ['enter'], 'Go or Pause, or land the paste', async (context) => {
    const { controller } = context;
    const verdict = controller.frame.attempt?.verdict;
    if (controller.frame.isPasting) await controller.editor.commitPaste();
    else if (controller.playback.isRunning) controller.playback.pause();
    else if (verdict) await proceedFromVerdict(context, verdict.isSolved);
    else controller.playback.go();
  }),
  programCommand('Cancel', ['escape'], 'Stop long work, a paste or a selection', ({ controller }) =>
    controller.cancel(),
  ),
  programCommand('Focus', ['tab'], 'Move between the board and the menu', ({ shell }) =>
    shell.toggleFocus(),
  ),
  programCommand('Command', [':'], 'Find any command, or type it', (context) =>
    runCommandLine(context, COMMANDS),
  ),
  command({
    name: 'Help',
    group: 'Program',
    keys: ['?'],
    help: 'List every command, or those on WORD',
    parameters: [optionalName('WORD', () => [])],
    run: ({ shell }, word) => shell.showHelp(word ?? undefined),
  }),
  programCommand('Redraw', ['ctrl-l'], 'Draw the whole screen again', ({ shell }) =>
    shell.redraw(),
  ),
  programCommand('Suspend', ['ctrl-z'], 'Suspend to the shell; fg resumes', ({ shell }) =>
    shell.suspend(),
  ),
  programCommand('Quit', ['q', 'ctrl-c'], 'Leave; --resume brings it all back', ({ shell }) =>
    shell.quit(),
  ),
];

/** Every command, in the order of the help and the palette. */
export const COMMANDS: readonly Command[] = [
  ...runCommands,
  ...drawCommands,
  ...fileCommands,
  ...learnCommands,
  ...puzzleCommands,
  ...labelCommands,
  ...gameCommands,
  ...galleryCommands,
  ...worldCommands,
  resumeCommand,
  ...timeCommands,
  ...editCommands,
  ...brushCommands,
  ...buildCommands,
  ...studyCommands,
  ...searchCommands,
  ...shareCommands,
  ...pictureCommands,
  ...modelCommands,
  ...viewCommands,
  ...moveCommands,
  ...bookmarkCommands,
  ...programCommands,
];

/** Returns the commands grouped under their headings. */
export function commandGroups(): [heading: string, commands: Command[]][] {
  const headings = new Set(COMMANDS.map(({ group }) => group));
  return [...headings].map((heading) => [
    heading,
    COMMANDS.filter(({ group }) => group === heading),
  ]);
}

/** Runs the command that a key is bound to, if there is one. */
export function pressHotkey(context: Context, key: string): void {
  const { playback } = context.controller;
  // Space pauses a run, as in Golly. It toggles a cell only when the world stands still.
  if (key === 'space' && playback.isRunning) return playback.pause();
  const bound = COMMANDS.find(
    ({ keys, keysWithArgument }) => keys.includes(key) || keysWithArgument?.[key],
  );
  if (bound) invoke(context, bound, bound.keysWithArgument?.[key]);
}
