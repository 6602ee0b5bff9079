import { type Census, INCOMPLETE } from '../../analysis/census';
import { formatCount, formatThousands, formatToWidth } from '../../core/numbers';
import { capitalised } from '../../core/text';
import type { Controller } from '../controller/controller';
import { command, type Context } from './command';
import { confirmOverwrite } from './files';
import { glossaryFor } from './glossary';
import { file } from './parameters';
import { type Choice, type Listing, filterChoices } from './shell';

/** What an object is, as its apgcode's prefix tells: `xs4`, `xp2` or `xq4`. */
function kindOf(apgcode: string): string {
  const [, letter, figure] = /^x([spq])(\d+)/.exec(apgcode) ?? [];
  if (letter === 's') return `still life, ${figure} cells`;
  return letter
    ? `${letter === 'p' ? 'oscillator' : 'spaceship'}, period ${figure}`
    : 'large object';
}

function censusListing(controller: Controller, { generation, objects }: Census): Listing {
  const digits = formatThousands(
    objects.reduce((most, { count }) => Math.max(most, count), 0),
  ).length;
  const choices = objects.map(({ name, apgcode, count, places }): Choice => {
    const kind = kindOf(apgcode);
    let visits = 0;
    return {
      label: `${formatThousands(count).padStart(digits)} ${name ?? kind}`,
      detail: `${capitalised(name ? `${name}: ${kind}` : kind)}. Code ${apgcode}`,
      choose(): void {
        const index = visits++ % places.length;
        controller.cursor.visit(places[index]);
        controller.say(`${name ?? kind}: ${index + 1} of ${formatThousands(places.length)}`);
      },
    };
  });
  return {
    title: `Census at ${formatToWidth(generation, 6)}`,
    kind: 'panel',
    hints: [['Enter', 'visit']],
    choices: (query) => filterChoices(choices, query),
  };
}

function showCensus({ controller, shell }: Context, census: Census): void {
  const { objects, unsettled } = census;
  if (objects.length > 0) shell.offer(censusListing(controller, census));
  if (census.incomplete) controller.say(INCOMPLETE, 'error');
  else if (unsettled > 0)
    controller.say(`${formatCount(unsettled, 'cell has', 'cells have')} not settled`);
  else if (objects.length === 0) controller.say('There is nothing to count');
}

export const studyCommands = [
  command({
    name: 'Identify',
    group: 'Study',
    keys: ['i'],
    help: 'Say what the selection or world is',
    async run({ controller, shell }) {
      if (controller.frame.isCarrying) return controller.pastePreview.toggle();
      const selection = controller.cursor.selection?.rect;
      const lines = await controller.analyser.identify(selection);
      shell.report(selection ? 'The selection' : 'This world', [...lines, ...glossaryFor(lines)]);
    },
  }),
  command({
    name: 'Census',
    group: 'Study',
    keys: ['c'],
    help: 'List the objects, and visit each',
    run: async (context) => showCensus(context, await context.controller.analyser.takeCensus()),
  }),
  command({
    name: 'Explain',
    group: 'Study',
    keys: ['e'],
    help: "Say why the cursor's cell lives or dies",
    run: ({ controller }) => controller.turn('explanation'),
  }),
  command({
    name: 'CSV',
    group: 'Study',
    keys: [],
    help: "Write the run's counts so far",
    parameters: [file(() => 'population.csv', 'A row for each generation so far')],
    async run(context, path) {
      await confirmOverwrite(context, path);
      await context.controller.fileWriter.saveCsv(path);
    },
  }),
];
