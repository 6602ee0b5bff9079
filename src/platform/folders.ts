import { readdirSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/errors';
import { expandHome } from './files-reading';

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
      const isInner = entry.isSymbolicLink()
        ? isFolder(join(folder, entry.name))
        : entry.isDirectory();
      const name = isInner ? `${entry.name}/` : entry.name;
      return { name, key: (isInner ? '0' : '1') + name.toLowerCase() };
    });
    return names.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ name }) => name);
  } catch (error) {
    throw new InputError(`${folder}: cannot be listed (${(error as NodeJS.ErrnoException).code})`);
  }
}

/** The paths that begin with what has been typed. Hidden files show once their dot is typed. */
export function pathsStarting(typed: string): string[] {
  const folder = typed.slice(0, typed.lastIndexOf('/') + 1);
  const start = typed.slice(folder.length);
  if (!isFolder(folder || '.')) return [];
  return listFolder(folder || '.')
    .filter((name) => name.startsWith(start) && (start !== '' || !name.startsWith('.')))
    .map((name) => folder + name);
}
