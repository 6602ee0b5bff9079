// The merge operation, which adds up the haul files of the shards of one search. A haul is the
// result of a soup search (see analysis/search/haul.ts), and a shard is one machine's part of it.
import {
  checkReplaceable,
  mergeHauls,
  type MergeResult,
  type NamedHaul,
} from '../../analysis/search/merge';
import { withErrorContext } from '../../core/errors';
import { sourceName } from '../../platform/files-reading';
import { checkOutputs } from '../../platform/files-writing';
import { fileOption, flagOption, type OptionValues } from '../options';
import { haulPath, loadExistingHauls, loadHauls, saveHaul } from './haul-file';

export const MERGE_OPTIONS = {
  out: fileOption('Save the sum in this file, as JSON'),
  json: flagOption('Answer in a line of JSON'),
};

export function mergeHaulFiles(
  files: readonly string[],
  options: OptionValues<typeof MERGE_OPTIONS>,
): MergeResult {
  const path = haulPath(options.out);
  checkOutputs({ '--out': path }, files);
  const result = mergeHauls(files.flatMap(loadNamedHauls));
  if (path) {
    for (const old of withErrorContext('--out', () => loadExistingHauls(path)))
      withErrorContext(`--out: ${path}`, () => checkReplaceable(old, result.haul));
    saveHaul(path, result.haul);
  }
  return result;
}

function loadNamedHauls(path: string): NamedHaul[] {
  const file = sourceName(path);
  return loadHauls(path).map((haul, n, all) => {
    return { name: all.length > 1 ? `haul ${n + 1} of ${file}` : file, haul };
  });
}
