import { accessSync, constants, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { NO_CELLS } from '../core/cells/run-list';
import { InputError, withErrorContext } from '../core/errors';
import { ORIGIN, rectAt } from '../core/geometry';
import type { Scene } from '../core/pattern';
import { formatList } from '../core/text';
import type { Work } from '../core/work';
import { withinFileLimit } from '../formats/encoding';
import {
  defaultFormatOf,
  FORMAT_NAMES,
  type FormatName,
  formatOfPath,
  warningsOfFormat,
  warningsOfWriting,
  writeScene,
} from '../formats/write';
import { expandHome, saveScene } from '../platform/files';
import { fileError } from '../platform/files-reading';
import { pictureFormatOf, saveStill } from '../platform/picture-files';
import { largestScale, STILL_SIZE } from '../render/pixels/framing';
import {
  framingOf,
  type PictureFormat,
  type PictureStyle,
} from '../render/pixels/picture-renderer';
import { stdout, tell } from './io/output';
import { type PictureArguments, pictureStyleOf } from './pictures';
import { STANDARD_STREAM } from './scene';
import { parsed } from './world-options';

/** Where a world is to be written: a file, or `-`. Without a format, the extension chooses. */
export interface Destination {
  readonly path: string;
  readonly format?: FormatName;
  readonly picture?: PictureStyle & { readonly format: PictureFormat };
}

export function destinationOf(
  path: string,
  args: PictureArguments & { format?: string },
): Destination {
  const format = parsed('--format', args.format, parseFormat);
  const style = pictureStyleOf(args);
  const pictureFormat = format ? undefined : pictureFormatOf(path);
  return { path, format, picture: pictureFormat && { ...style, format: pictureFormat } };
}

export const FORMAT_OPTION = {
  type: 'string',
  requiresArg: true,
  describe: `${formatList(FORMAT_NAMES, 'or')}, whatever the file's extension; plain is a grid's rows alone`,
} as const;

function parseFormat(text: string): FormatName {
  const format = FORMAT_NAMES.find((name) => name === text.toLowerCase());
  if (format) return format;
  throw new InputError(`"${text}" is not a format; choose ${formatList(FORMAT_NAMES, 'or')}`);
}

/** Finds out before a long run, not after it, that its result could not be saved. */
export function checkDestination(scene: Scene, destination: Destination): void {
  const { path, picture } = destination;
  withErrorContext(path === STANDARD_STREAM ? 'standard output' : path, () => {
    if (picture) {
      // On the plane, the cells may shrink to fit, but not if a single one is too large.
      const isKnown =
        scene.world.board || (picture.scale ?? 1) > largestScale(rectAt(ORIGIN, 1, 1));
      return isKnown && framingOf(scene.world, scene.cells.bounds, picture, STILL_SIZE);
    }
    // A writer refuses a world that it cannot hold before its first chunk.
    const chunks = writeScene({ ...scene, cells: NO_CELLS }, formatFor(scene, destination));
    chunks[Symbol.iterator]().next();
  });
  if (path !== STANDARD_STREAM) checkWritable(path);
}

export function checkWritable(path: string): void {
  try {
    const file = expandHome(path);
    const old = statSync(file, { throwIfNoEntry: false });
    if (old?.isDirectory()) throw new InputError('is a folder, not a file');
    accessSync(old ? file : dirname(file), constants.W_OK);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Refuses to write, for any of these flags, over another of them or over a file in use. */
export function checkOwnFiles(
  written: Record<string, string | undefined>,
  inUse: readonly (string | undefined)[],
): void {
  const isFile = (path?: string): path is string => path !== undefined && path !== STANDARD_STREAM;
  const fullPath = (path: string): string => resolve(expandHome(path));
  const taken = inUse.filter(isFile).map(fullPath);
  for (const [flag, path] of Object.entries(written)) {
    if (!isFile(path)) continue;
    if (path === '') throw new InputError(`--${flag}: give the name of a file`);
    if (taken.includes(fullPath(path)))
      throw new InputError(`--${flag} needs a file of its own, not ${path}`);
    taken.push(fullPath(path));
  }
}

export function* delivering(scene: Scene, destination: Destination): Work {
  const { path, picture } = destination;
  if (picture) return yield* saveStill(path, picture.format, scene, picture);
  const format = formatFor(scene, destination);
  const warnings = [warningsOfWriting(scene.cells.bounds, format), warningsOfFormat(scene, format)];
  for (const warning of warnings.flat()) tell(`warning: ${warning}`);
  // A device may be another name for standard output, which must stay in order.
  if (path.startsWith('/dev/')) stdout.flush();
  if (path !== STANDARD_STREAM) return yield* saveScene(path, scene, format);
  for (const chunk of withinFileLimit(writeScene(scene, format))) {
    stdout.write(chunk);
    yield;
  }
}

function formatFor(scene: Scene, { path, format }: Destination): FormatName {
  return format ?? (path === STANDARD_STREAM ? defaultFormatOf(scene) : formatOfPath(path));
}
