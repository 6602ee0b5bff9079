import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../core/errors';
import { formatList } from '../core/text';
import { runToCompletion } from '../core/work';
import { LAYOUT_NAMES } from '../render/text/layout';
import { writeAtomically } from './pattern-files';
import { configFolder, ensureFolder, type Environment } from './user-folders';

export const GRAPHICS_CHOICES = ['auto', 'kitty', 'sixel', 'off'] as const;
export type GraphicsChoice = (typeof GRAPHICS_CHOICES)[number];

export function parseGraphics(text: string): GraphicsChoice {
  const word = text.toLowerCase();
  const choice = word === 'on' ? 'auto' : GRAPHICS_CHOICES.find((one) => one === word);
  if (!choice) throw new InputError(`"${text}" is not ${formatList([...GRAPHICS_CHOICES], 'or')}`);
  return choice;
}

/** A damaged setting counts as missing. Unknown fields stay, as a later version may have set them. */
const SETTINGS = v.looseObject({
  theme: v.fallback(v.optional(v.string()), undefined),
  layout: v.fallback(v.optional(v.picklist(LAYOUT_NAMES)), undefined),
  graphics: v.fallback(v.optional(v.picklist(GRAPHICS_CHOICES)), undefined),
  solved: v.fallback(v.optional(v.array(v.string())), undefined),
});

type Settings = v.InferOutput<typeof SETTINGS>;

const VERSION = 1;
const settingsPath = (env: Environment): string => join(configFolder(env), 'settings.json');

/** Settings are a convenience, so a missing or damaged file just means the defaults. */
export function readSettings(env: Environment): Settings {
  try {
    return v.parse(SETTINGS, JSON.parse(readFileSync(settingsPath(env), 'utf8')));
  } catch {
    return {};
  }
}

/** Stores the given settings, and leaves the others as they are. */
export function changeSettings(env: Environment, change: Settings): void {
  ensureFolder(configFolder(env));
  const settings = { version: VERSION, ...readSettings(env), ...change };
  runToCompletion(writeAtomically(settingsPath(env), [`${JSON.stringify(settings, null, 2)}\n`]));
}
