// The commands for the soup search, which runs random patterns (soups) until they settle and counts
// the objects that they leave. The result is called a haul.
import { parseRoot, soupCode } from '../../analysis/search/haul';
import { InputError } from '../../core/errors';
import {
  parseSoupSymmetry,
  SOUP_SYMMETRIES,
  type SoupSymmetry,
} from '../../formats/catagolue-soup';
import { LiveSearch } from '../controller/live-search';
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

function showSearch(context: Context, live: LiveSearch): void {
  const { controller, shell } = context;
  const { identity, settings } = live.search;
  controller.search = live;
  controller.playback.pause();
  shell.showSearch(live, {
    openSoup: (index, close) =>
      controller.attempt(async () => {
        const code = soupCode(identity, index);
        await controller.worldSetup.load({ code, rule: settings.rule }, code);
        close();
        controller.showMessage(`${code}: g runs it, and Ctrl-F goes back to the search`);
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
