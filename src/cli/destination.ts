import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../core/errors';
import type { Scene } from '../core/pattern';
import { listed } from '../core/text';
import { FORMAT_NAMES, type FormatName, writeScene } from '../formats/write';
import { expandHome, saveScene } from '../platform/files';
import { cannotWrite, stdout } from './output';
import { interruptibly } from './pacer';
import { STANDARD_STREAM } from './scene';

/** Where a world is to be written: a file, or `-`. Without a format, the extension chooses. */
export interface Destination {
  readonly path: string;
  readonly format?: FormatName;
}

export const FORMAT_OPTION = {
  type: 'string',
  requiresArg: true,
  describe: `${listed(FORMAT_NAMES, 'or')}, whatever the file's extension`,
} as const;

export function parseFormat(text: string): FormatName {
  const format = FORMAT_NAMES.find((name) => name === text.toLowerCase());
  if (format) return format;
  throw new InputError(`"${text}" is not a format; choose ${listed(FORMAT_NAMES, 'or')}`);
}

/** Finds out before a long run, not after it, that its result could not be saved. */
export function checkDestination({ path }: Destination): void {
  if (path === STANDARD_STREAM) return;
  const file = expandHome(path);
  try {
    accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

export async function deliver(scene: Scene, { path, format }: Destination): Promise<void> {
  if (path !== STANDARD_STREAM) return interruptibly(saveScene(path, scene, format));
  for (const chunk of writeScene(scene, format ?? 'rle')) stdout.write(chunk);
}
