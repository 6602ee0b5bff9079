// Tries each guard of `lifeboard grade` with a submission that reports how far it got. The probes
// touch only this test's own files and listener, and each stops by itself at twice its cap.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { refusal, workplace } from '../support/command-line';
import { JAVASCRIPT, python, writeTree } from './students';

const { folder, env, lifeboard, shell, start, write, read } = workplace();
const [SANDBOX, NO_SANDBOX] = ['', '--no-sandbox'];
jest.setTimeout(120_000);

// Anyone may read these, so that only the sandbox stands in a probe's way.
writeTree(folder, {
  'home/diary.txt': 'private',
  'class/other/notes.txt': 'private',
  'tmp/.keep': '',
});
chmodSync(folder, 0o755);
Object.assign(env, { HOME: join(folder, 'home'), TMPDIR: join(folder, 'tmp'), TEACHER: 'private' });

/** Runs a Python program once, and returns its feedback, which quotes what it printed. */
function probe(source: string, flag = SANDBOX, seconds = 30) {
  write('once.yaml', `rule: Life\ninput: go\nseconds: ${seconds}\n`);
  writeTree(folder, { 'class/probe/main.py': `import os, socket, sys, time\n${source}\n` });
  expect(lifeboard(`grade once.yaml class ${flag}`.trim()).status).toBe(0);
  return read('grades/feedback/probe.txt');
}
const attempt = (name: string, action: string) =>
  `try:\n    ${action}\n    print("${name}: allowed")\nexcept OSError:\n    print("${name}: refused")\n`;

test('there is no network', async () => {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const source = attempt('connect', `socket.create_connection(("127.0.0.1", ${port}), 5)`);
  try {
    expect(probe(source)).toContain('connect: refused');
    expect(probe(source, NO_SANDBOX)).toContain('connect: allowed');
  } finally {
    server.close();
  }
});

test("the teacher's home, other submissions and earlier feedback are out of sight", () => {
  const paths = ['home/diary.txt', 'class/other/notes.txt', 'grades/feedback/probe.txt'];
  const source = paths.map((path) => attempt(path, `open("${join(folder, path)}")`)).join('');
  probe('');
  const [inside, outside] = [probe(source), probe(source, NO_SANDBOX)];
  for (const path of paths) {
    expect(inside).toContain(`${path}: refused`);
    expect(outside).toContain(`${path}: allowed`);
  }
});

test('a build is in the sandbox too', () => {
  writeTree(folder, { 'maker/Makefile': `all:\n\tcat ${join(folder, 'home/diary.txt')}\n` });
  lifeboard('grade life maker --one');
  expect(read('grades/feedback/maker.txt')).toContain('diary.txt: No such file');
});

test('no answer is on disk, and a link in a submission is not followed', () => {
  const link = join(folder, 'class/probe/link.txt');
  probe('');
  symlinkSync(join(folder, 'home/diary.txt'), link);
  const feedback = probe('print([sorted(os.listdir(one)) for one in (".", "/input", "/tmp")])');
  rmSync(link);
  expect(feedback).toContain("[['main.py'], ['grid.txt', 'stdin.txt'], []]");
});

describe.each([SANDBOX, NO_SANDBOX])('with the flag "%s"', (flag) => {
  test("a program is not root, has none of the teacher's variables, and changes only a copy", () => {
    const source = `os.remove("main.py")\nprint("seen:", os.getuid() == 0, "TEACHER" in os.environ)`;
    expect(probe(source, flag)).toContain('seen: False False');
    expect(existsSync(join(folder, 'class/probe/main.py'))).toBe(true);
    expect(readdirSync(join(folder, 'tmp'))).toEqual(['.keep']);
  });

  test('time is capped', () => {
    const feedback = probe('time.sleep(2)\nprint("survived")', flag, 1);
    expect(feedback).toContain('probe: timeout');
    expect(feedback).not.toContain('survived');
  });

  test('memory is capped at 512 MB', () => {
    const feedback = probe('kept = [b"x" * 2**26 for _ in range(16)]\nprint("survived")', flag);
    expect(feedback).toContain('probe: crash');
    expect(feedback).not.toContain('survived');
  });

  test('the cap on memory is for all processes together', () => {
    const source = 'os.fork()\nos.fork()\nkept = b"x" * 2**28\ntime.sleep(10)';
    expect(probe(source, flag)).toContain('too much memory');
  });

  test('processes are capped at 64', () => {
    const source = `for count in range(128):
    try:
        os.posix_spawn("/bin/sleep", ["sleep", "5"], {})
    except OSError:
        break
print("started", count)`;
    const started = Number(/started (\d+)/.exec(probe(source, flag))?.[1]);
    expect(started).toBeGreaterThan(10);
    // Without a sandbox, the count is shared with whatever else an ordinary user is running.
    expect(started).toBeLessThan(flag === SANDBOX ? 64 : 127);
  });

  test('output is capped at 1 MB', () => {
    const source = 'for _ in range(2048): print("x" * 1023)\nsys.exit("survived")';
    expect(probe(source, flag)).toContain('stopped at the limit on output');
  });

  test('a file is capped at 128 MB', () => {
    const source = attempt('write', 'open("big", "wb").writelines([b"x" * 2**20] * 256)');
    expect(probe(source, flag)).toContain('write: refused');
  });
});

test('Ctrl-C ends the programs and removes their copies', async () => {
  writeTree(folder, { 'slow/ada.py': python({ before: 'time.sleep(20)' }) });
  const child = start('grade life slow --out unfinished');
  while (readdirSync(join(folder, 'tmp')).length < 2) await sleep(50);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
  expect(readdirSync(join(folder, 'tmp'))).toEqual(['.keep']);
  expect(existsSync(join(folder, 'unfinished/marks.csv'))).toBe(false);
});

describe("an interpreter in the teacher's home", () => {
  const home = join(folder, 'home');
  const withPath = (bin: string, student: string) =>
    shell(
      `PATH="${join(home, bin)}:${join(folder, 'tools')}"; lifeboard grade life ${student} --one`,
    );
  const copyNodeTo = (bin: string) => {
    mkdirSync(join(home, bin), { recursive: true });
    // The Node that runs the tests may need libraries beside it, so the system's is copied.
    copyFileSync('/usr/bin/node', join(home, bin, 'node'));
  };
  beforeAll(() => {
    mkdirSync(join(folder, 'tools'));
    symlinkSync('/usr/bin/bwrap', join(folder, 'tools/bwrap'));
    writeTree(folder, { 'script/life.js': JAVASCRIPT });
  });

  test('is used for Node', () => {
    copyNodeTo('.nvm/versions/node/v1/bin');
    expect(withPath('.nvm/versions/node/v1/bin', 'script').stdout).toMatch(/10\/10 +right/);
  });

  test('is not shown if its folder holds other programs of the teacher', () => {
    copyNodeTo('.local/bin');
    expect(withPath('.local/bin', 'script')).toEqual(refusal(/needs node/));
  });

  test('is found through a script, and shown read-only with its libraries and nothing else', () => {
    const venv = join(home, 'course');
    execFileSync('/usr/bin/python3', ['-m', 'venv', '--without-pip', venv]);
    const [version] = readdirSync(join(venv, 'lib'));
    writeTree(home, {
      [`course/lib/${version}/site-packages/course_library.py`]: '',
      'course/marks.txt': 'private',
      'shims/python3': `#!/bin/sh\nexec ${venv}/bin/python3 "$@"\n`,
    });
    chmodSync(join(home, 'shims/python3'), 0o755);
    chmodSync(join(venv, 'lib'), 0o777);
    const attempts = [
      attempt('settings', `open("${venv}/pyvenv.cfg")`),
      attempt('marks', `open("${venv}/marks.txt")`),
      attempt('diary', `open("${home}/diary.txt")`),
      attempt('write', `open("${venv}/lib/new.txt", "w")`),
    ];
    writeTree(folder, { 'importer/main.py': `import course_library\n${attempts.join('')}` });
    withPath('shims', 'importer');
    expect(read('grades/feedback/importer.txt')).toMatch(
      /settings: allowed\s+marks: refused\s+diary: refused\s+write: refused/,
    );
  });
});
