import { basename } from 'node:path';
import { InputError } from '../../core/errors';
import { formatToWidth } from '../../core/numbers';
import type { CopySummary } from '../../platform/resume';
import type { Controller } from '../controller/controller';
import { command } from './command';
import { type Choice, filterChoices } from './shell';

const TIME_FORMAT = { month: 'short', day: 'numeric', hour: 'numeric', minute: 'numeric' } as const;

/** As in the board's title, a `*` marks unsaved edits. */
function labelOf({ writtenAt, file, name, hasEdits }: CopySummary): string {
  const time = new Date(writtenAt).toLocaleString('en-GB', TIME_FORMAT);
  return `${time} ${file ? basename(file) : (name ?? 'Untitled')}${hasEdits ? '*' : ''}`;
}

function detailOf({ isBackup, generation }: CopySummary): string | undefined {
  if (isBackup) return 'backup';
  return generation === undefined ? undefined : `gen ${formatToWidth(generation, 7)}`;
}

function copyChoice(controller: Controller, copy: CopySummary): Choice {
  const label = labelOf(copy);
  return {
    label,
    detail: detailOf(copy),
    preview: { resumeCopy: copy.path },
    async choose(close): Promise<void> {
      await controller.worldSetup.openCopy(copy.path);
      close();
      controller.showMessage(`Opened the copy of ${label}`);
    },
  };
}

export const resumeCommand = command({
  name: 'Resume',
  group: 'World',
  keys: [],
  help: 'Choose among the autosaved worlds',
  async run({ controller, shell }) {
    const copies = await controller.worldSetup.listCopies();
    if (copies.length === 0) throw new InputError('there is nothing to resume yet');
    const choices = copies.map((copy) => copyChoice(controller, copy));
    shell.showList({
      title: 'Resume',
      kind: 'browser',
      hints: [
        ['Enter', 'open'],
        ['Esc', 'close'],
      ],
      choices: (query) => filterChoices(choices, query),
    });
  },
});
