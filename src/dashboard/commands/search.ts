import { parseRoot, soupCode } from '../../analysis/search/haul';
import { InputError } from '../../core/errors';
import { liveRule } from '../../core/rule';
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

interface Soups {
  readonly symmetry: SoupSymmetry;
  readonly root?: string;
}

const soups: CommandParameter<Soups | null> = {
  name: 'SYMMETRY ROOT',
  parse(text) {
    const [symmetry, root, more] = text.split(/\s+/);
    if (more) throw new InputError('give a symmetry and perhaps a root, like D8_1 k_lifeboard');
    return { symmetry: parseSoupSymmetry(symmetry), root: root && parseRoot(root) };
  },
  defaultValue: () => null,
  completions: (typed) => startingWith(typed, SOUP_SYMMETRIES),
};

function show(context: Context, live: LiveSearch): void {
  const { controller, shell } = context;
  const { subject, settings } = live.search;
  controller.search = live;
  controller.playback.pause();
  shell.showSearch(live, {
    openSoup: (index, close) =>
      controller.attempt(async () => {
        const code = soupCode(subject, index);
        await controller.worldSetup.load({ code, rule: settings.rule }, code);
        close();
        controller.say(`${code}: g runs it, and Ctrl-F goes back to the search`);
      }),
    save: () => invoke(context, saveHaulCommand),
  });
}

const searchCommand = command({
  name: 'Search',
  group: 'Study',
  keys: ['ctrl-f'],
  help: 'Count what random soups leave',
  parameters: [soups],
  run(context, wanted) {
    const { controller } = context;
    const [rule, last] = [liveRule(controller.frame.world.rule), controller.search];
    const was = last?.search.settings.rule;
    if (last && !wanted && was?.name === rule.name && was.text === rule.text)
      return show(context, last);
    const live = new LiveSearch(rule, wanted?.symmetry ?? 'C1', wanted?.root, () =>
      controller.onChange(),
    );
    controller.autosave.add(new UnsavedHaul(live, controller.autosave.folder));
    show(context, live);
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
    controller.say(`Saved ${path}`);
  },
});

export const searchCommands = [searchCommand, saveHaulCommand];
