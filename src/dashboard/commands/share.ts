import { InputError } from '../../core/errors';
import { command } from './command';

/** The code box of ConwayLife.com and other phpBB forums, which no comment may close early. */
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
      if (warnings.length > 0) controller.say(warnings.join('; '));
    },
  }),
];
