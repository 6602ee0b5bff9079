import type { CommandModule } from 'yargs';
import { didYouMean } from '../../core/text';
import { type LibraryEntry, searchLibrary } from '../../platform/library';
import { printJson, printLine, tell } from '../io/output';

interface PatternsArguments {
  readonly query?: string[];
  readonly json?: boolean;
}

export const patternsCommand: CommandModule<object, PatternsArguments> = {
  command: 'patterns [query..]',
  describe: 'List or search the built-in patterns',
  builder: (yargs) =>
    yargs
      .positional('query', { type: 'string', array: true, describe: 'Words to look for' })
      .option('json', { type: 'boolean', describe: 'A line of JSON for each pattern' })
      .example('$0 patterns gun', ''),

  handler({ query = [], json }) {
    const wanted = query.join(' ');
    const entries = searchLibrary(wanted);
    if (entries.length === 0) {
      const names = searchLibrary().map(({ name }) => name);
      tell(`no pattern matches "${wanted}"${didYouMean(wanted, names)}`);
    } else if (json) {
      for (const { name, category, description } of entries)
        printJson({ name, category, description });
    } else printTable(entries);
  },
};

function printTable(entries: readonly LibraryEntry[]): void {
  const nameWidth = Math.max(...entries.map(({ name }) => name.length));
  const categoryWidth = Math.max(...entries.map(({ category }) => category.length));
  for (const { name, category, description } of entries) {
    printLine(`${name.padEnd(nameWidth)}  ${category.padEnd(categoryWidth)}  ${description}`);
  }
}
