import { didYouMean } from '../../core/text';
import { flagOption } from '../../operations/options';
import { galleryEntries, type GalleryEntry, searchEntries } from '../../platform/gallery';
import { formatTable } from '../../render/text/table';
import { printJson, printLine, printMessage } from '../io/output';
import { subcommand } from '../subcommand';

export const patternsCommand = subcommand({
  name: 'patterns',
  summary: 'List or search the built-in patterns, rules and ecosystems',
  operands: { usage: '[query..]', help: 'Words to look for' },
  options: { json: flagOption('A line of JSON for each pattern') },
  examples: ['$0 patterns gun'],

  run({ json }, query) {
    const wanted = query.join(' ');
    const entries = searchEntries(galleryEntries(), wanted);
    if (entries.length === 0) {
      const names = galleryEntries().map(({ name }) => name);
      printMessage(`no pattern matches "${wanted}"${didYouMean(wanted, names)}`);
    } else if (json) {
      for (const { name, category, description } of entries)
        printJson({ name, category, description });
    } else printTable(entries);
  },
});

function printTable(entries: readonly GalleryEntry[]): void {
  const rows = entries.map(({ name, category, description }) => [name, category, description]);
  for (const line of formatTable(rows)) printLine(line);
}
