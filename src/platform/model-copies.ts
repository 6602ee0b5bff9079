// A built-in or embedded model has no file to edit, so it is first copied to the user's data folder.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { searchKey } from '../core/text';
import { runToCompletion } from '../core/work';
import { writeAtomically } from './files-writing';
import { tryStat } from './folders';
import { dataFolder, ensureFolder, type Environment } from './user-folders';

function holdsText(path: string, text: string): boolean {
  try {
    return !!tryStat(path)?.isFile() && readFileSync(path, 'utf8') === text;
  } catch {
    return false;
  }
}

/** Returns the copy's path. An earlier copy that the user has edited is never overwritten. */
export function copyModel(env: Environment, name: string, text: string): string {
  const folder = join(dataFolder(env), 'models');
  const stem = searchKey(name) || 'model';
  ensureFolder(folder);
  for (let n = 1; ; n++) {
    const path = join(folder, `${stem}${n > 1 ? `-${n}` : ''}.yaml`);
    if (holdsText(path, text)) return path;
    if (tryStat(path)) continue;
    runToCompletion(writeAtomically(path, [text]));
    return path;
  }
}
