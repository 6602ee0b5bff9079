import type { Controller } from '../controller/controller';
import { clippingOf } from '../controller/editor';
import type { Point } from '../core/geometry';
import type { Pattern } from '../core/pattern';
import type { Work } from '../core/work';
import { saveClipping, saveScene } from '../platform/files';
import { isFolder, pathsStarting, statsOf } from '../platform/folders';
import { searchLibrary } from '../platform/library';
import { announce, folderListing, load, openWorld } from './browse';
import { command, type Context, type Parameter } from './command';
import { file, place, rectangle, startingWith } from './parameters';

const SAVE_HINT = '.rle, .mc or .lif; anything else is a text grid';

/** Replacing a file is the one thing that undo cannot mend, so it asks first. */
export function mayWrite({ shell }: Context, path: string, write: () => void): void {
  if (statsOf(path)?.isFile()) shell.confirm(`Replace ${path}?`, write);
  else write();
}

function save(context: Context, path: string, writing: Work): void {
  const { controller } = context;
  function* work(): Work {
    yield* writing;
    controller.lastFile = path;
    controller.say(`Saved ${path}`);
  }
  mayWrite(context, path, () =>
    controller.tasks.start({ kind: 'save', work: work(), progress: () => `Saving ${path}` }),
  );
}

const fileToLoad: Parameter<string> = {
  ...file(({ lastFile }) => lastFile ?? './', 'A file or library name, or a folder to browse'),
  completions(typed) {
    const names = typed
      ? startingWith(
          typed,
          searchLibrary().map(({ name }) => name),
        )
      : [];
    const paths = pathsStarting(typed);
    return paths.length > 0 ? paths : names;
  },
};

/** A folder to browse, or a pattern, which is read before its place is asked for. */
type Source = { readonly path: string; readonly pattern: Pattern | null };

function likelyScreenFile({ lastFile, simulation }: Controller): string {
  return (
    lastFile ??
    (simulation.universe.population() > 10_000_000n && !simulation.world.board
      ? 'screen.mc'
      : 'screen.rle')
  );
}

export const fileCommands = [
  command({
    name: 'SavePattern',
    group: 'Core',
    keys: ['w'],
    help: 'Save a rectangle or selection',
    parameters: [rectangle, file(() => 'pattern.rle', SAVE_HINT)],
    run: (context, area, path) =>
      save(context, path, saveClipping(path, context.controller.editor.clip(area))),
  }),
  command({
    name: 'LoadPattern',
    group: 'Core',
    keys: ['o'],
    help: "Add a file's cells, top-left at X Y",
    parameters: [
      {
        ...fileToLoad,
        unsaid: undefined,
        parse: (path): Source => ({ path, pattern: isFolder(path) ? null : load(path) }),
      },
      {
        ...place,
        unsaid: ({ cursor }, [source]): Point | undefined =>
          (source as Source).pattern ? undefined : cursor.at,
      },
    ],
    run(context, { path, pattern }, at) {
      if (!pattern) return context.shell.offer(folderListing(context, path, 'carry'));
      context.controller.editor.place(`loading ${path}`, clippingOf(pattern), at);
      announce(context.controller, `Added ${path}`, pattern);
    },
  }),
  command({
    name: 'SaveScreen',
    group: 'Core',
    keys: ['W'],
    help: 'Save the whole world',
    parameters: [file(likelyScreenFile, SAVE_HINT)],
    run: (context, path) =>
      save(context, path, saveScene(path, context.controller.simulation.scene())),
  }),
  command({
    name: 'LoadScreen',
    group: 'Core',
    keys: ['O'],
    help: "Replace the world with a file's",
    parameters: [fileToLoad],
    run(context, path) {
      if (isFolder(path)) return context.shell.offer(folderListing(context, path, 'open'));
      openWorld(context.controller, path);
      if (statsOf(path)) context.controller.lastFile = path;
    },
  }),
];
