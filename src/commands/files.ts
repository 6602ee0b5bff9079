import type { Controller } from '../controller/controller';
import { clippingOf } from '../controller/editor';
import { InputError } from '../core/errors';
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
  if (path === '-') throw new InputError('standard output is the screen here; name a file');
  if (statsOf(path)?.isFile()) shell.confirm(`Replace ${path}?`, write);
  else write();
}

function save(context: Context, path: string, holds: 'pattern' | 'screen', writing: Work): void {
  const { controller } = context;
  function* work(): Work {
    yield* writing;
    controller.lastFiles[holds] = path;
    controller.say(`Saved ${path}`);
  }
  mayWrite(context, path, () =>
    controller.tasks.start({ kind: 'save', work: work(), progress: () => `Saving ${path}` }),
  );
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

function fileToLoad<Value>(
  holds: 'pattern' | 'screen',
  parse: (path: string) => Value,
): Parameter<Value> {
  return {
    name: 'FILE',
    hint: 'A file or library name, or a folder to browse',
    likely: ({ lastFiles }) => lastFiles[holds] ?? './',
    completions: sourcesStarting,
    parse,
  };
}

/** A folder to browse, or a pattern, which is read before its place is asked for. */
type Source = { readonly path: string; readonly pattern: Pattern | null };

function likelyScreenFile({ lastFiles, simulation }: Controller): string {
  return (
    lastFiles.screen ??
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
      save(context, path, 'pattern', saveClipping(path, context.controller.editor.clip(area))),
  }),
  command({
    name: 'LoadPattern',
    group: 'Core',
    keys: ['o'],
    help: "Add a file's cells, top-left at X Y",
    parameters: [
      fileToLoad('pattern', (path): Source => ({
        path,
        pattern: isFolder(path) ? null : load(path),
      })),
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
      save(context, path, 'screen', saveScene(path, context.controller.simulation.scene())),
  }),
  command({
    name: 'LoadScreen',
    group: 'Core',
    keys: ['O'],
    help: "Replace the world with a file's",
    parameters: [fileToLoad('screen', (path) => path)],
    run(context, path) {
      if (isFolder(path)) return context.shell.offer(folderListing(context, path, 'open'));
      openWorld(context.controller, path);
      if (statsOf(path)) context.controller.lastFiles.screen = path;
    },
  }),
];
