// What the command line does only on a terminal.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PROGRAM, workplace } from '../support/command-line';

const { folder, env, json } = workplace();
let terminals = 0;
let server: string[];

const tmux = (...args: string[]) =>
  execFileSync('tmux', [...server, ...args], { cwd: folder, env, encoding: 'utf8' });

function open(line: string, before = '') {
  server = ['-S', join(folder, `tmux-${terminals++}`), '-f', '/dev/null'];
  const script = `trap : INT; ${before} '${process.execPath}' '${PROGRAM}' ${line}; echo "status $?"; sleep 60`;
  tmux('new-session', '-d', '-x120', '-y30', 'sh', '-c', script);
}

async function screenWith(wanted: RegExp) {
  const screen = () => tmux('capture-pane', '-p', '-J');
  for (let tries = 0; tries < 400 && !wanted.test(screen()); tries++) await sleep(50);
  expect(screen()).toMatch(wanted);
  return screen();
}

afterEach(() => spawnSync('tmux', [...server, 'kill-server']));

test('a long run shows progress, and Ctrl-C saves it', async () => {
  open('run --rule Pasture --size 256x256 --seed 1 -n 1e9 --out stopped.rle');
  await screenWith(/Generation [\d,]+ of 1,000,000,000, 0%/);
  tmux('send-keys', 'C-c');
  const screen = await screenWith(/status 130/);
  const generation = BigInt(json('run stopped.rle -n 0').generation).toLocaleString('en');
  expect(screen).toMatch(
    new RegExp(`^lifeboard: interrupted; stopped at generation ${generation},`),
  );
});

test('livestock takes typed answers', async () => {
  open('livestock --seed 1');
  await screenWith(/\(int int\):/);
  tmux('send-keys', '2, 4', 'Enter');
  await screenWith(/\(int\):/);
  tmux('send-keys', '1', 'Enter');
  expect(await screenWith(/status 0/)).toMatch(
    /^Please .*: 2, 4\nPlease .*: 1\n(Generation \d\n([.SWF]{4}\n){2}\n){2}status/,
  );
});

test('a piped pattern opens the dashboard, and the keyboard still works', async () => {
  open('--size 9x9', "printf 'OOO\\nO..\\n' |");
  await screenWith(/Population\s+4\b/);
  tmux('send-keys', 's');
  await screenWith(/Generation\s+1\b/);
  tmux('send-keys', 'q');
  await screenWith(/status 0/);
});
