// The commands that save and load files. A "pattern" is a rectangle of cells that is added to the
// world, and a "screen" is a whole world with its rule, board and generation.
import { InputError } from '../../core/errors';
import type { Point } from '../../core/geometry';
import { formatOfPath, writablePath } from '../../formats/write';
import type { SaveTarget } from '../../operations/save';
import { completePath, isFolder, tryStat } from '../../platform/folders';
import { galleryEntries } from '../../platform/gallery';
import { isBuiltInName } from '../../platform/pattern-files';
import { LIFE } from '../../rules/registry';
import type { Controller } from '../controller/controller';
import { Abandoned } from '../controller/world-client';
import type { Frame } from '../world/frame';
import { folderListing } from './browse';
import { command, type CommandParameter, type Context } from './command';
import { file, place, rectangle, startingWith } from './parameters';

/** The longest side of a board for which plain rows are suggested. */
const MAX_PLAIN_SIDE = 200;
const SAVE_HINT = '.txt, .rle, .mc or .lif; "FILE plain" for rows alone';

/**
 * A file name, optionally followed by `plain` to ask for a bare text grid. Names may contain
 * spaces, so `plain` counts as the format only after a single word, a file extension or a quoted
 * name.
 */
function fileToSave(suggestName: (controller: Controller) => string): CommandParameter<SaveTarget> {
  return {
    ...file((controller) => writablePath(suggestName(controller)), SAVE_HINT),
    defaultValue: undefined,
    parse(text): SaveTarget {
      const [, quoted, bare] =
        /^(?:"(.+)"|(.+?))\s+--format[ =]plain$/i.exec(text) ??
        /^(?:"(.+)"|(\S+|.+\.\w+))\s+plain$/i.exec(text) ??
        [];
      if (quoted ?? bare) return { path: quoted ?? bare, format: 'plain' };
      // This throws for an unknown extension, before the user is asked whether to replace the file.
      formatOfPath(text);
      return { path: text };
    },
  };
}

/**
 * Asks before an existing file is replaced, because undo cannot bring a file back. If the user
 * declines, this throws `Abandoned`, which ends the command.
 */
export async function confirmOverwrite({ shell }: Context, path: string): Promise<void> {
  if (path === '-') throw new InputError('standard output is the screen here; name a file');
  if (tryStat(path)?.isFile() && !(await shell.confirm(`Replace ${path}?`))) throw new Abandoned();
}

/** Completes a path or, if no path matches, a name from the gallery. */
function completeSource(typed: string): string[] {
  const paths = completePath(typed);
  return paths.length > 0 || !typed
    ? paths
    : startingWith(
        typed,
        galleryEntries().map(({ name }) => name),
      );
}

function fileToLoad(kind: 'pattern' | 'screen'): CommandParameter<string> {
  return {
    name: 'FILE',
    hint: 'A file or library name, or a folder to browse',
    prefill: ({ lastFiles }) => lastFiles.get(kind) ?? './',
    completions: completeSource,
    parse: (path) => path,
  };
}

/** Where to put a loaded pattern. The user is asked only if the file exists and is not a folder. */
const patternPosition: CommandParameter<Point> = {
  ...place,
  defaultValue({ cursor }, earlierValues) {
    const path = earlierValues[0] as string;
    return !isFolder(path) && (tryStat(path) || isBuiltInName(path)) ? undefined : cursor.at;
  },
};

/** Whether the world is one that a programming assignment might use, and has no file yet. */
function isNewAndSmall({ file, world: { rule, board } }: Frame): boolean {
  const isSmall = !!board && Math.max(board.width, board.height) <= MAX_PLAIN_SIDE;
  // Plain rows do not name their rule, so they open as they were only under these two.
  return !file && isSmall && [LIFE.name, 'Livestock'].includes(rule.name);
}

const suggestPatternFile = ({ frame }: Controller): string =>
  isNewAndSmall(frame) ? 'pattern.txt plain' : 'pattern.rle';

function suggestScreenFile({ frame }: Controller): string {
  if (isNewAndSmall(frame)) return 'screen.txt plain';
  // The macrocell format stores repeated regions once, so it suits huge patterns better than RLE.
  const isHuge = frame.population > 10_000_000n && !frame.world.board;
  return frame.file ?? (isHuge ? 'screen.mc' : 'screen.rle');
}

export const fileCommands = [
  command({
    name: 'SavePattern',
    group: 'Core',
    keys: ['w'],
    help: 'Save a rectangle or selection',
    parameters: [rectangle, fileToSave(suggestPatternFile)],
    async run(context, area, target) {
      await confirmOverwrite(context, target.path);
      await context.controller.fileWriter.savePattern(area, target);
    },
  }),
  command({
    name: 'LoadPattern',
    group: 'Core',
    keys: ['o'],
    help: "Add a file's cells, top-left at X Y",
    parameters: [fileToLoad('pattern'), patternPosition],
    async run(context, path, at) {
      const { controller, shell } = context;
      if (isFolder(path)) return shell.showList(folderListing(context, path, 'paste'));
      const warnings = await controller.editor.placePattern(`loading ${path}`, { path }, at);
      controller.showResult(`Added ${path}`, warnings);
    },
  }),
  command({
    name: 'SaveScreen',
    group: 'Core',
    keys: ['W'],
    help: 'Save the whole world',
    parameters: [fileToSave(suggestScreenFile)],
    async run(context, target) {
      await confirmOverwrite(context, target.path);
      await context.controller.fileWriter.saveScreen(target);
    },
  }),
  command({
    name: 'LoadScreen',
    group: 'Core',
    keys: ['O'],
    help: "Replace the world with a file's",
    parameters: [fileToLoad('screen')],
    async run(context, path) {
      const { controller, shell } = context;
      if (isFolder(path)) return shell.showList(folderListing(context, path, 'open'));
      await controller.worldSetup.load({ path }, path);
      if (tryStat(path)) controller.lastFiles.set('screen', path);
    },
  }),
];
