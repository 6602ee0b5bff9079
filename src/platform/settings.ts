import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { finish } from '../core/work';
import { writeAtomically } from './files';
import { configFolder, ensureFolder, type Environment } from './state-folder';

export interface Settings {
  readonly theme?: string;
}

const VERSION = 1;
const pathIn = (env: Environment): string => join(configFolder(env), 'settings.json');

/** Settings are a convenience, so a missing or damaged file just means the defaults. */
export function readSettings(env: Environment): Settings {
  try {
    const stored = JSON.parse(readFileSync(pathIn(env), 'utf8'));
    return { ...stored, theme: typeof stored.theme === 'string' ? stored.theme : undefined };
  } catch {
    return {};
  }
}

/** Keeps whatever else the file holds, which may come from a later version. */
export function changeSettings(env: Environment, change: Settings): void {
  ensureFolder(configFolder(env));
  const settings = { version: VERSION, ...readSettings(env), ...change };
  finish(writeAtomically(pathIn(env), [`${JSON.stringify(settings, null, 2)}\n`]));
}
