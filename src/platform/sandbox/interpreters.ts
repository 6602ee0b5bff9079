// Finds where the user's own Python or Node is installed, so that the sandbox (see isolation.ts) can
// show it without the rest of the home folder. The command on the PATH is often only a script that
// picks a version, as pyenv's is, so the interpreter itself is asked.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

export interface Installation {
  /** The folder to put on the PATH. */
  readonly bin: string;
  /** The files and folders that the interpreter needs. */
  readonly parts: readonly string[];
}

/** Arguments that print the top folder of the installation, and then of any that it builds on. */
const QUERIES: Record<string, string[]> = {
  node: ['-p', 'path.resolve(process.execPath, "../..")'],
  python3: ['-I', '-c', 'import sys; print(sys.prefix); print(sys.base_prefix)'],
};
export const INTERPRETERS = Object.keys(QUERIES);

/** Only these are shown, since a virtual environment may share its folder with other work. */
const PARTS = ['bin', 'lib', 'lib64', 'pyvenv.cfg'];
const QUERY_MILLISECONDS = 10_000;

/** Returns undefined if the command does not answer, or has no folder of its own. */
export function installationOf(name: string, command: string): Installation | undefined {
  // This runs outside the sandbox, so nothing may come from the current folder, which may be a
  // student's: neither the command, nor a file such as .python-version that picks it.
  if (!isAbsolute(command)) return undefined;
  const { status, stdout } = spawnSync(command, QUERIES[name], {
    cwd: '/',
    encoding: 'utf8',
    timeout: QUERY_MILLISECONDS,
  });
  if (status !== 0) return undefined;
  const folders = [...new Set(stdout.trim().split('\n'))];
  if (!folders.every((folder) => isAbsolute(folder) && isOwnFolder(folder))) return undefined;
  const parts = folders.flatMap((folder) => PARTS.map((part) => join(folder, part)));
  return { bin: join(folders[0], 'bin'), parts: parts.filter(existsSync) };
}

/** The folders ~/bin and ~/.local/bin hold the user's own scripts too, which must stay private. */
function isOwnFolder(folder: string): boolean {
  const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path);
  return ![homedir(), join(homedir(), '.local')].some((path) => real(path) === real(folder));
}
