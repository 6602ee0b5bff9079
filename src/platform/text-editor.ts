import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import type { System } from './system';
import type { Environment } from './user-folders';

/** The shell's exit status for a command that it cannot find. */
const NOT_FOUND_STATUS = 127;

/** Runs the user's editor on a file, and waits for it. Returns an error message if it fails. */
export function runEditor(system: System, env: Environment, path: string): string | undefined {
  const editor = env.VISUAL || env.EDITOR || system.defaultEditor;
  const { program, args, options } = system.commandOnFile(editor, path, env);
  // When a pattern was piped in, keyboard input has to be read from the terminal device.
  const { keyboard } = system;
  const input = process.stdin.isTTY ? 'inherit' : openSync(keyboard.path, keyboard.flags);
  // The dashboard has redirected standard error, so the editor's is sent to standard output.
  const { status, signal, error } = spawnSync(program, args, { ...options, stdio: [input, 1, 1] });
  if (input !== 'inherit') closeSync(input);
  if (error || status === NOT_FOUND_STATUS)
    return `cannot start "${editor}"; set EDITOR to another`;
  return status === 0 ? undefined : `${editor} ended with ${signal ?? `status ${status}`}`;
}
