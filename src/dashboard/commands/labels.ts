// The commands that show on the board why the next generation turns out as it does.
// A mistake is a known bug of students' Life programs (see grading/mistakes/preview.ts).
import { uncountableReason } from '../../analysis/neighbour-counts';
import { InputError } from '../../core/errors';
import { nameKey, sanitiseText } from '../../core/text';
import type { World } from '../../core/universe';
import type { MistakeKind } from '../../grading/mistakes/hints';
import { MISTAKE_KINDS, mistakeToShow } from '../../grading/mistakes/preview';
import { command, type Context } from './command';
import { onOrOff, optionalName } from './parameters';
import { type Choice, filterChoices } from './shell';

function parseMistake(text: string): MistakeKind {
  const kind = MISTAKE_KINDS.find((one) => nameKey(one) === nameKey(text));
  if (kind) return kind;
  throw new InputError(`"${sanitiseText(text)}" is not a mistake's id; :mistake lists them`);
}

/** Describes a mistake for the list, or says why it cannot be shown in this world. */
function describe(kind: MistakeKind, world: World): Pick<Choice, 'heading' | 'detail'> {
  try {
    return { detail: mistakeToShow(kind, world).description };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The list shows the id already, so the reason starts after it.
    const detail = error.message.replace(new RegExp(`^.*${kind}:? `), '');
    return { heading: 'Cannot be shown here', detail };
  }
}

function offerMistakes({ controller, shell }: Context): void {
  const choices = MISTAKE_KINDS.map((kind): Choice => ({
    label: kind,
    ...describe(kind, controller.frame.world),
    async choose(close): Promise<void> {
      await controller.labels.showMistake(kind);
      close();
    },
  })).sort((a, b) => Number(!!a.heading) - Number(!!b.heading));
  shell.showList({
    title: 'Mistake',
    kind: 'picker',
    hints: [
      ['Enter', 'show'],
      ['Esc', 'close'],
    ],
    choices: (query) => filterChoices(choices, query),
  });
}

export const labelCommands = [
  command({
    name: 'Counts',
    group: 'Learn',
    keys: ['8'],
    help: 'Show neighbour counts, births, deaths',
    parameters: [onOrOff(({ labels }) => labels.showsCounts)],
    run({ controller }, isOn) {
      const reason = isOn && uncountableReason(controller.frame.world.rule);
      if (reason) throw new InputError(reason);
      controller.labels.showsCounts = isOn;
    },
  }),
  command({
    name: 'Mistake',
    group: 'Learn',
    keys: [],
    help: 'Mark what a faulty program gets wrong',
    parameters: [optionalName('ID', () => [...MISTAKE_KINDS, 'off'])],
    async run(context, id) {
      const { labels } = context.controller;
      if (!id) offerMistakes(context);
      else if (id.toLowerCase() === 'off') labels.mistake = undefined;
      else await labels.showMistake(parseMistake(id));
    },
  }),
];
