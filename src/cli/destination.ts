import { accessSync, constants, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '../core/errors';
import { expandHome, fileError } from '../platform/files-reading';
import { STANDARD_STREAM } from './scene';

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
