// The patterns that ship with Lifeboard: patterns/CATEGORY/NAME.rle.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { shippedPath } from '../runtime/package-root';
import { readPattern } from '../formats/read';
import type { GalleryEntry } from './gallery';
import { aliasesOf, isCalled } from './library-aliases';

export interface LibraryEntry extends GalleryEntry {
  readonly path: string;
}

type LibraryFile = Pick<LibraryEntry, 'name' | 'category' | 'path'>;

/** Searching for any of these words finds every pattern in the `livestock` category. */
const LIVESTOCK_WORDS = ['sheep', 'wolf', 'wolves', 'farmers'];

let cachedEntries: LibraryEntry[] | undefined;

function libraryFiles(): LibraryFile[] {
  const root = shippedPath('patterns');
  const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.flatMap(({ name: category }) =>
    readdirSync(join(root, category))
      .filter((file) => file.endsWith('.rle'))
      .map((file) => ({
        name: basename(file, '.rle'),
        category,
        path: join(root, category, file),
      })),
  );
}

/** Finds a library pattern's file by name or alias, ignoring letter case, spaces and hyphens. */
export function libraryPath(name: string): string | undefined {
  return libraryFiles().find((file) => isCalled(file, name))?.path;
}

function readEntry(file: LibraryFile): LibraryEntry {
  const { name, comments } = readPattern(readFileSync(file.path)).notes;
  const isAlsoPart = file.category === 'guns' || file.name === 'eater-1';
  const keywords = [
    ...aliasesOf(file.name),
    ...(file.category === 'livestock' ? LIVESTOCK_WORDS : []),
    ...(isAlsoPart ? ['parts'] : []),
  ];
  return { ...file, title: name ?? file.name, description: comments[0] ?? '', keywords };
}

export function libraryEntries(): readonly LibraryEntry[] {
  return (cachedEntries ??= libraryFiles().map(readEntry));
}
