// The real process in a real terminal: signals, job control, pipes and terminal types.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const ENTRY = join(__dirname, '../../bin/lifeboard.js');
let home: string;

function tmux(...args: string[]) {
  const env = { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', PS1: 'ready> ' };
  return execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(home, 'socket'), ...args], {
    env,
    cwd: home,
    encoding: 'utf8',
  });
}

const screen = () => tmux('capture-pane', '-p');
const keys = (...names: string[]) => tmux('send-keys', ...names);
const modes = () =>
  tmux(
    'display',
    '-p',
    'alternate #{alternate_on} mouse #{mouse_any_flag} cursor #{cursor_flag} wrap #{wrap_flag}',
  ).trim();
const RESTORED = 'alternate 0 mouse 0 cursor 1 wrap 1';

async function until(isSo: () => boolean, describe = screen) {
  for (
    const deadline = Date.now() + 20_000;
    !isSo();
    await new Promise((wake) => setTimeout(wake, 30))
  ) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting:\n${describe()}`);
  }
}

const sees = (pattern: RegExp) => until(() => pattern.test(screen()));
const pid = () => Number(readFileSync(join(home, 'pid'), 'utf8'));
const savedCopies = () => {
  const folder = join(home, '.local/state/lifeboard');
  return existsSync(folder) ? readdirSync(folder) : [];
};

/** `lb` is the dashboard, and leaves its process id in a file. */
async function start(line = './lb') {
  keys(`clear; ${line}`, 'Enter');
  await sees(/Paused/);
}

async function expectShellBack(status: number) {
  await until(() => modes() === RESTORED && /ready>/.test(screen()));
  keys('echo "status $? $(stty -a | grep -c -- -icanon)"', 'Enter');
  await sees(/status \d+ \d/);
  expect(screen()).toContain(`status ${status} 0`);
}

beforeEach(async () => {
  home = mkdtempSync(join(tmpdir(), 'lb-'));
  writeFileSync(
    join(home, 'lb'),
    `#!/bin/sh\necho $$ > pid\nexec "${process.execPath}" $FLAGS "${ENTRY}" "$@"\n`,
    { mode: 0o755 },
  );
  // A shell with no line editor, which would hide a terminal left in raw mode.
  tmux(
    'set',
    '-g',
    'status',
    'off',
    ';',
    'new-session',
    '-d',
    '-x',
    '80',
    '-y',
    '24',
    'env PS1="ready> " dash -i',
  );
  await sees(/ready>/);
});

afterEach(async () => {
  const id = existsSync(join(home, 'pid')) && pid();
  tmux('kill-server');
  await until(
    () => !id || !existsSync(`/proc/${id}/cwd`),
    () => 'the dashboard outlived its terminal',
  );
  rmSync(home, { recursive: true, force: true });
});

it.each([
  ['q', 0],
  ['C-c', 0],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
  ['SIGINT', 130],
])('on %s saves the world and restores the terminal', async (how, status) => {
  await start();
  keys('s', 's', 's');
  await sees(/Generation 3 /);
  if (how.startsWith('SIG')) process.kill(pid(), how);
  else keys(how);
  await expectShellBack(status);
  await start('./lb --resume');
  expect(screen()).toContain('Generation 3 ');
});

it('does the same after a crash, and says what happened', async () => {
  writeFileSync(
    join(home, 'fault.js'),
    "process.on('SIGUSR2', () => { throw new Error('planted fault'); });",
  );
  await start('FLAGS="-r ./fault.js" ./lb');
  keys('s');
  await sees(/Generation 1 /);
  process.kill(pid(), 'SIGUSR2');
  await sees(/planted fault/);
  await expectShellBack(70);
  expect(savedCopies()).toHaveLength(1);
});

it.each(['q', 'SIGTERM'])(
  'holds what any thread writes to standard error until %s',
  async (how) => {
    writeFileSync(
      join(home, 'noise.js'),
      `const thread = require('worker_threads').isMainThread ? 'main' : 'worker';
     const fs = require('fs');
     const timer = setInterval(() => {
       if (!fs.existsSync('now')) return;
       clearInterval(timer);
       console.error('noise from the console of', thread);
       process.emitWarning('noise from a warning of ' + thread);
       fs.writeSync(2, 'noise from the descriptor of ' + thread + '\\n');
       setTimeout(() => fs.writeFileSync(thread, ''), 100);
     }, 20).unref();`,
    );
    await start('TMPDIR=. FLAGS="-r ./noise.js" ./lb');
    writeFileSync(join(home, 'now'), '');
    await until(() => ['main', 'worker'].every((thread) => existsSync(join(home, thread))));
    keys('s');
    await sees(/Generation 1 /);
    expect(screen()).not.toContain('noise');
    expect(screen().split('\n')[0]).toContain('Acorn');

    if (how === 'q') keys(how);
    else process.kill(pid(), how);
    await expectShellBack(how === 'q' ? 0 : 143);
    for (const thread of ['main', 'worker'])
      for (const source of ['the console', 'a warning', 'the descriptor'])
        expect(screen()).toContain(`noise from ${source} of ${thread}`);
    expect(readdirSync(home).filter((name) => name.endsWith('.stderr'))).toEqual([]);
  },
);

it('runs without a temporary folder, and says why it cannot start', async () => {
  keys('./lb --theme plaid', 'Enter');
  await sees(/lifeboard: .*plaid/);
  await start('TMPDIR=/no/such/folder ./lb');
  keys('q');
  await expectShellBack(0);
});

it('runs under a limit on address space, and searches there or says why not', async () => {
  await start('(ulimit -v 2000000; ./lb --threads 8)');
  keys('g');
  await sees(/Generation [1-9]/);
  keys(':search', 'Enter');
  await sees(/xs4_33|raise ulimit -v/);
  process.kill(pid(), 'SIGTERM');
  await until(() => modes() === RESTORED);
});

it('saves and ends when its terminal is closed', async () => {
  await start();
  keys('g');
  await sees(/Generation [2-9]/);
  tmux('new-window', 'dash', ';', 'kill-window', '-t', ':0');
  await until(() => savedCopies().some((name) => name.endsWith('.txt')));
  expect(savedCopies()).toHaveLength(1);
});

it.each([
  ['run glider -n 1e9 --print', /\.O\./],
  ['sweep --rule Meadow --size 20x20 --runs 100000 -n 50 --every 1', /\d+,\d+,\d+,/],
  ['search', /soups, /],
])('%s ends with the status of SIGHUP when its terminal is closed', async (line, sign) => {
  keys(`(trap : HUP; ./lb ${line}; echo $? > status)`, 'Enter');
  await sees(sign);
  tmux('new-window', 'dash', ';', 'kill-window', '-t', ':0');
  const file = join(home, 'status');
  const status = () => (existsSync(file) ? readFileSync(file, 'utf8') : '');
  await until(() => status() !== '');
  expect(status()).toBe('129\n');
});

it('suspends on Ctrl-Z, and comes back at the new size on fg', async () => {
  await start();
  keys('C-z');
  await sees(/Stopped/);
  expect(modes()).toBe(RESTORED);
  tmux('resize-window', '-x', '100', '-y', '30');
  keys('fg', 'Enter');
  await sees(/Paused/);
  keys('s');
  await sees(/Generation 1 /);
  expect(screen().split('\n')[29]).toMatch(/^ Paused.{85,}quit$/);
});

describe('an editor', () => {
  const edit = async (editor: string, pipe = '') => {
    await start(`${pipe} EDITOR="${editor}" ./lb ${pipe ? '' : '--rule Meadow'}`);
    keys('s', 'C-e');
  };

  it.each(['', './lb run --rule Meadow -n 0 --out - |'])(
    'gets the terminal and the keys: %s',
    async (pipe) => {
      writeFileSync(
        join(home, 'rename'),
        'echo Name?; read name; sed -i "s/^name: .*/name: $name/" "$1"',
      );
      await edit('sh rename', pipe);
      await sees(/Name\?/);
      expect(modes()).toBe(RESTORED);
      keys('Heath', 'Enter');
      await sees(/Heath ·[^]*New rules/);
      keys('s');
      await sees(/Generation 2 /);
      keys('q');
      await expectShellBack(0);
    },
  );

  it('can be suspended and interrupted without ending the dashboard', async () => {
    // The trap interrupts the first `read`, and shows that the editor has the terminal again.
    await edit("trap 'echo Resumed' CONT; echo Waiting; read line; read line; cat");
    await sees(/^Waiting/m);
    keys('C-z');
    await sees(/Stopped/);
    keys('fg', 'Enter');
    await sees(/^Resumed/m);
    keys('C-c');
    await sees(/ended with\s+SIGINT/);
    keys('s');
    await sees(/Generation 2 /);
  });

  it('that is missing is named', async () => {
    await edit('no-such-editor');
    await sees(/cannot start "no-such-editor"/);
  });
});

it('survives a resize to 1x1 and back while running', async () => {
  await start();
  keys('g');
  tmux('resize-window', '-x', '1', '-y', '1');
  await new Promise((wake) => setTimeout(wake, 300));
  tmux('resize-window', '-x', '80', '-y', '24');
  await sees(/Acorn[^]*Generation \d[^]*Running/);
  expect(screen().split('\n')[23]).toContain('Running');
});

it('opens a piped pattern, and still hears the keyboard', async () => {
  await start("echo 'bo$2bo$3o!' | ./lb");
  keys('s');
  await sees(/Generation 1 /);
  expect(screen()).toContain('Population 5');
  keys('q');
  await expectShellBack(0);
});

it.each([
  'xterm-256color',
  'tmux-256color',
  'screen-256color',
  'alacritty',
  'linux',
  'no-such-terminal',
])('is clean under TERM=%s', async (term) => {
  await start(`TERM=${term} ./lb 2> errors`);
  const rows = screen().split('\n');
  expect(rows.slice(0, 23).map((row) => row.length)).toEqual(Array(23).fill(80));
  expect(rows[0]).toContain('─ Lifeboard ─');
  expect(readFileSync(join(home, 'errors'), 'utf8')).toBe('');
});
