import { describeHaul, type Haul } from '../../analysis/search/haul';
import { haulToJson } from '../../analysis/search/haul-json';
import { prepareSearch, runSearch, SEARCH_OPTIONS } from '../../operations/search/search';
import { isStandardOutput } from '../../platform/files-writing';
import { messageReporter, runAsync } from '../io/operation';
import { finishFilesIfPipeCloses, printJson, printLine } from '../io/output';
import { subcommand } from '../subcommand';

export const searchCommand = subcommand({
  name: 'search',
  summary: 'Run random soups until they settle, and count the objects that they leave',
  options: SEARCH_OPTIONS,
  examples: ['$0 search --soups 100,000', '$0 search --symmetry D8_1 --out haul.json'],

  async run(options) {
    const search = prepareSearch(options, messageReporter);
    finishFilesIfPipeCloses([options.out]);
    try {
      await runAsync((context) => runSearch(search, options, context));
    } finally {
      // The haul is printed even if the search was interrupted or its file could not be written.
      printHaul(search.haul, options);
    }
  },
});

/** Prints a haul: the counts of the objects that a search's soups (random patterns) left. */
export function printHaul(haul: Haul, { json, out }: { json: boolean; out?: string }): void {
  if (json || (out && isStandardOutput(out))) printJson(haulToJson(haul));
  else for (const line of describeHaul(haul)) printLine(line);
}
