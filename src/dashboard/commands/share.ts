// The commands for describing a pattern and posting it on a forum.
import { InputError } from '../../core/errors';
import { command } from './command';

/**
 * Wraps text in the [code] tags of ConwayLife.com and other phpBB forums. Any such tag in the text
 * gets a space in it, so that a pattern's comment cannot close the box early.
 */
const inCodeBox = (text: string): string =>
  `[code]\n${text.replace(/\[(?=\/?code\])/gi, '[ ')}[/code]\n`;

export const shareCommands = [
  command({
    name: 'Notes',
    group: 'Share',
    keys: ['N'],
    help: 'Read and edit name, author and comments',
    run: ({ shell }) => shell.showNotes(),
  }),
  command({
    name: 'Share',
    group: 'Share',
    keys: ['Y'],
    help: 'Copy the world or selection for a forum',
    async run({ controller, shell }) {
      const { text, warnings } = await controller.editor.copyForPosting();
      if (!text) throw new InputError('this is too large to post; W saves a file to attach');
      const post = inCodeBox(text);
      shell.copyToClipboard(post);
      shell.showCopy(post);
      if (warnings.length > 0) controller.showMessage(warnings.join('; '));
    },
  }),
];
