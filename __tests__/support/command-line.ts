// Runs the built program as a user does, in a folder of its own.
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(__dirname, '..', '..');
export const PROGRAM = join(ROOT, 'bin', 'lifeboard.js');

export const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!\n';
export const R_PENTOMINO = '.OO\nOO.\n.O.\n';

export function workplace() {
  const folder = mkdtempSync(join(tmpdir(), 'lifeboard-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const env = {
    ...process.env,
    NODE_EXTRA_CA_CERTS: undefined,
    XDG_STATE_HOME: folder,
    XDG_CONFIG_HOME: folder,
  };
  const words = (line: string | string[]) => (Array.isArray(line) ? line : line.split(' '));
  const finished = (command: string, args: string[], input?: string) => {
    const options = { cwd: folder, env, input, encoding: 'utf8', timeout: 50_000 } as const;
    const { status, stdout, stderr } = spawnSync(command, args, options);
    return { status, stdout, stderr };
  };
  const lifeboard = (line: string | string[], input?: string) =>
    finished(process.execPath, [PROGRAM, ...words(line)], input);

  return {
    folder,
    env,
    lifeboard,
    json: (line: string, input?: string) => JSON.parse(lifeboard(`${line} --json`, input).stdout),
    /** A shell script, in which `lifeboard` is the program. */
    shell: (script: string) =>
      finished('sh', ['-c', `lifeboard() { "${process.execPath}" "${PROGRAM}" "$@"; }; ${script}`]),
    start: (line: string) =>
      spawn(process.execPath, [PROGRAM, ...words(line)], { cwd: folder, env }),
    write: (name: string, text: string) => writeFileSync(join(folder, name), text),
    read: (name: string) => readFileSync(join(folder, name), 'utf8'),
  };
}

/** The objects of an output that has one on each line. */
export const jsonLines = (output: string) =>
  output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** What bad usage or input must give: status 2, no result, and one line that says why. */
export const refusal = (cause: RegExp) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^lifeboard: .*${cause.source}.*\\n$`, 'i')),
});
