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

/** Each of these finds every pattern of Livestock. */
export const LIVESTOCK_WORDS = ['livestock', 'sheep', 'wolf', 'wolves', 'farmers'];

let entries: LibraryEntry[] | undefined;

function libraryFiles(): LibraryFile[] {
  const root = shippedPath('patterns');
  const folders = readdirSync(root, { withFileTypes: true }).filter((one) => one.isDirectory());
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

/** The file of that name. Letter case, spaces and hyphens do not matter. */
export function libraryPath(name: string): string | undefined {
  const key = nameKey(name);
  return libraryFiles().find((file) => nameKey(file.name) === key)?.path;
}

function entryOf(file: LibraryFile): LibraryEntry {
  const { name, comments } = readPattern(readFileSync(file.path)).notes;
  return { ...file, title: name ?? file.name, description: comments[0] ?? '' };
}

/** The entries that mention every word of the query, those with it in their name first. */
export function searchLibrary(query = ''): LibraryEntry[] {
  entries ??= libraryFiles().map(entryOf);
  if (query.trim() === '') return [...entries];
  const words = query.split(/\s+/).map(searchKey);
  const wanted = words.join('');
  const mentions = ({ name, title, category, description }: LibraryEntry): boolean => {
    const more = category === 'livestock' ? LIVESTOCK_WORDS : [];
    const keys = [name, title, category, description, ...more].map(searchKey);
    return wanted !== '' && words.every((word) => keys.some((key) => key.includes(word)));
  };
  const rank = ({ name, category }: LibraryEntry): number => {
    const key = searchKey(name);
    const inCategory = searchKey(category).includes(wanted);
    return [key === wanted, key.startsWith(wanted), key.includes(wanted), inCategory, true].indexOf(
      true,
    );
  };
  return entries.filter(mentions).sort((a, b) => rank(a) - rank(b));
}
