import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../core/errors';
import { formatList } from '../core/text';
import { runToCompletion } from '../core/work';
import { LAYOUT_NAMES } from '../render/text/layout';
import { readBytes } from './files-reading';
import { writeAtomically } from './files-writing';
import { isFile } from './folders';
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
  /** The puzzles that the user has solved. */
  solved: v.fallback(v.optional(v.array(v.string())), undefined),
});

type Settings = v.InferOutput<typeof SETTINGS>;

const VERSION = 1;
const settingsPath = (env: Environment): string => join(configFolder(env), 'settings.json');

/** Returns null if the file is missing or damaged. */
function storedSettings(path: string): Settings | null {
  try {
    return v.parse(SETTINGS, JSON.parse(new TextDecoder().decode(readFileSync(path))));
  } catch {
    return null;
  }
}

/** Settings are a convenience, so a missing or damaged file just means the defaults. */
export const readSettings = (env: Environment): Settings => storedSettings(settingsPath(env)) ?? {};

/** Stores the given settings, and leaves the others as they are. */
export function changeSettings(env: Environment, change: Settings): void {
  ensureFolder(configFolder(env));
  const path = settingsPath(env);
  const stored = storedSettings(path);
  // One stray comma must not cost the user the list of solved puzzles, so a damaged file is kept.
  if (!stored && isFile(path))
    runToCompletion(writeAtomically(`${path}.damaged`, [readBytes(path)]));
  const settings = { version: VERSION, ...stored, ...change };
  runToCompletion(writeAtomically(path, [`${JSON.stringify(settings, null, 2)}\n`]));
}
