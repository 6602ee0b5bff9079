// A haul is the tally of the objects that a search of random patterns found. A search can be split
// into shards that run on separate machines, and this command combines their hauls.
import { MERGE_OPTIONS, mergeHaulFiles } from '../../operations/search/merge';
import { messageReporter } from '../io/operation';
import { subcommand } from '../subcommand';
import { printHaul } from './search';

export const mergeCommand = subcommand({
  name: 'merge',
  summary: 'Add up the hauls of the shards of a search',
  operands: {
    usage: '<hauls..>',
    help: 'Files from search --out, or - for lines of search --json',
  },
  options: MERGE_OPTIONS,
  examples: ['$0 merge shard-*.json --out haul.json'],

  run(options, files) {
    const { haul, warnings } = mergeHaulFiles(files, options);
    for (const warning of warnings) messageReporter.warn(warning);
    printHaul(haul, options);
  },
});
