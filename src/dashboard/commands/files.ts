import { InputError } from '../../core/errors';
import type { Point } from '../../core/geometry';
import { formatOfPath, writablePath } from '../../formats/write';
import { isFolder, pathsStarting, statsOf } from '../../platform/folders';
import { libraryPath, searchLibrary } from '../../platform/library';
import type { Controller } from '../controller/controller';
import type { Callbacks } from '../controller/world-client';
import type { Target } from '../world/requests/files';
import { announce, folderListing, openWorld } from './browse';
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

/** Replacing a file is the one thing that undo cannot mend, so it asks first. */
export function mayWrite({ shell }: Context, path: string, write: () => void): void {
  if (path === '-') throw new InputError('standard output is the screen here; name a file');
  if (statsOf(path)?.isFile()) shell.confirm(`Replace ${path}?`, write);
  else write();
}

/** How the writing of a file is reported. */
export function writing<Result>(
  controller: Controller,
  path: string,
  done: (result: Result) => void,
): Callbacks<Result> {
  const cancelled = (): void => controller.say('Cancelled; the file was not written');
  return { doing: `Saving ${path}`, done, cancelled };
}

function saving(
  controller: Controller,
  { path, format }: Target,
  holds: 'pattern' | 'screen',
): Callbacks<string[]> {
  return writing(controller, path, (warnings) => {
    if (!format) controller.lastFiles.set(holds, path);
    announce(controller, `Saved ${path}`, warnings);
  });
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
    run(context, area, target) {
      const { controller } = context;
      mayWrite(context, target.path, () =>
        controller.request(
          'savePattern',
          { area, ...target },
          saving(controller, target, 'pattern'),
        ),
      );
    },
  }),
  command({
    name: 'LoadPattern',
    group: 'Core',
    keys: ['o'],
    help: "Add a file's cells, top-left at X Y",
    parameters: [fileToLoad('pattern'), placeOfPattern],
    run(context, path, at) {
      const { controller, shell } = context;
      if (isFolder(path)) return shell.offer(folderListing(context, path, 'carry'));
      controller.editor.place(`loading ${path}`, { path }, at, (warnings) =>
        announce(controller, `Added ${path}`, warnings),
      );
    },
  }),
  command({
    name: 'SaveScreen',
    group: 'Core',
    keys: ['W'],
    help: 'Save the whole world',
    parameters: [fileToSave(likelyScreenFile)],
    run(context, target) {
      const { controller } = context;
      mayWrite(context, target.path, () =>
        controller.request('saveScreen', target, saving(controller, target, 'screen')),
      );
    },
  }),
  command({
    name: 'LoadScreen',
    group: 'Core',
    keys: ['O'],
    help: "Replace the world with a file's",
    parameters: [fileToLoad('screen')],
    run(context, path) {
      const { controller, shell } = context;
      if (isFolder(path)) return shell.offer(folderListing(context, path, 'open'));
      openWorld(
        controller,
        { path },
        path,
        () => statsOf(path) && controller.lastFiles.set('screen', path),
      );
    },
  }),
];
