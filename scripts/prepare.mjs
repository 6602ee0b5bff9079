// Makes a checkout ready to run: installs what is missing and builds what is stale.
// It must work before anything is installed, so it uses Node's own modules alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import '../bin/require-node.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

function isInstalled([folder, { version, optional }]) {
  if (!existsSync(join(root, folder, 'package.json'))) return optional;
  return folder === '' || readJson(folder, 'package.json').version === version;
}

/** Standard input and output belong to the command that follows, so these get neither. */
function run(command, args, shell = false) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], shell });
  if (error) console.error(`Cannot run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status || 1);
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.error('Installing packages...');
  // An outer npm passes its own settings down, such as --global or --omit=dev.
  const here = ['--prefix=.', '--global=false', '--location=project', '--dry-run=false'];
  const flags = [
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  run('npm', ['ci', ...here, ...flags], process.platform === 'win32');
}
run(process.execPath, ['scripts/build.mjs', '--stale']);
