import type { CommandModule } from 'yargs';
import type { Haul } from '../../analysis/search/haul';
import { checkReplaceable, mergeHauls, type NamedHaul } from '../../analysis/search/merge';
import { withErrorContext } from '../../core/errors';
import { loadHauls, saveHaul } from '../../operations/search/haul-file';
import { checkOwnFiles, checkWritable } from '../destination';
import { earlierHauls, type HaulArguments, haulOutputOf, JSON_OPTION, printHaul } from '../hauls';
import { tell } from '../io/output';
import { STANDARD_STREAM } from '../scene';

interface MergeArguments extends HaulArguments {
  readonly hauls: string[];
}

export const mergeCommand: CommandModule<object, MergeArguments> = {
  command: 'merge <hauls..>',
  describe: 'Add up the hauls of the shards of a search',
  builder: (yargs) =>
    yargs
      .positional('hauls', {
        type: 'string',
        array: true,
        demandOption: true,
        describe: 'Files from search --out, or - for lines of search --json',
      })
      .options({
        out: { type: 'string', requiresArg: true, describe: 'Save the sum in this file, as JSON' },
        json: JSON_OPTION,
      })
      .example('$0 merge shard-*.json --out haul.json', ''),

  handler(args) {
    const { out, json } = haulOutputOf(args);
    checkOwnFiles({ out }, args.hauls);
    const { haul, warnings } = mergeHauls(args.hauls.flatMap(namedHauls));
    if (out) saveSum(out, haul);
    for (const warning of warnings) tell(`warning: ${warning}`);
    printHaul(haul, json);
  },
};

function saveSum(path: string, sum: Haul): void {
  checkWritable(path);
  for (const old of withErrorContext('--out', () => earlierHauls(path)))
    withErrorContext(`--out: ${path}`, () => checkReplaceable(old, sum));
  saveHaul(path, sum);
}

function namedHauls(path: string): NamedHaul[] {
  const file = path === STANDARD_STREAM ? 'standard input' : path;
  return loadHauls(path).map((haul, n, all) => {
    return { name: all.length > 1 ? `haul ${n + 1} of ${file}` : file, haul };
  });
}
