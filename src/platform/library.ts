// The patterns that ship with Lifeboard: patterns/CATEGORY/NAME.rle.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { shippedPath } from '../runtime/package-root';
import { nameKey, searchKey } from '../core/text';
import { readPattern } from '../formats/read';

export interface LibraryEntry {
  /** What to type in place of a file, like `gosper-glider-gun`. */
  readonly name: string;
  readonly title: string;
  readonly category: string;
  readonly description: string;
  readonly path: string;
}

type LibraryFile = Pick<LibraryEntry, 'name' | 'category' | 'path'>;

/** Searching for any of these words finds every pattern in the `livestock` category. */
export const LIVESTOCK_WORDS = ['livestock', 'sheep', 'wolf', 'wolves', 'farmers'];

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

export const libraryNames = (): string[] => libraryFiles().map(({ name }) => name);

/** Finds a library pattern's file by name, ignoring letter case, spaces and hyphens. */
export function libraryPath(name: string): string | undefined {
  const key = nameKey(name);
  return libraryFiles().find((file) => nameKey(file.name) === key)?.path;
}

function readEntry(file: LibraryFile): LibraryEntry {
  const { name, comments } = readPattern(readFileSync(file.path)).notes;
  return { ...file, title: name ?? file.name, description: comments[0] ?? '' };
}

/** Finds the entries that mention every word of the query. Matches in the name are listed first. */
export function searchLibrary(query = ''): LibraryEntry[] {
  cachedEntries ??= libraryFiles().map(readEntry);
  if (query.trim() === '') return [...cachedEntries];
  const words = query.split(/\s+/).map(searchKey);
  const wanted = words.join('');
  const matchesQuery = ({ name, title, category, description }: LibraryEntry): boolean => {
    const synonyms = category === 'livestock' ? LIVESTOCK_WORDS : [];
    const keys = [name, title, category, description, ...synonyms].map(searchKey);
    return wanted !== '' && words.every((word) => keys.some((key) => key.includes(word)));
  };
  const rank = ({ name, category }: LibraryEntry): number => {
    const key = searchKey(name);
    const inCategory = searchKey(category).includes(wanted);
    const bestFirst = [key === wanted, key.startsWith(wanted), key.includes(wanted), inCategory];
    return bestFirst.includes(true) ? bestFirst.indexOf(true) : bestFirst.length;
  };
  return cachedEntries.filter(matchesQuery).sort((a, b) => rank(a) - rank(b));
}
