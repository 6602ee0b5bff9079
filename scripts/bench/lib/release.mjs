// An earlier release of Lifeboard, to measure today's beside.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './processes.mjs';

export const RELEASE = 'ea23c78';

/** The folder appears only once the build is whole. */
function buildIn(folder) {
  const cwd = mkdtempSync(`${folder}-`);
  const run = (command, ...args) => execFileSync(command, args, { cwd, stdio: ['ignore', 2, 2] });
  try {
    run('git', 'clone', '--quiet', '--no-checkout', ROOT, '.');
    run('git', 'checkout', '--quiet', RELEASE);
    run(process.execPath, 'scripts/prepare.mjs');
    renameSync(cwd, folder);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** The path of the release's program. It is built from git once, and kept in a temporary folder. */
export function releaseProgram() {
  const folder = join(tmpdir(), `lifeboard-${RELEASE}`);
  if (!existsSync(folder)) buildIn(folder);
  if (statSync(folder).uid !== process.getuid())
    throw new Error(`${folder} belongs to another user; set TMPDIR to a folder of your own`);
  // A temporary folder may have been partly cleaned since, and this rebuilds whatever is missing.
  execFileSync(process.execPath, ['scripts/prepare.mjs'], { cwd: folder, stdio: ['ignore', 2, 2] });
  return join(folder, 'bin', 'lifeboard.js');
}
