// The commands that open the gallery, where everything built in can be previewed and opened. Its
// catalogue is in platform/gallery.ts.
import { hasSpecies } from '../../core/rule';
import type { Cancel, Clock } from '../../platform/clock';
import {
  ECOSYSTEMS_SHELF,
  type GalleryEntry,
  galleryShelves,
  searchEntries,
  type Shelf,
} from '../../platform/gallery';
import { builtInPuzzles } from '../../operations/puzzles';
import { libraryEntries } from '../../platform/library';
import { SHIPPED_NAMES, shippedModel } from '../../rules/model/shipped';
import type { Hint } from '../../render/text/borders';
import { hasFarmersFilledLand } from '../controller/notices';
import { command, type Context } from './command';
import { puzzleChoice } from './puzzles';
import type { Choice, Listing } from './shell';

export const GALLERY_KEY = '/';
export const ECOSYSTEMS_KEY = 'U';

/** An entry of the gallery, with what its keys do. */
type Item = GalleryEntry & Choice;

const OPEN_HINT: Hint = ['Enter', 'open'];
const CLOSE_HINT: Hint = ['Esc', 'close'];

/** Preloading waits until the first screen is moving, and then leaves time for keys between files. */
const PRELOAD_MS = { first: 500, between: 30 };

/** Reads the gallery's files into their caches a few at a time, so that it later opens at once. */
export function preloadGallery(clock: Clock): Cancel {
  const models = SHIPPED_NAMES.map((name) => (): unknown => shippedModel(name));
  const loaders = [...models, libraryEntries, builtInPuzzles];
  let cancel = clock.after(PRELOAD_MS.first, loadNext);
  function loadNext(): void {
    loaders.shift()?.();
    if (loaders.length > 0) cancel = clock.after(PRELOAD_MS.between, loadNext);
  }
  return () => cancel();
}

function itemOf({ controller }: Context, entry: GalleryEntry): Item {
  const { name, title, category } = entry;
  const source = { library: name };
  async function open(close: () => void): Promise<void> {
    // The gallery closes first, so that keys typed while the world opens do not go to the search.
    close();
    // Going between Life and an ecosystem is a change of game, so `Z` leads back afterwards.
    const opensSpecies = ['ecosystems', 'livestock'].includes(category);
    if (opensSpecies !== hasSpecies(controller.frame.world.rule))
      controller.keptWorlds.keepAsOtherGame();
    await controller.worldSetup.load(source, name);
    const advice = controller.playback.isRunning ? '' : '; g runs it, u undoes';
    controller.showMessage(`Opened ${title}${advice}`);
  }
  async function carry(close: () => void): Promise<void> {
    close();
    const options = { isCentred: true, advice: 'Enter in the gallery opens it as a world' };
    await controller.editor.startPaste(source, options);
  }
  // A rule has no cells of its own to carry, and sheep cannot be put down in Life.
  const isWorldOnly =
    ['ecosystems', 'rules'].includes(category) ||
    (category === 'livestock' && !hasSpecies(controller.frame.world.rule));
  return {
    ...entry,
    label: name,
    choose: open,
    chooseAlternative: isWorldOnly ? open : carry,
    hints: isWorldOnly ? [OPEN_HINT, CLOSE_HINT] : undefined,
    preview: source,
  };
}

/** The gallery's shelves. One whose items are not patterns, and open in their own way, goes here. */
function shelvesOf(context: Context): Shelf<Item>[] {
  const shelves = galleryShelves().map(({ title, entries }) => ({
    title,
    entries: entries.map((entry) => itemOf(context, entry)),
  }));
  const puzzles = builtInPuzzles().map((puzzle) => ({
    ...puzzleChoice(context, puzzle),
    name: `puzzle-${puzzle.number}`,
    title: puzzle.title,
    category: 'puzzles',
    description: puzzle.about,
  }));
  const [favourites, ecosystems, ...rest] = shelves;
  return [favourites, ecosystems, { title: 'Puzzles', entries: puzzles }, ...rest];
}

/** Lists the shelves in order or, during a search, the best matches first with their categories. */
export function galleryListing(context: Context, startsOn?: Listing['startsOn']): Listing {
  const items = shelvesOf(context).flatMap(({ title, entries }) =>
    entries.map((item) => ({ ...item, heading: title })),
  );
  const found = (query: string): Choice[] =>
    searchEntries(items, query).map((item) => ({
      ...item,
      heading: undefined,
      detail: item.category,
    }));
  return {
    title: 'Gallery',
    kind: 'browser',
    hints: [OPEN_HINT, ['Tab', 'carry'], CLOSE_HINT],
    startsOn,
    choices: (query) => (query.trim() ? found(query) : items),
  };
}

function showEcosystems(context: Context): void {
  // The status line offers Pasture once Livestock has filled up, so Enter should then open it.
  const first = hasFarmersFilledLand(context.controller.frame) ? 'pasture' : 'meadow';
  const startsOn = ({ heading, label }: Choice): boolean =>
    heading === ECOSYSTEMS_SHELF && label === first;
  context.shell.showList(galleryListing(context, startsOn));
}

export const galleryCommands = [
  command({
    name: 'Library',
    group: 'World',
    keys: [GALLERY_KEY],
    help: 'The gallery of patterns, rules and more',
    run: (context) => context.shell.showList(galleryListing(context)),
  }),
  command({
    name: 'Ecosystems',
    group: 'World',
    keys: [ECOSYSTEMS_KEY],
    help: 'Choose a meadow, a forest fire and more',
    run: showEcosystems,
  }),
];
