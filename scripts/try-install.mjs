// Uses the committed project as a newcomer would, outside the checkout: from a fresh clone, from
// a tarball and from a git URL. Needs git, tmux and the npm registry.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'lifeboard-install-'));
const env = {
  ...process.env,
  PATH: process.env.PATH.replace(/[^:]*node_modules[^:]*:/g, ''),
  XDG_STATE_HOME: join(scratch, 'state'),
  XDG_CONFIG_HOME: join(scratch, 'config'),
};
const QUIETLY = ['--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error'];
const ACORN = ['run', 'acorn', '-n', '5206', '--json'];

function run(cwd, command, ...args) {
  const stdio = ['ignore', 'pipe', 'inherit'];
  return execFileSync(command, args, { cwd, env, stdio, encoding: 'utf8' });
}

function newProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}

async function tryProgram(program) {
  assert.equal(JSON.parse(run(scratch, program, ...ACORN)).population, '633');

  const tmux = ['-S', join(scratch, 'tmux'), '-f', '/dev/null'];
  run(scratch, 'tmux', ...tmux, 'new-session', '-d', '-x80', '-y24', `'${program}'; sleep 60`);
  try {
    let screen = '';
    for (let tries = 0; tries < 200 && !/Population\s+7\b/.test(screen); tries++) {
      await sleep(100);
      screen = run(scratch, 'tmux', ...tmux, 'capture-pane', '-p');
    }
    assert.match(screen, /Population\s+7\b/);
  } finally {
    spawnSync('tmux', [...tmux, 'kill-server']);
    await sleep(300);
  }
}

function tryLibrary(project) {
  const use = "console.log(`${new Game({ text: 'OOO' }).step()}`);";
  const imports = {
    'a.mjs': "import { Game } from 'lifeboard';",
    'a.cjs': "const { Game } = require('lifeboard');",
    'a.mts': "import { Game } from 'lifeboard'; export const n: bigint = new Game().population;",
  };
  for (const [file, line] of Object.entries(imports))
    writeFileSync(join(project, file), line + use);
  assert.equal(run(project, process.execPath, 'a.mjs'), 'O\nO\nO\n');
  assert.equal(run(project, process.execPath, 'a.cjs'), 'O\nO\nO\n');
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  run(project, process.execPath, tsc, '--noEmit', '--strict', '--module', 'node20', 'a.mts');
}

async function tryInProject(name, source) {
  console.log(`Installing in a project, from ${name}`);
  const project = newProject(name);
  run(project, 'npm', 'install', ...QUIETLY, source);
  const installed = readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.');
  assert.deepEqual(installed, ['blessed', 'lifeboard']);
  const licences = readFileSync(join(project, 'node_modules/lifeboard/dist/LICENSES.txt'), 'utf8');
  for (const bundled of [/^blessed-contrib \d/m, /^yargs \d/m]) assert.match(licences, bundled);
  await tryProgram(join(project, 'node_modules/.bin/lifeboard'));
  tryLibrary(project);
}

async function tryGlobally(name, ...source) {
  console.log(`Installing globally, from ${name}`);
  const prefix = join(scratch, `global-${name}`);
  run(scratch, 'npm', 'install', '--global', `--prefix=${prefix}`, ...QUIETLY, ...source);
  await tryProgram(join(prefix, 'bin/lifeboard'));
}

try {
  console.log('Starting a fresh clone');
  const clone = join(scratch, 'clone');
  run(scratch, 'git', 'clone', '--quiet', root, clone);
  assert.doesNotMatch(readFileSync(join(clone, 'package-lock.json'), 'utf8'), /"resolved"/);
  const started = run(clone, 'npm', 'start', '--silent', '--', ...ACORN);
  assert.equal(JSON.parse(started).population, '633');

  const tarball = join(clone, run(clone, 'npm', 'pack', '--silent').trim());
  await tryInProject('tarball', tarball);
  await tryGlobally('tarball', tarball);

  const url = `git+${pathToFileURL(clone)}`;
  await tryInProject('git', url);
  await tryGlobally('git', '--install-links', url);

  console.log('Rebuilding a clone that has changed');
  const report = join(clone, 'src/cli/commands/run.ts');
  writeFileSync(report, readFileSync(report, 'utf8').replace('population:', 'changed:'));
  assert.equal(JSON.parse(run(clone, 'npm', 'start', '--silent', '--', ...ACORN)).changed, '633');
  console.log('Every installation works.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
