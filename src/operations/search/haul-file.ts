// Loads and saves hauls. A haul is the result of a search of random starting patterns: the counts
// of the objects that were found (see analysis/search/haul.ts).
import { statSync } from 'node:fs';
import type { Haul } from '../../analysis/search/haul';
import { haulToJson, readHauls } from '../../analysis/search/haul-json';
import { runToCompletion } from '../../core/work';
import { decodeFile } from '../../formats/encoding';
import { expandHome, fileError, readBytes } from '../../platform/files-reading';
import { isStandardOutput, writeAtomically } from '../../platform/files-writing';

export function loadHauls(path: string): Haul[] {
  try {
    return readHauls(decodeFile(readBytes(expandHome(path))).toString());
  } catch (error) {
    throw fileError(path, error);
  }
}

/** The hauls that an output file holds already. A file that holds anything else is refused. */
export function loadExistingHauls(path: string): Haul[] {
  const file = statSync(expandHome(path), { throwIfNoEntry: false });
  return file?.isFile() && file.size > 0 ? loadHauls(path) : [];
}

/** The file that `--out` names. `--out -` names none, because it is another way to ask for JSON. */
export const haulPath = (out?: string): string | undefined =>
  out === undefined || isStandardOutput(out) ? undefined : out;

export function saveHaul(path: string, haul: Haul): void {
  runToCompletion(writeAtomically(path, [`${JSON.stringify(haulToJson(haul))}\n`]));
}
