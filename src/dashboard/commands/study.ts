// The commands that analyse the world. A census counts the separate objects in it, and an apgcode
// is an object's code in the Catagolue database.
import { type Census, INCOMPLETE_CENSUS_NOTE } from '../../analysis/census';
import { formatCount, formatThousands, formatToWidth } from '../../core/numbers';
import { capitalised } from '../../core/text';
import type { Controller } from '../controller/controller';
import { command, type Context } from './command';
import { confirmOverwrite } from './files';
import { file } from './parameters';
import { type Choice, filterChoices, type Listing } from './shell';

/** Definitions of the Life terms that Identify uses, each with a pattern that detects its use. */
const GLOSSARY: readonly (readonly [usage: RegExp, meaning: string])[] = [
  [/^apgcode /, "apgcode: a pattern's code in catalogues, which Lifeboard can also open"],
  [/\bspeed \S*c\b/, 'c: a speed of one cell a generation'],
  [/, mod \d/, 'mod: generations until it reappears, perhaps rotated or flipped'],
  [/, heat \d/, 'heat: births and deaths in an average generation'],
  [
    /^Rotor /,
    "rotor: the cells that change; stator: those that stay alive; volatility: the rotor's share",
  ],
];

/** Returns the definitions of the terms that occur in these lines. */
function glossaryFor(lines: readonly string[]): string[] {
  const entries = GLOSSARY.filter(([usage]) => lines.some((line) => usage.test(line)));
  return entries.map(([, meaning]) => `(${meaning})`);
}

/** Describes an object from the prefix of its apgcode, such as `xs4`, `xp2` or `xq4`. */
function describeKind(apgcode: string): string {
  const [, letter, number] = /^x([spq])(\d+)/.exec(apgcode) ?? [];
  if (letter === 's') return `still life, ${number} cells`;
  return letter
    ? `${letter === 'p' ? 'oscillator' : 'spaceship'}, period ${number}`
    : 'large object';
}

function censusListing(controller: Controller, { generation, objects }: Census): Listing {
  const countWidth = formatThousands(
    objects.reduce((most, { count }) => Math.max(most, count), 0),
  ).length;
  const choices = objects.map(({ name, apgcode, count, places }): Choice => {
    const kind = describeKind(apgcode);
    let visits = 0;
    return {
      label: `${formatThousands(count).padStart(countWidth)} ${name ?? kind}`,
      detail: `${capitalised(name ? `${name}: ${kind}` : kind)}. Code ${apgcode}`,
      // Each Enter moves on to the next object of this kind.
      choose(): void {
        const index = visits++ % places.length;
        controller.cursor.centreOn(places[index]);
        controller.showMessage(
          `${name ?? kind}: ${index + 1} of ${formatThousands(places.length)}`,
        );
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
  if (objects.length > 0) shell.showList(censusListing(controller, census));
  if (census.incomplete) controller.showMessage(INCOMPLETE_CENSUS_NOTE, 'error');
  else if (unsettled > 0)
    controller.showMessage(`${formatCount(unsettled, 'cell has', 'cells have')} not settled`);
  else if (objects.length === 0) controller.showMessage('There is nothing to count');
}

export const studyCommands = [
  command({
    name: 'Identify',
    group: 'Study',
    keys: ['i'],
    help: 'Say what the selection or world is',
    async run({ controller, shell }) {
      // While a paste follows the cursor, show what placing it would make instead.
      if (controller.frame.isPasting) return controller.pastePreview.toggle();
      const selection = controller.cursor.selection?.rect;
      const lines = await controller.analyser.identify(selection);
      shell.showReport(selection ? 'The selection' : 'This world', [
        ...lines,
        ...glossaryFor(lines),
      ]);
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
    run: ({ controller }) => controller.setOption('explanation'),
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
