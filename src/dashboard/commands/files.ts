import { InputError } from '../../core/errors';
import type { Point } from '../../core/geometry';
import { formatOfPath, writablePath } from '../../formats/write';
import { isFolder, pathsStarting, statsOf } from '../../platform/folders';
import { libraryPath, searchLibrary } from '../../platform/library';
import type { Controller } from '../controller/controller';
import { Abandoned } from '../controller/world-client';
import type { Target } from '../world/requests/files';
import { folderListing } from './browse';
import { command, type CommandParameter, type Context } from './command';
import { file, place, rectangle, startingWith } from './parameters';

const SAVE_HINT = '.rle, .mc, .lif or a text grid; "FILE plain" for its rows alone';

/** A name may hold spaces, so `plain` counts only after one word, an extension or quotes. */
function fileToSave(likely: (controller: Controller) => string): CommandParameter<Target> {
  return {
    ...file((controller) => writablePath(likely(controller)), SAVE_HINT),
    defaultValue: undefined,
    parse(text): Target {
      const [, quoted, bare] =
        /^(?:"(.+)"|(.+?))\s+--format[ =]plain$/i.exec(text) ??
        /^(?:"(.+)"|(\S+|.+\.\w+))\s+plain$/i.exec(text) ??
        [];
      if (quoted ?? bare) return { path: quoted ?? bare, format: 'plain' };
      // A name that will be refused must not first get the question whether to replace it.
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
  if (statsOf(path)?.isFile() && !(await shell.confirm(`Replace ${path}?`))) throw new Abandoned();
}

function sourcesStarting(typed: string): string[] {
  const paths = pathsStarting(typed);
  return paths.length > 0 || !typed
    ? paths
    : startingWith(
        typed,
        searchLibrary().map(({ name }) => name),
      );
}

function fileToLoad(holds: 'pattern' | 'screen'): CommandParameter<string> {
  return {
    name: 'FILE',
    hint: 'A file or library name, or a folder to browse',
    prefill: ({ lastFiles }) => lastFiles.get(holds) ?? './',
    completions: sourcesStarting,
    parse: (path) => path,
  };
}

/** There is no point in asking where to put a folder, or a file that is not there. */
const placeOfPattern: CommandParameter<Point> = {
  ...place,
  defaultValue({ cursor }, earlier) {
    const path = earlier[0] as string;
    return !isFolder(path) && (statsOf(path) || libraryPath(path)) ? undefined : cursor.at;
  },
};

function likelyScreenFile({ frame }: Controller): string {
  const isVast = frame.population > 10_000_000n && !frame.world.board;
  return frame.file ?? (isVast ? 'screen.mc' : 'screen.rle');
}

export const fileCommands = [
  command({
    name: 'SavePattern',
    group: 'Core',
    keys: ['w'],
    help: 'Save a rectangle or selection',
    parameters: [rectangle, fileToSave(() => 'pattern.rle')],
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
    parameters: [fileToLoad('pattern'), placeOfPattern],
    async run(context, path, at) {
      const { controller, shell } = context;
      if (isFolder(path)) return shell.offer(folderListing(context, path, 'paste'));
      const warnings = await controller.editor.place(`loading ${path}`, { path }, at);
      controller.sayWithWarnings(`Added ${path}`, warnings);
    },
  }),
  command({
    name: 'SaveScreen',
    group: 'Core',
    keys: ['W'],
    help: 'Save the whole world',
    parameters: [fileToSave(likelyScreenFile)],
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
      if (isFolder(path)) return shell.offer(folderListing(context, path, 'open'));
      await controller.worldSetup.load({ path }, path);
      if (statsOf(path)) controller.lastFiles.set('screen', path);
    },
  }),
];
