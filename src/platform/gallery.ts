// The gallery's catalogue: everything that opens by name, arranged on shelves. The dashboard's `/`
// and `lifeboard patterns` both list it, and `loadPattern` opens every name in it.
import { capitalised, searchKey } from '../core/text';
import { libraryEntries, libraryPath } from './library';
import { objectEntries } from './named-objects';
import { ruleEntries } from './rule-samples';

export interface GalleryEntry {
  /** What to type in place of a file, like `gosper-glider-gun`. */
  readonly name: string;
  readonly title: string;
  /** The kind of thing, like `guns` or `ecosystems`. */
  readonly category: string;
  readonly description: string;
  /** Further words by which a search finds the entry, such as short forms of its name. */
  readonly keywords?: readonly string[];
}

export interface Shelf<Entry = GalleryEntry> {
  readonly title: string;
  readonly entries: readonly Entry[];
}

export const ECOSYSTEMS_SHELF = 'Ecosystems';

const FAVOURITES = [
  'gosper-glider-gun',
  'meadow',
  'rock-paper-scissors',
  'pulsar',
  'forest-fire',
  'copperhead',
  'r-pentomino',
  'spacefiller',
  'brians-brain',
  'puffer-train',
  'wireworld-clock',
  'maze',
];

/** The folders of `patterns/`, liveliest first. Any other folder comes after these. */
const PATTERN_KINDS = ['guns', 'parts', 'spaceships', 'oscillators', 'puffers', 'methuselahs'];

function patternShelves(): Shelf[] {
  const patterns = libraryEntries();
  const kinds = new Set([...PATTERN_KINDS, ...patterns.map(({ category }) => category)]);
  return [...kinds].map((kind) => ({
    title: capitalised(kind.replaceAll('-', ' ')),
    entries: patterns.filter(({ category }) => category === kind),
  }));
}

/** The shelves on which each entry stands exactly once. To add a shelf, list it here. */
function mainShelves(): Shelf[] {
  // A library pattern wins over a rule of the same name, as it does when the name is opened.
  const rules = ruleEntries().filter(({ name }) => !libraryPath(name));
  return [
    { title: ECOSYSTEMS_SHELF, entries: rules.filter(({ category }) => category === 'ecosystems') },
    { title: 'Rules', entries: rules.filter(({ category }) => category === 'rules') },
    ...patternShelves(),
    { title: 'Named objects', entries: objectEntries() },
  ];
}

export const galleryEntries = (): GalleryEntry[] => mainShelves().flatMap(({ entries }) => entries);

/** All the shelves, starting with the favourites, which stand on their own shelves too. */
export function galleryShelves(): Shelf[] {
  const shelves = mainShelves();
  const all = shelves.flatMap(({ entries }) => entries);
  const favourites = FAVOURITES.flatMap((wanted) => all.find(({ name }) => name === wanted) ?? []);
  return [{ title: 'Favourites', entries: favourites }, ...shelves];
}

/**
 * Finds the entries that mention every word of the query, each name once. Matches in the name are
 * listed first, then those in the category, and then the rest.
 */
export function searchEntries<Entry extends GalleryEntry>(
  entries: readonly Entry[],
  query: string,
): Entry[] {
  const distinct = [...new Map(entries.map((entry) => [entry.name, entry])).values()];
  if (query.trim() === '') return distinct;
  const words = query.split(/\s+/).map(searchKey);
  const wanted = words.join('');
  const matchesQuery = ({ name, title, category, description, keywords = [] }: Entry): boolean => {
    const keys = [name, title, category, description, ...keywords].map(searchKey);
    return wanted !== '' && words.every((word) => keys.some((key) => key.includes(word)));
  };
  const rank = ({ name, category, keywords = [] }: Entry): number => {
    const key = searchKey(name);
    const bestFirst = [
      key === wanted,
      keywords.some((keyword) => searchKey(keyword) === wanted),
      name.split('-').includes(wanted),
      key.startsWith(wanted),
      key.includes(wanted),
      searchKey(category).includes(wanted),
    ];
    return bestFirst.includes(true) ? bestFirst.indexOf(true) : bestFirst.length;
  };
  return distinct.filter(matchesQuery).sort((a, b) => rank(a) - rank(b));
}
