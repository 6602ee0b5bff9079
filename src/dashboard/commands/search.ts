// The commands for the soup search, which runs random patterns (soups) until they settle and counts
// the objects that they leave. The result is called a haul.
import { objectNameIn, parseRoot, soupCode } from '../../analysis/search/haul';
import { formatThousands } from '../../core/numbers';
import { HALF_BLOCKS } from '../../render/text/zoom';
import type { Controller } from '../controller/controller';
import { InputError } from '../../core/errors';
import {
  parseSoupSymmetry,
  SOUP_SYMMETRIES,
  type SoupSymmetry,
} from '../../formats/catagolue-soup';
import { LiveSearch, type SoupMoment } from '../controller/live-search';
import { UnsavedHaul } from '../controller/unsaved';
import { command, type CommandParameter, type Context } from './command';
import { confirmOverwrite } from './files';
import { invoke } from './invoke';
import { file, startingWith } from './parameters';

interface SoupOptions {
  readonly symmetry: SoupSymmetry;
  /** The text that seeds the soups. The same root always produces the same soups. */
  readonly root?: string;
}

const soupOptions: CommandParameter<SoupOptions | null> = {
  name: 'SYMMETRY ROOT',
  parse(text) {
    const [symmetry, root, extra] = text.split(/\s+/);
    if (extra) throw new InputError('give a symmetry and perhaps a root, like D8_1 k_lifeboard');
    return { symmetry: parseSoupSymmetry(symmetry), root: root && parseRoot(root) };
  },
  defaultValue: () => null,
  completions: (typed) => startingWith(typed, SOUP_SYMMETRIES),
};

/** Runs the soup that has just been opened to a moment. Returns what happens then, if anything. */
async function jumpTo(
  controller: Controller,
  { search }: LiveSearch,
  { apgcode, generation }: SoupMoment,
): Promise<string | null> {
  const { playback, viewTracker, analyser } = controller;
  if (generation !== undefined) {
    await playback.goTo(BigInt(generation));
    viewTracker.fit();
    return `it settles at generation ${formatThousands(generation)}`;
  }
  if (!apgcode) return null;
  const formation = await analyser.findFormation(apgcode);
  if (!formation) return null;
  const { place } = formation;
  await playback.goTo(formation.generation);
  viewTracker.visit({ cursor: place, view: { centre: place, zoom: HALF_BLOCKS } });
  return `the ${objectNameIn(search.identity, apgcode) ?? 'object'} forms here; S steps back`;
}

function showSearch(context: Context, live: LiveSearch): void {
  const { controller, shell } = context;
  const { identity, settings } = live.search;
  controller.search = live;
  controller.playback.pause();
  shell.showSearch(live, {
    openSoup: (index, close, moment) =>
      controller.attempt(async () => {
        const code = soupCode(identity, index);
        await controller.worldSetup.load({ code, rule: settings.rule }, code);
        close();
        const event = moment && (await jumpTo(controller, live, moment));
        controller.showMessage(
          `${code}: ${event ?? 'g runs it, and Ctrl-F goes back to the search'}`,
        );
      }),
    save: () => invoke(context, saveHaulCommand),
  });
}

const searchCommand = command({
  name: 'Search',
  group: 'Study',
  keys: ['ctrl-f'],
  help: 'Count what random soups leave',
  parameters: [soupOptions],
  run(context, options) {
    const { controller } = context;
    const { rule } = controller.frame.world;
    const last = controller.search;
    if (!options && last?.matchesRule(rule)) return showSearch(context, last);
    const live = new LiveSearch(rule, options?.symmetry ?? 'C1', options?.root, () =>
      controller.onChange(),
    );
    controller.autosave.add(new UnsavedHaul(live, controller.autosave.folder));
    showSearch(context, live);
  },
});

const saveHaulCommand = command({
  name: 'SaveHaul',
  group: 'Study',
  keys: [],
  help: "Write the search's finds as JSON",
  parameters: [file(() => 'haul.json', 'lifeboard search --out FILE carries on from it')],
  disabledReason: ({ search }) => !search && 'there has been no search',
  async run(context, path) {
    const { controller } = context;
    await confirmOverwrite(context, path);
    controller.search?.save(path);
    controller.showMessage(`Saved ${path}`);
  },
});

export const searchCommands = [searchCommand, saveHaulCommand];
