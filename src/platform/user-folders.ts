// The per-user folders of the XDG Base Directory specification.
import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { InputError } from '../core/errors';

export type Environment = Readonly<Record<string, string | undefined>>;

/** The XDG specification says to ignore a setting that is not an absolute path. */
function userFolder(env: Environment, variable: string, defaultFolder: string): string {
  const configured = env[variable] ?? '';
  return join(
    isAbsolute(configured) ? configured : join(env.HOME || homedir(), defaultFolder),
    'lifeboard',
  );
}

export const stateFolder = (env: Environment): string =>
  userFolder(env, 'XDG_STATE_HOME', '.local/state');
export const configFolder = (env: Environment): string =>
  userFolder(env, 'XDG_CONFIG_HOME', '.config');
export const dataFolder = (env: Environment): string =>
  userFolder(env, 'XDG_DATA_HOME', '.local/share');

export function ensureFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new InputError(
      `${path}: cannot make this folder (${(error as NodeJS.ErrnoException).code})`,
    );
  }
}
