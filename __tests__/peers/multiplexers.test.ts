// Automatic graphics inside real multiplexers that keep an xterm TERM.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const ENTRY = join(__dirname, '../../bin/lifeboard.js');
/** A folder with zellij and a tmux that is new enough to claim sixel. Without it, both come from PATH. */
const FOLDER = process.env.LIFEBOARD_TEST_TERMINALS;
const ZELLIJ = FOLDER ? join(FOLDER, 'zellij') : 'zellij';
const TMUXES = FOLDER ? ['tmux', join(FOLDER, 'tmux')] : ['tmux'];
/** What the dashboard is started with. SSH passes on TERM, but no multiplexer's own variable. */
const PLACES = [
  ['on this machine', ''],
  ['as over SSH', 'env -u TMUX -u ZELLIJ'],
];

let home: string;
let server: string;

const options = () => ({
  env: {
    PATH: process.env.PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    SHELL: '/bin/sh',
    TMPDIR: home,
    ZELLIJ_SOCKET_DIR: join(home, 'zellij'),
  },
  cwd: home,
  encoding: 'utf8' as const,
});
const tmux = (...args: string[]) =>
  execFileSync(server, ['-u', '-f', '/dev/null', '-S', join(home, 'socket'), ...args], options());
const screen = () => tmux('capture-pane', '-p');

async function until(isSo: () => boolean, describe = screen) {
  for (const deadline = Date.now() + 30_000; !isSo();) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting:\n${describe()}`);
    await new Promise((wake) => setTimeout(wake, 50));
  }
}

const sees = (pattern: RegExp) => until(() => pattern.test(screen()));

/** Starts tmux with `command` in its pane. `./lb` there is the dashboard, behind `prefix`. */
function start(program: string, prefix: string, command: string) {
  server = program;
  const script = `#!/bin/sh\necho $$ > pid\nexec ${prefix} "${process.execPath}" "${ENTRY}" glider\n`;
  writeFileSync(join(home, 'lb'), script, { mode: 0o755 });
  const settings = ['set', '-g', 'default-terminal', 'xterm-256color', ';'];
  tmux(...settings, 'new-session', '-d', '-x', '100', '-y', '30', command);
}

/** The terminal's answers come before any key that is typed once the first frame shows. */
async function expectBoardInText() {
  await sees(/Paused/);
  tmux('send-keys', ':graphics auto', 'Enter');
  await sees(/Graphics: auto/);
  expect(screen()).toContain('text inside tmux, screen and zellij');
  await sees(/[▀▄█]/);
  expect(screen()).not.toContain('SIXEL');
}

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'lb-'));
});

afterEach(async () => {
  const pid = existsSync(join(home, 'pid')) && readFileSync(join(home, 'pid'), 'utf8').trim();
  if (existsSync(join(home, 'zellij'))) spawnSync(ZELLIJ, ['kill-session', 'test'], options());
  spawnSync(server, ['-S', join(home, 'socket'), 'kill-server'], options());
  await until(
    () => !pid || !existsSync(`/proc/${pid}/cwd`),
    () => 'the dashboard outlived its terminal',
  );
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

describe.each(TMUXES)('in %s', (program) => {
  it.each(PLACES)("draws the board in text %s, and keeps the pane's title", async (_, prefix) => {
    start(program, prefix, "printf '\\033]2;my title\\007'; exec ./lb");
    await expectBoardInText();
    expect(tmux('display', '-p', '#{pane_title}').trim()).toBe('my title');
  });
});

// tmux is only the outer terminal here, which lets the test read what zellij shows.
it.each(PLACES)('in zellij, draws the board in text %s', async (_, prefix) => {
  writeFileSync(join(home, 'layout.kdl'), 'layout {\n  pane command="./lb"\n}\n');
  writeFileSync(join(home, 'config.kdl'), 'show_startup_tips false\nshow_release_notes false\n');
  const flags = '--config config.kdl --session test --new-session-with-layout ./layout.kdl';
  start(TMUXES[TMUXES.length - 1], prefix, `env -u TMUX "${ZELLIJ}" ${flags}`);
  await expectBoardInText();
});
