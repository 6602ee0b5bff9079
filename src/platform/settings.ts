import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/errors';
import { formatList } from '../core/text';
import { runToCompletion } from '../core/work';
import { writeAtomically } from './files';
import { configFolder, ensureFolder, type Environment } from './state-folder';

export const GRAPHICS_CHOICES = ['auto', 'kitty', 'sixel', 'off'] as const;
export type GraphicsChoice = (typeof GRAPHICS_CHOICES)[number];

export function parseGraphics(text: string): GraphicsChoice {
  const word = text.toLowerCase();
  const choice = word === 'on' ? 'auto' : GRAPHICS_CHOICES.find((one) => one === word);
  if (!choice) throw new InputError(`"${text}" is not ${formatList([...GRAPHICS_CHOICES], 'or')}`);
  return choice;
}

export interface Settings {
  readonly theme?: string;
  readonly graphics?: GraphicsChoice;
}

const VERSION = 1;
const pathIn = (env: Environment): string => join(configFolder(env), 'settings.json');

/** Settings are a convenience, so a missing or damaged file just means the defaults. */
export function readSettings(env: Environment): Settings {
  try {
    const stored = JSON.parse(readFileSync(pathIn(env), 'utf8'));
    return {
      ...stored,
      theme: typeof stored.theme === 'string' ? stored.theme : undefined,
      graphics: GRAPHICS_CHOICES.find((choice) => choice === stored.graphics),
    };
  } catch {
    return {};
  }
}

/** Keeps whatever else the file holds, which may come from a later version. */
export function changeSettings(env: Environment, change: Settings): void {
  ensureFolder(configFolder(env));
  const settings = { version: VERSION, ...readSettings(env), ...change };
  runToCompletion(writeAtomically(pathIn(env), [`${JSON.stringify(settings, null, 2)}\n`]));
}
