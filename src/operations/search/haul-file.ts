import type { Haul } from '../../analysis/search/haul';
import { haulToJson, readHauls } from '../../analysis/search/haul-json';
import { runToCompletion } from '../../core/work';
import { decodeFile } from '../../formats/encoding';
import { expandHome, fileError, readBytes } from '../../platform/files-reading';
import { writeAtomically } from '../../platform/files-writing';

export function loadHauls(path: string): Haul[] {
  try {
    return readHauls(decodeFile(readBytes(expandHome(path))).toString());
  } catch (error) {
    throw fileError(path, error);
  }
}

export function saveHaul(path: string, haul: Haul): void {
  runToCompletion(writeAtomically(path, [`${JSON.stringify(haulToJson(haul))}\n`]));
}
