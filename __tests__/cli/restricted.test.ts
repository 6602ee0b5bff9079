// The program and the library where the system or Node holds something back.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Linter } from 'eslint';
import { PROGRAM, refusal, ROOT, workplace } from '../support/command-line';

const { shell, env, write } = workplace();
const LIMIT = 'ulimit -v 4000000';
const NODE = `"${process.execPath}"`;
const NEW_GAME = `-e 'try { console.log(String(new (require("${ROOT}").Game)({ text: "OOO" }).step())) } catch (e) { console.log(e.message) }'`;

describe('on a Node that is too old', () => {
  test.each([PROGRAM, `${ROOT}/scripts/prepare.mjs`])('%s says so in one line', (script) => {
    write(
      'old.js',
      `Object.defineProperty(process.versions, 'node', { value: '18.19.0' });
       Object.defineProperty(process, 'version', { value: 'v18.19.0' });`,
    );
    expect(shell(`${NODE} -r ./old.js "${script}"`)).toEqual({
      status: 1,
      stdout: '',
      stderr: 'Lifeboard needs Node 20 or later, and this is v18.19.0.\n',
    });
  });

  test.each(['lifeboard.js', 'require-node.js'])('bin/%s parses as ES5', (name) => {
    const source = readFileSync(`${ROOT}/bin/${name}`, 'utf8');
    const languageOptions = { ecmaVersion: 5, sourceType: 'script' } as const;
    expect(new Linter().verify(source, { languageOptions })).toEqual([]);
  });
});

describe('without WebAssembly', () => {
  test.each(['run acorn -n 1', 'acorn'])('%s says what to do', (line) => {
    const { stderr, ...rest } = shell(`NODE_OPTIONS=--jitless lifeboard ${line}`);
    const ours = stderr.replace(/^Warning: disabling flag.*\n/gm, '');
    expect({ ...rest, stderr: ours }).toEqual(refusal(/without --jitless/));
  });

  test('the help is still given', () => {
    expect(shell('NODE_OPTIONS=--jitless lifeboard --help').stdout).toContain('lifeboard run');
  });

  test('the library says what to do', () => {
    expect(shell(`${NODE} --jitless ${NEW_GAME}`).stdout).toMatch(/without --jitless/);
  });
});

(process.platform === 'linux' ? describe : describe.skip)('under a limit on address space', () => {
  test.each([LIMIT, 'ulimit -v 2000000', 'ulimit -v 16000000'])('both engines run: %s', (limit) => {
    const { status, stdout } = shell(`${limit}; lifeboard run acorn -n 2^30 --json`);
    expect([status, JSON.parse(stdout).population]).toEqual([0, '633']);
  });

  test('the program keeps its input, its other descriptors and its exit status', () => {
    const piped = `${LIMIT}; echo OOO | lifeboard run`;
    expect(shell(`${piped} - -n 1`).stdout).toContain('population 3');
    const named = `${LIMIT}; echo OOO > a; lifeboard run /dev/fd/5 -n 1 5< a`;
    expect(shell(named).stdout).toContain('population 3');
    expect(shell(`${piped} -n 1 --fast`)).toEqual(refusal(/fast/));
  });

  /** Sends a signal to an endless run, and waits until nothing holds its output open. */
  async function endedBy(signal) {
    const line = `${LIMIT}; exec ${NODE} "${PROGRAM}" run glider -n 2^60 --csv -`;
    const child = spawn('sh', ['-c', line], { env, stdio: ['ignore', 'pipe', 'ignore'] });
    await once(child.stdout, 'data');
    child.kill(signal);
    return once(child, 'close');
  }

  test('a signal reaches the program', async () => {
    expect(await endedBy('SIGINT')).toEqual([130, null]);
  });

  test('nothing runs on after SIGKILL', async () => {
    expect(await endedBy('SIGKILL')).toEqual([null, 'SIGKILL']);
  });

  test('the library runs if Node adapts to the limit, as 26 does, and otherwise says what to do', () => {
    const probe = 'new WebAssembly.Memory({ initial: 1, maximum: 1 })';
    const nodeAdapts = shell(`${LIMIT}; ${NODE} -e '${probe}'`).status === 0;
    const { stdout } = shell(`${LIMIT}; ${NODE} ${NEW_GAME}`);
    expect(stdout).toMatch(nodeAdapts ? /^O\nO\nO\n$/ : /ulimit -v.*--disable-wasm-trap-handler/);
  });

  test.each([
    ['search', '--root k_test --soups 100 --json'],
    ['sweep', '--rule Meadow --size 30x30 --runs 20 -n 20 --seed 1'],
    ['check', `${'blinker.txt '.repeat(80)} --rule Life --json`],
  ])('the threads of %s give the same results as without it', (command, args) => {
    const job = `${command} ${args}`;
    write('blinker.txt', '.....\n.OOO.\n.....\n\n..O..\n..O..\n..O..\n');
    const { stdout } = shell(`lifeboard ${job} --threads 1`);
    expect(stdout).not.toBe('');
    const limited = shell(`ulimit -v 2000000; lifeboard ${job} --threads 8`);
    expect(limited).toMatchObject({ status: 0, stdout });
  });

  test('a thread that does not fit is refused in a line', () => {
    // The preloaded file uses up all but 100 MB of the addresses of the restarted program.
    write(
      'fill.js',
      `const status = require('fs').readFileSync('/proc/self/status', 'latin1');
       const free = 1024 * (2000000 - /VmSize:\\s+(\\d+)/.exec(status)[1]);
       if (process.send) globalThis.filler = new ArrayBuffer(free - 100e6);`,
    );
    const line =
      'ulimit -v 2000000; NODE_OPTIONS="-r ./fill.js" lifeboard search --root k_test --soups 10 --json';
    const { status, stderr } = shell(line);
    expect({ status, stdout: '', stderr }).toEqual(refusal(/another thread; raise ulimit -v/));
  });

  test('with that flag, the library runs one game after another', () => {
    const games = `for (let n = 0; n < 40; n++) total += new Game({ text: "OOO" }).run(2 ** 20).population`;
    const script = `const { Game } = require("${ROOT}"); let total = 0n; ${games}; console.log(total)`;
    const { stdout } = shell(`${LIMIT}; ${NODE} --disable-wasm-trap-handler -e '${script}'`);
    expect(stdout).toBe('120n\n');
  });
});
