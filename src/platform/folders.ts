import { readdirSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/errors';
import { expandHome } from './files-reading';

/** Returns undefined for a path that does not exist or cannot be reached. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(expandHome(path));
  } catch {
    return undefined;
  }
}

export const isFile = (path: string): boolean => statsOf(path)?.isFile() ?? false;

export const isFolder = (path: string): boolean => statsOf(path)?.isDirectory() ?? false;

/** The names in a folder, sorted, with folders first and marked by a final slash. */
export function listFolder(folder: string): string[] {
  try {
    const names = readdirSync(expandHome(folder), { withFileTypes: true }).map((entry) => {
      const isSubfolder = entry.isSymbolicLink()
        ? isFolder(join(folder, entry.name))
        : entry.isDirectory();
      const name = isSubfolder ? `${entry.name}/` : entry.name;
      return { name, key: (isSubfolder ? '0' : '1') + name.toLowerCase() };
    });
    return names.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ name }) => name);
  } catch (error) {
    throw new InputError(`${folder}: cannot be listed (${(error as NodeJS.ErrnoException).code})`);
  }
}

/** Completes a partly typed path. Hidden files are offered only once their dot has been typed. */
export function pathsStarting(typed: string): string[] {
  const folder = typed.slice(0, typed.lastIndexOf('/') + 1);
  const prefix = typed.slice(folder.length);
  if (!isFolder(folder || '.')) return [];
  return listFolder(folder || '.')
    .filter((name) => name.startsWith(prefix) && (prefix !== '' || !name.startsWith('.')))
    .map((name) => folder + name);
}
