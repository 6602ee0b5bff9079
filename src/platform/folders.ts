import { readdirSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/errors';
import { expandHome, STANDARD_INPUT } from './files-reading';

/** Returns undefined for a path that does not exist or cannot be reached. */
export function tryStat(path: string): Stats | undefined {
  try {
    return statSync(expandHome(path));
  } catch {
    return undefined;
  }
}

export const isFile = (path: string): boolean => tryStat(path)?.isFile() ?? false;

export const isFolder = (path: string): boolean => tryStat(path)?.isDirectory() ?? false;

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
export function completePath(typed: string): string[] {
  const folder = typed.slice(0, typed.lastIndexOf('/') + 1);
  const prefix = typed.slice(folder.length);
  if (!isFolder(folder || '.')) return [];
  return listFolder(folder || '.')
    .filter((name) => name.startsWith(prefix) && (prefix !== '' || !name.startsWith('.')))
    .map((name) => folder + name);
}

/** Lists all files below a folder, or returns a file's own path. Links are not followed. */
export function listFilesUnder(path: string): string[] {
  try {
    if (path === STANDARD_INPUT || !statSync(expandHome(path)).isDirectory()) return [path];
    const { compare } = new Intl.Collator('en', { numeric: true });
    return readdirSync(expandHome(path), { withFileTypes: true })
      .sort((a, b) => compare(a.name, b.name))
      .flatMap((entry) => {
        const child = join(path, entry.name);
        return entry.isDirectory() ? listFilesUnder(child) : [child];
      });
  } catch {
    // The path is kept, so that the later attempt to read it reports the error.
    return [path];
  }
}
