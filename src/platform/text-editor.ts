import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import type { Environment } from './state-folder';
import type { System } from './system';

const NOT_FOUND_STATUS = 127;

/** Runs the user's editor on a file, and waits for it. Gives the reason if that ended badly. */
export function runEditor(system: System, env: Environment, path: string): string | undefined {
  const editor = env.VISUAL || env.EDITOR || system.defaultEditor;
  const { program, args, options } = system.commandOnFile(editor, path, env);
  // When a pattern was piped in, the keys come from the terminal itself.
  const { keyboard } = system;
  const keys = process.stdin.isTTY ? 'inherit' : openSync(keyboard.path, keyboard.flags);
  // Our standard error is being held, so the editor's goes to the terminal by standard output.
  const { status, signal, error } = spawnSync(program, args, { ...options, stdio: [keys, 1, 1] });
  if (keys !== 'inherit') closeSync(keys);
  if (error || status === NOT_FOUND_STATUS)
    return `cannot start "${editor}"; set EDITOR to another`;
  return status === 0 ? undefined : `${editor} ended with ${signal ?? `status ${status}`}`;
}
