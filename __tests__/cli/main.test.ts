import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { refusal, ROOT, workplace } from '../support/command-line';

const { lifeboard, folder } = workplace();

test('--version is that of the package', () => {
  expect(lifeboard('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('--help names every subcommand, and each has its own', () => {
  const { status, stdout } = lifeboard('--help');
  expect(status).toBe(0);
  for (const name of ['run', 'livestock', 'convert', 'patterns', 'identify', 'census', 'check']) {
    expect(stdout).toContain(`  lifeboard ${name} `);
  }
  expect(lifeboard('run -h').stdout).toContain('--generations');
});

test('the dashboard without a terminal points to run', () => {
  expect(lifeboard('acorn --go --ascii --pause-on-repeat')).toEqual(refusal(/lifeboard run/));
});

test.each([
  ['--size big', /--size/],
  ['--fast', /fast/],
  ['run acorn', /generations; say how far/],
  ['covnert a.rle b.rle', /did you mean convert/],
])('%s is refused', (line, cause) => expect(lifeboard(line)).toEqual(refusal(cause)));

describe('a copy of the program with no packages beside it', () => {
  const copy = join(folder, 'copy');
  const [bundle, cache] = ['run.js', 'run.cache'].map((name) => join(copy, 'dist', name));
  const node = (...args: string[]) =>
    spawnSync(process.execPath, args, { cwd: copy, encoding: 'utf8' }).stdout;
  const runAcorn = () => node('bin/lifeboard.js', 'run', 'acorn', '-n', '5206');
  const isCached = () => node('-p', "require('./bin/program.js').loadProgram('run').isCached");

  beforeEach(() => {
    for (const part of ['bin', 'dist', 'patterns', 'package.json']) {
      cpSync(join(ROOT, part), join(copy, part), { recursive: true });
    }
    node('-e', "require('./bin/program.js').loadProgram('run').saveCache()");
  });

  test('runs, so run never loads blessed', () => {
    expect(runAcorn()).toContain('population 633');
    expect(isCached()).toBe('true\n');
  });

  test('runs without its bytecode', () => {
    rmSync(cache);
    expect(runAcorn()).toContain('population 633');
  });

  test('ignores bytecode made by another build of the same length', () => {
    const source = readFileSync(bundle, 'utf8').replace(/[\da-f]{64}/, '0'.repeat(64));
    writeFileSync(bundle, source.replaceAll('`population ', '`POPULATION '));
    expect(runAcorn()).toContain('POPULATION 633');
    expect(isCached()).toBe('false\n');
  });

  test('ignores bytecode that V8 does not know', () => {
    const origin = readFileSync(cache).indexOf('\n') + 1;
    writeFileSync(cache, readFileSync(cache).subarray(0, origin));
    appendFileSync(cache, Buffer.alloc(4096, 7));
    expect(runAcorn()).toContain('population 633');
  });
});
